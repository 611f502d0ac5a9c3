import FlipbookAnimation
import FlipbookControls
import FlipbookRenderTree
import FlipbookTypesetting
import FlipbookViews
import FlipbookWidgets
import Foundation

/// The texts and the buttons of an alert, on glass.
final class AlertView: UIView {
  /// Makes the subviews, and takes their size.
  func show(_ alert: UIAlertController, within screenWidth: CGFloat) {
    for view in subviews { view.removeFromSuperview() }
    let isSheet = alert.preferredStyle == .actionSheet
    bounds.size = CGSize(width: isSheet ? screenWidth - 16 : min(270, screenWidth - 16), height: 0)
    let cancel = alert.cancelAction.map { [$0] } ?? []
    let others = alert.actions.filter { $0.style != .cancel }
    let card = addCard()
    addTexts(of: alert, to: card, isSheet: isSheet)
    let isRow =
      !isSheet && alert.actions.count == 2
      && alert.actions.allSatisfy { button(for: $0, of: alert).fits(in: bounds.width / 2) }
    let rows = isRow ? [cancel + others] : (isSheet ? others : others + cancel).map { [$0] }
    for row in rows { addRow(row, of: alert, to: card) }
    bounds.size.height = card.frame.maxY
    guard isSheet, !cancel.isEmpty else { return }
    let apart = addCard()
    apart.backgroundColor = .secondarySystemGroupedBackground
    addRow(cancel, of: alert, to: apart)
    bounds.size.height = apart.frame.maxY
  }

  private func addCard() -> UIView {
    let card = UIVisualEffectView(effect: UIBlurEffect(style: .systemThickMaterial))
    card.frame = CGRect(x: 0, y: bounds.height > 0 ? bounds.height + 8 : 0, width: bounds.width, height: 0)
    card.layer.cornerRadius = 14
    card.layer.cornerCurve = .continuous
    card.clipsToBounds = true
    addSubview(card)
    return card
  }

  private func addTexts(of alert: UIAlertController, to card: UIView, isSheet: Bool) {
    let fonts: [UIFont] = [.systemFont(ofSize: isSheet ? 13 : 17, weight: .semibold), .systemFont(ofSize: 13)]
    let labels = zip([alert.title, alert.message], fonts).filter { $0.0?.isEmpty == false }.map { text, font in
      let label = UILabel()
      label.text = text
      label.font = font
      label.textColor = isSheet ? .secondaryLabel : .label
      label.textAlignment = .center
      label.numberOfLines = 0
      return label
    }
    let views: [UIView] = labels + (alert.textFields ?? [])
    guard !views.isEmpty else { return }
    let margin: CGFloat = isSheet ? 14 : 20
    var top = margin
    for view in views {
      let width = bounds.width - 32
      let isField = view is UITextField
      view.frame = CGRect(
        x: 16, y: top + (isField ? 8 : 0), width: width,
        height: isField ? 30 : view.sizeThatFits(CGSize(width: width, height: 0)).height)
      card.addSubview(view)
      top = view.frame.maxY + 4
    }
    card.frame.size.height = (top - 4 + margin).rounded()
  }

  private func addRow(_ actions: [UIAlertAction], of alert: UIAlertController, to card: UIView) {
    let (top, width) = (card.bounds.height, bounds.width / CGFloat(actions.count))
    let height: CGFloat = alert.preferredStyle == .actionSheet ? 57 : 44
    var lines = top > 0 ? [CGRect(x: 0, y: top, width: bounds.width, height: hairline)] : []
    for (place, action) in actions.enumerated() {
      let button = button(for: action, of: alert)
      button.frame = CGRect(x: width * CGFloat(place), y: top, width: width, height: height)
      action.button = button
      card.addSubview(button)
      if place > 0 { lines.append(CGRect(x: button.frame.minX, y: top, width: hairline, height: height)) }
    }
    for frame in lines {
      let line = UIView.shape(color: .separator)
      line.frame = frame
      card.addSubview(line)
    }
    card.frame.size.height = top + height
  }

  private func button(for action: UIAlertAction, of alert: UIAlertController) -> AlertButton {
    let isBold = action === alert.preferredAction ?? alert.cancelAction
    let button = AlertButton(
      action,
      font: .systemFont(ofSize: alert.preferredStyle == .actionSheet ? 20 : 17, weight: isBold ? .semibold : .regular))
    button.addAction(UIAction { [weak alert] _ in alert?.choose(action) }, for: .touchUpInside)
    return button
  }
}

private final class AlertButton: UIControl {
  private let label = UILabel()
  private let isDestructive: Bool

  init(_ action: UIAlertAction, font: UIFont) {
    isDestructive = action.style == .destructive
    super.init(frame: .zero)
    isEnabled = action.isEnabled
    label.text = action.title
    label.font = font
    label.textAlignment = .center
    addSubview(label)
  }

  required init?(coder: NSCoder) { nil }

  func fits(in width: CGFloat) -> Bool { label.intrinsicContentSize.width <= width - 16 }
  override var isHighlighted: Bool { didSet { backgroundColor = isHighlighted ? .systemFill : nil } }
  override var isEnabled: Bool { didSet { setNeedsLayout() } }

  override func layoutSubviews() {
    label.frame = bounds.insetBy(dx: 8, dy: 0)
    label.textColor = isEnabled ? (isDestructive ? .systemRed : tintColor) : .tertiaryLabel
  }
}
