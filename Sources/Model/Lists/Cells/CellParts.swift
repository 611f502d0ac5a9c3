import FlipbookViews
import Foundation

/// The views that cells and headers of every kind have: the contents, and what lies behind them.
@MainActor final class CellParts {
  private unowned let cell: UIView
  let content = UIView()
  private(set) var configured: (any UIView & UIContentView)?
  private let backdrop = BackgroundView()
  private var needsUpdate = true

  var contentConfiguration: (any UIContentConfiguration)? { didSet { showContent(after: oldValue) } }
  var backgroundConfiguration: UIBackgroundConfiguration? { didSet { showBackground() } }
  var background: UIView? { didSet { replace(oldValue, by: background) } }
  var selectedBackground: UIView? { didSet { replace(oldValue, by: selectedBackground) } }
  var updatesContent = true
  var updatesBackground = true

  init(in cell: UIView) {
    self.cell = cell
    content.frame = cell.bounds
    content.autoresizingMask = [.flexibleWidth, .flexibleHeight]
    cell.addSubview(content)
  }

  func setNeedsUpdate() {
    needsUpdate = true
    cell.setNeedsLayout()
  }

  /// Brings the configurations up to date with `state`, and then runs the cell's own code for that.
  func updateIfNeeded(
    for state: @autoclosure () -> UICellConfigurationState, then update: (UICellConfigurationState) -> Void
  ) {
    guard needsUpdate else { return }
    needsUpdate = false
    let state = state()
    if updatesContent, let old = contentConfiguration { contentConfiguration = old.updated(for: state) }
    if updatesBackground, let old = backgroundConfiguration { backgroundConfiguration = old.updated(for: state) }
    update(state)
  }

  func layOut(showsSelection: Bool) {
    let whole = CGRect(origin: .zero, size: cell.bounds.size)
    backdrop.fill(whole)
    background?.frame = whole
    selectedBackground?.frame = whole
    selectedBackground?.alpha = showsSelection ? 1 : 0
  }

  /// The size that the configuration's view or the constraints ask for, if there is either. `solve` asks the constraints.
  func size(fitting target: CGSize, _ across: UILayoutPriority, _ down: UILayoutPriority, solve: () -> CGSize)
    -> CGSize?
  {
    guard let configured else { return content.constraints.isEmpty && cell.constraints.isEmpty ? nil : solve() }
    let taken = cell.bounds.width - content.bounds.width
    let room = CGSize(width: max(target.width - taken, 0), height: target.height)
    let size = configured.systemLayoutSizeFitting(
      room, withHorizontalFittingPriority: across, verticalFittingPriority: down)
    return CGSize(width: size.width + taken, height: size.height)
  }

  private func showContent(after old: (any UIContentConfiguration)?) {
    cell.setNeedsLayout()
    if let new = contentConfiguration, let old, type(of: new) == type(of: old) {
      configured?.configuration = new
      return
    }
    configured?.removeFromSuperview()
    configured = contentConfiguration?.makeContentView()
    guard let configured else { return }
    configured.frame = content.bounds
    configured.autoresizingMask = [.flexibleWidth, .flexibleHeight]
    configured.preservesSuperviewLayoutMargins = true
    content.insertSubview(configured, at: 0)
  }

  private func showBackground() {
    guard let backgroundConfiguration else { return backdrop.removeFromSuperview() }
    backdrop.configuration = backgroundConfiguration
    if backdrop.superview == nil { cell.insertSubview(backdrop, at: 0) }
    cell.setNeedsLayout()
  }

  private func replace(_ old: UIView?, by new: UIView?) {
    guard old !== new else { return }
    old?.removeFromSuperview()
    for view in [selectedBackground, background].compactMap(\.self) { cell.insertSubview(view, at: 0) }
    if backdrop.superview != nil { cell.sendSubviewToBack(backdrop) }
    cell.setNeedsLayout()
  }
}
