import UIKit

/// A screen with one album, under a sheet that a finger pulls up. Let go too soon, the sheet springs back.
final class LibraryController: UIViewController {
  private static let travel: CGFloat = 130

  private(set) var isSheetOpen = false
  private let dimming = UIView()
  private let sheet = UIView()
  private lazy var sheetTop = sheet.topAnchor.constraint(equalTo: view.bottomAnchor, constant: -30)
  private var animator: UIViewPropertyAnimator?

  override func viewDidLoad() {
    super.viewDidLoad()
    let card = AlbumCard()
    dimming.backgroundColor = .black
    dimming.alpha = 0
    sheet.backgroundColor = .systemIndigo
    sheet.layer.cornerRadius = 14
    sheet.addGestureRecognizer(UIPanGestureRecognizer(target: self, action: #selector(pulled)))
    for part in [card, dimming, sheet] {
      part.translatesAutoresizingMaskIntoConstraints = false
      view.addSubview(part)
    }
    for format in ["|-[card]-|", "|[dimming]|", "V:|[dimming]|", "|[sheet]|", "V:[sheet(200)]"] {
      let views = ["card": card, "dimming": dimming, "sheet": sheet]
      view.addConstraints(NSLayoutConstraint.constraints(withVisualFormat: format, metrics: nil, views: views))
    }
    NSLayoutConstraint.activate([sheetTop, card.topAnchor.constraint(equalTo: view.safeAreaLayoutGuide.topAnchor)])
  }

  @objc private func pulled(_ pan: UIPanGestureRecognizer) {
    switch pan.state {
    case .began:
      animator = UIViewPropertyAnimator(duration: 0.8, dampingRatio: 0.8) { self.placeSheet(isOpen: !self.isSheetOpen) }
      animator?.addCompletion { position in
        if position == .end { self.isSheetOpen.toggle() }
        self.placeSheet(isOpen: self.isSheetOpen)
      }
      animator?.pauseAnimation()
    case .changed:
      animator?.fractionComplete = pan.translation(in: view).y / (isSheetOpen ? Self.travel : -Self.travel)
    default:
      animator?.isReversed = animator?.fractionComplete ?? 0 < 0.5
      animator?.continueAnimation(withTimingParameters: nil, durationFactor: 0.5)
    }
  }

  private func placeSheet(isOpen: Bool) {
    sheetTop.constant = -30 - (isOpen ? Self.travel : 0)
    dimming.alpha = isOpen ? 0.4 : 0
    view.layoutIfNeeded()
  }
}
