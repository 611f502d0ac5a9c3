import FlipbookAnimation
import FlipbookControls
import FlipbookGraphics
import FlipbookScrolling
import FlipbookTypesetting
import FlipbookViews
import Foundation

/// Slides a row aside under a finger, to uncover its actions.
@MainActor final class SwipeController: UIGestureRecognizerDelegate {
  private struct Open {
    let cell: UIView
    let configuration: UISwipeActionsConfiguration
    let isLeading: Bool
    let buttons: [SwipeButton]
    /// How much is uncovered.
    var width: CGFloat = 0

    @MainActor var restingWidth: CGFloat { buttons.map(\.naturalWidth).reduce(0, +) }
  }

  private unowned let tiler: Tiler
  private let actions: (IndexPath, _ isLeading: Bool) -> UISwipeActionsConfiguration?
  private let pan = UIPanGestureRecognizer()
  private var open: Open?
  private var widthAtStart: CGFloat = 0

  init(for tiler: Tiler, actions: @escaping (IndexPath, Bool) -> UISwipeActionsConfiguration?) {
    self.tiler = tiler
    self.actions = actions
    pan.delegate = self
    pan.onReport = { [weak self] in self?.follow($0) }
    tiler.list.addGestureRecognizer(pan)
  }

  var openCell: UIView? { open?.cell }

  func gestureRecognizerShouldBegin(_ gestureRecognizer: UIGestureRecognizer) -> Bool {
    let moved = pan.translation(in: tiler.list)
    guard abs(moved.x) > abs(moved.y), let key = pan.touchedView?.viewsUpwards.compactMap(tiler.key).first, key.isCell
    else {
      close()
      return false
    }
    return tiler.tiles[key]?.view === open?.cell || prepare(key.path, isLeading: moved.x > 0)
  }

  /// Uncovers the buttons at a row's end, as its delete sign does.
  func reveal(_ path: IndexPath) { if prepare(path, isLeading: false) { slide(to: open?.restingWidth ?? 0) } }

  /// Returns whether a row was open.
  @discardableResult func close(animated: Bool = true) -> Bool {
    guard let closing = open else { return false }
    UIView.animate(at: animated ? .rows : nil) {
      show(width: 0)
    } completion: { _ in
      for button in closing.buttons { button.removeFromSuperview() }
    }
    open = nil
    return true
  }

  /// A row that is deleted goes as it is, and is put right once it has gone.
  func release(_ cell: UIView) {
    if cell === open?.cell { open = nil }
    cell.layer.bounds.origin = .zero
    for button in cell.subviews where button is SwipeButton { button.removeFromSuperview() }
  }

  private func prepare(_ path: IndexPath, isLeading: Bool) -> Bool {
    close()
    guard let cell = tiler.tiles[ListKey(path)]?.view, let configuration = actions(path, isLeading),
      !configuration.actions.isEmpty
    else { return false }
    let buttons = configuration.actions.map { action in
      UIView.madeWithoutAnimation { SwipeButton(action, isLeading: isLeading) { [weak self] in self?.perform(action) } }
    }
    open = Open(cell: cell, configuration: configuration, isLeading: isLeading, buttons: buttons)
    buttons.reversed().forEach(cell.addSubview)
    UIView.performWithoutAnimation { show(width: 0) }
    return true
  }

  private func follow(_ state: UIGestureRecognizer.State) {
    guard let open else { return }
    if state == .began { widthAtStart = open.width }
    let sign: CGFloat = open.isLeading ? 1 : -1
    let width = max(widthAtStart + sign * pan.translation(in: tiler.list).x, 0)
    guard state == .ended || state == .cancelled else { return show(width: width) }
    if isFull(width, in: open) { return perform(open.configuration.actions[0]) }
    if width + sign * pan.velocity(in: tiler.list).x * 0.1 > open.restingWidth / 2 {
      slide(to: open.restingWidth)
    } else {
      close()
    }
  }

  private func isFull(_ width: CGFloat, in open: Open) -> Bool {
    open.configuration.performsFirstActionWithFullSwipe
      && width > max(open.cell.bounds.width * 0.6, open.restingWidth + 30)
  }

  private func perform(_ action: UIContextualAction) {
    guard let cell = open?.cell else { return }
    if action.style == .destructive { slide(to: cell.bounds.width) }
    action.handler(action, cell) { [weak self] _ in
      if let self, open?.cell === cell, tiler.key(of: cell) != nil { close() }
    }
  }

  private func slide(to width: CGFloat) { UIView.animate(at: .rows) { show(width: width) } }

  private func show(width: CGFloat) {
    open?.width = width
    guard let open else { return }
    let size = open.cell.bounds.size
    open.cell.layer.bounds.origin.x = open.isLeading ? -width : width
    var outer = width
    for (place, button) in open.buttons.enumerated() {
      let own = place == 0 && isFull(width, in: open) ? width : width * button.naturalWidth / open.restingWidth
      button.frame = CGRect(
        x: open.isLeading ? -outer : size.width + outer - own, y: 0, width: own, height: size.height)
      button.layoutIfNeeded()
      outer -= width * button.naturalWidth / open.restingWidth
    }
  }
}

private final class SwipeButton: UIControl {
  private let sign: UIView
  private let isLeading: Bool
  var naturalWidth: CGFloat { max(sign.bounds.width + 24, 74) }

  init(_ action: UIContextualAction, isLeading: Bool, onTap: @escaping () -> Void) {
    let label = UILabel()
    label.text = action.title
    label.font = .systemFont(ofSize: 15, weight: .medium)
    label.textColor = .white
    sign = action.image.map(UIImageView.init(image:)) ?? label
    self.isLeading = isLeading
    super.init(frame: .zero)
    sign.sizeToFit()
    tintColor = .white
    backgroundColor = action.backgroundColor
    clipsToBounds = true
    addSubview(sign)
    addAction(UIAction { _ in onTap() }, for: .touchUpInside)
  }

  required init?(coder: NSCoder) { nil }

  /// The sign keeps to the side that the row is on.
  override func layoutSubviews() {
    sign.center = CGPoint(x: isLeading ? bounds.width - naturalWidth / 2 : naturalWidth / 2, y: bounds.midY)
  }
}
