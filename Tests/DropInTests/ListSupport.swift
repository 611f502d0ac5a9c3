import Testing
import UIKit

/// What delegates and controllers have heard, in its order.
@MainActor final class CallLog {
  private var lines: [String] = []

  /// A call that repeats counts once.
  func note(_ line: String) { if lines.last != line { lines.append(line) } }

  func take() -> String {
    defer { lines = [] }
    return lines.joined(separator: ", ")
  }
}

extension Stage {
  /// A stage of 320 by 480 points, on which any warning fails the test.
  static func phone() -> Stage {
    let stage = Stage(size: CGSize(width: 320, height: 480), scale: 2)
    stage.onWarning = { Issue.record("\($0.message)") }
    return stage
  }

  /// Adds a view that fills the stage, and lays it out.
  func fill(with view: UIView) throws {
    view.frame = self.view.bounds
    self.view.addSubview(view)
    try advance(by: 0)
  }

  /// Plays a tap, and all that follows from it.
  func tap(_ x: CGFloat, _ y: CGFloat) throws {
    tap(at: CGPoint(x: x, y: y))
    try advanceToRest()
  }

  /// Starts a drag whose finger comes to rest before it lifts.
  func pull(from start: (CGFloat, CGFloat), to end: (CGFloat, CGFloat)) {
    drag(from: CGPoint(x: start.0, y: start.1), to: CGPoint(x: end.0, y: end.1), duration: 0.5, hold: 0.2)
  }

  /// Starts a drag whose finger is still moving as it lifts, after 0.1 s.
  func fling(from start: (CGFloat, CGFloat), to end: (CGFloat, CGFloat)) {
    drag(from: CGPoint(x: start.0, y: start.1), to: CGPoint(x: end.0, y: end.1), duration: 0.1)
  }

  /// Why the clock cannot move on.
  var failure: String {
    do { try advanceToRest() } catch { return "\(error)" }
    return "nothing has failed"
  }
}

extension UIView {
  /// The frame that is on screen now.
  var shownFrame: CGRect { (layer.presentation() ?? layer).frame }
  var shownAlpha: CGFloat { CGFloat((layer.presentation() ?? layer).opacity) }
  var frameOnStage: CGRect { convert(bounds, to: nil) }

  func descendants<View: UIView>(_ type: View.Type) -> [View] {
    subviews.flatMap { [$0 as? View].compactMap(\.self) + $0.descendants(type) }
  }

  func label(_ text: String) -> UILabel? { descendants(UILabel.self).first { $0.text == text } }
}

func rect(_ x: CGFloat, _ y: CGFloat, _ width: CGFloat, _ height: CGFloat) -> CGRect {
  CGRect(x: x, y: y, width: width, height: height)
}

func row(_ row: Int, in section: Int = 0) -> IndexPath { IndexPath(row: row, section: section) }

/// How far iOS's spring for rows has come. It is critically damped, so its rate is the root of its stiffness.
func rowProgress(at time: Double) -> Double {
  let phase = 438.649.squareRoot() * time
  return 1 - (1 + phase) * exp(-phase)
}

/// A table of texts, which counts what it is asked for.
class TextTable: UITableViewController {
  var sections: [[String]]
  var titles: [String] = []
  let log = CallLog()
  private(set) var work = (made: 0, filled: 0, heights: 0)

  init(_ sections: [[String]], style: UITableView.Style = .plain) {
    self.sections = sections
    super.init(style: style)
  }

  convenience init(count: Int) { self.init([(0..<count).map(String.init)]) }

  required init?(coder: NSCoder) { nil }

  var shown: [String] { tableView.visibleCells.compactMap { $0.textLabel?.text } }

  override func numberOfSections(in tableView: UITableView) -> Int { sections.count }
  override func tableView(_ tableView: UITableView, numberOfRowsInSection section: Int) -> Int {
    sections[section].count
  }

  override func tableView(_ tableView: UITableView, titleForHeaderInSection section: Int) -> String? {
    titles.dropFirst(section).first
  }

  override func tableView(_ tableView: UITableView, heightForRowAt indexPath: IndexPath) -> CGFloat {
    work.heights += 1
    return tableView.rowHeight
  }

  override func tableView(_ tableView: UITableView, cellForRowAt indexPath: IndexPath) -> UITableViewCell {
    let reused = tableView.dequeueReusableCell(withIdentifier: "text")
    let cell = reused ?? UITableViewCell(style: .default, reuseIdentifier: "text")
    cell.textLabel?.numberOfLines = 0
    cell.textLabel?.text = sections[indexPath.section][indexPath.row]
    work.made += reused == nil ? 1 : 0
    work.filled += 1
    return cell
  }

  override func tableView(_ tableView: UITableView, didSelectRowAt indexPath: IndexPath) {
    log.note("select \(indexPath.row)")
  }
  override func tableView(_ tableView: UITableView, didDeselectRowAt indexPath: IndexPath) {
    log.note("deselect \(indexPath.row)")
  }
}

/// A collection of numbers, each of which is its cell's tag.
class NumberGrid: UICollectionViewController {
  var sections: [[Int]]
  private(set) var filled = 0
  private(set) var cells: Set<UICollectionViewCell> = []

  init(_ counts: [Int], layout: UICollectionViewLayout) {
    sections = counts.map { Array(0..<$0) }
    super.init(collectionViewLayout: layout)
  }

  required init?(coder: NSCoder) { nil }

  var frames: [CGRect] { collectionView.visibleCells.map(\.frameOnStage) }

  override func viewDidLoad() {
    collectionView.register(UICollectionViewCell.self, forCellWithReuseIdentifier: "cell")
    collectionView.register(
      UICollectionReusableView.self, forSupplementaryViewOfKind: UICollectionView.elementKindSectionHeader,
      withReuseIdentifier: "header")
  }

  override func numberOfSections(in collectionView: UICollectionView) -> Int { sections.count }
  override func collectionView(_ collectionView: UICollectionView, numberOfItemsInSection section: Int) -> Int {
    sections[section].count
  }

  override func collectionView(_ collectionView: UICollectionView, cellForItemAt indexPath: IndexPath)
    -> UICollectionViewCell
  {
    let cell = collectionView.dequeueReusableCell(withReuseIdentifier: "cell", for: indexPath)
    cell.tag = sections[indexPath.section][indexPath.item]
    filled += 1
    cells.insert(cell)
    return cell
  }

  override func collectionView(
    _ collectionView: UICollectionView, viewForSupplementaryElementOfKind kind: String, at indexPath: IndexPath
  ) -> UICollectionReusableView {
    collectionView.dequeueReusableSupplementaryView(ofKind: kind, withReuseIdentifier: "header", for: indexPath)
  }
}

extension NSCollectionLayoutSection {
  /// Groups of 100 points' height, each of which `count` items fill.
  static func rows(of count: Int, width: NSCollectionLayoutDimension = .fractionalWidth(1)) -> NSCollectionLayoutSection
  {
    let share = NSCollectionLayoutSize(
      widthDimension: .fractionalWidth(1 / CGFloat(count)), heightDimension: .fractionalHeight(1))
    let size = NSCollectionLayoutSize(widthDimension: width, heightDimension: .absolute(100))
    return NSCollectionLayoutSection(
      group: .horizontal(layoutSize: size, subitems: [NSCollectionLayoutItem(layoutSize: share)]))
  }
}
