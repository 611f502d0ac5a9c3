import FlipbookGraphics
import FlipbookViews
import FlipbookWidgets
import Foundation

/// The sign by which a row is dragged to another place. The rows that it passes make way as it does.
final class ReorderGrip: UIView {
  private weak var cell: UITableViewCell?
  private let press = UILongPressGestureRecognizer()
  /// Where the row began and would now go, and where the finger came down.
  private var drag: (source: IndexPath, target: IndexPath, start: CGFloat)?

  init(of cell: UITableViewCell) {
    self.cell = cell
    let sign = GlyphView(.grip, color: .tertiaryLabel)
    super.init(frame: sign.bounds)
    addSubview(sign)
    press.minimumPressDuration = 0
    press.onReport = { [weak self] in self?.follow($0) }
    addGestureRecognizer(press)
  }

  required init?(coder: NSCoder) { nil }

  override func point(inside point: CGPoint, with event: UIEvent?) -> Bool {
    bounds.insetBy(dx: -16, dy: -17).contains(point)
  }

  private func follow(_ state: UIGestureRecognizer.State) {
    guard let cell, let table = cell.table else { return }
    let finger = press.location(in: table).y
    if state == .began, let path = table.indexPath(for: cell) {
      drag = (path, path, finger)
      table.bringSubviewToFront(cell)
    }
    guard let (source, before, start) = drag else { return }
    guard state == .began || state == .changed else { return drop(from: source, to: before, in: table) }
    cell.transform = CGAffineTransform(translationX: 0, y: finger - start)
    guard let proposed = table.indexPathForRow(at: CGPoint(x: cell.center.x, y: cell.frame.midY)) else { return }
    let target =
      table.delegate?.tableView(table, targetIndexPathForMoveFromRowAt: source, toProposedIndexPath: proposed)
      ?? proposed
    guard target != before else { return }
    drag?.target = target
    UIView.animate(at: .rows) {
      for path in table.indexPathsForVisibleRows ?? [] where path != source {
        let isPassed = (min(source, target)...max(source, target)).contains(path) && path.section == source.section
        table.cellForRow(at: path)?.transform = CGAffineTransform(
          translationX: 0, y: isPassed ? (path > source ? -1 : 1) * cell.bounds.height : 0)
      }
    }
  }

  private func drop(from source: IndexPath, to target: IndexPath, in table: UITableView) {
    drag = nil
    let cells = table.visibleCells
    if target != source { table.dataSource?.tableView(table, moveRowAt: source, to: target) }
    // The rows go to their new places as their transforms are taken away, so those that have made way stay still.
    UIView.animate(at: .rows) { for cell in cells { cell.transform = .identity } }
    // A diffable data source shows the move by its own next snapshot.
    let isShown = table.indexPath(for: cell ?? UITableViewCell()) != source
    if !isShown { table.moveRow(at: source, to: target) }
  }
}
