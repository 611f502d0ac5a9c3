import FlipbookAnimation
import FlipbookControls
import FlipbookGraphics
import FlipbookRenderTree
import FlipbookViews
import FlipbookWidgets
import Foundation

/// What a row has round its contents: accessories at each end, a separator, and a grouped list's corners.
@MainActor final class RowChrome {
  /// A row's place in its section, and the look of its list.
  struct Position: Equatable {
    var isFirst = false
    var isLast = false
    var style = UITableView.Style.plain
    /// With `nil` there are no separators.
    var separatorColor: UIColor?
  }

  struct Accessory {
    let view: UIView
    let isLeading: Bool
    /// One that is not shown waits just beyond the row's end, so that it can slide in.
    var isShown = true
  }

  private unowned let cell: UIView
  private let separators = [UIView.shape(), UIView.shape()]
  var position = Position() { didSet { if position != oldValue { cell.setNeedsLayout() } } }
  var accessories: [Accessory] = [] {
    didSet {
      for old in oldValue where !accessories.contains(where: { $0.view === old.view }) {
        old.view.removeFromSuperview()
      }
    }
  }

  init(in cell: UIView) { self.cell = cell }

  /// The room at each side of a list of this width.
  static func margin(forWidth width: CGFloat) -> CGFloat { width >= 390 ? 20 : 16 }

  /// Those of a row and of its contents. Contents that only inherited them would lose the lower one as they are measured.
  static func margins(left: CGFloat, right: CGFloat) -> UIEdgeInsets {
    UIEdgeInsets(top: 11, left: left, bottom: 11, right: right)
  }

  /// Where the text of a row begins.
  static func textStart(of content: UIView, labels: RowLabels?) -> CGFloat {
    content.frame.minX + (labels?.textStart(in: content) ?? content.layoutMargins.left)
  }

  /// Places the accessories, and the contents between them.
  func place(_ content: UIView, indent: CGFloat) {
    let wasIndented = content.frame.minX > 0
    let room = placeAccessories()
    content.frame = room.inset(by: UIEdgeInsets(top: 0, left: min(indent, room.width), bottom: 0, right: 0))
    // The cell's margin no longer reaches contents that have been moved in.
    let isIndented = content.frame.minX > 0
    if isIndented != wasIndented {
      content.layoutMargins = Self.margins(left: isIndented ? cell.layoutMargins.left : 8, right: 8)
    }
  }

  /// Returns the room that is left for the contents.
  private func placeAccessories() -> CGRect {
    let row = Rect(origin: .zero, size: Vector(cell.bounds.size))
    var left: Double = cell.layoutMargins.left
    var right: Double = row.size.x - cell.layoutMargins.right
    var room = (start: 0.0, end: row.size.x)
    for accessory in accessories.filter(\.isLeading) + accessories.filter({ !$0.isLeading }).reversed() {
      let view = accessory.view
      let size = Vector(view.bounds.isEmpty ? view.systemLayoutSizeFitting(.zero) : view.bounds.size)
      let away = row.part(of: size, at: [0, 0.5]).moved(by: Vector(accessory.isLeading ? -size.x : row.size.x, 0))
      if view.superview !== cell {
        UIView.performWithoutAnimation {
          view.place(in: away)
          cell.addSubview(view)
        }
      }
      var frame = away
      if accessory.isShown, accessory.isLeading {
        frame.origin.x = left
        room.start = frame.end.x
        left = frame.end.x + 12
      } else if accessory.isShown {
        frame.origin.x = right - size.x
        room.end = frame.origin.x
        right = frame.origin.x - 12
      }
      view.place(in: frame)
      view.alpha = accessory.isShown ? 1 : 0
    }
    return CGRect(x: room.start, y: 0, width: max(room.end - room.start, 0), height: row.size.y)
  }

  /// A grouped list has lines from edge to edge round each section, and an inset one has corners there.
  func placeSeparators(left: CGFloat, right: CGFloat) {
    let size = cell.bounds.size
    let isEdged = position.style == .grouped
    let isWhole = isEdged && position.isLast
    let start = isWhole ? 0 : min(left, size.width)
    separators[0].frame = CGRect(x: 0, y: 0, width: size.width, height: cell.hairline)
    separators[0].alpha = isEdged && position.isFirst ? 1 : 0
    separators[1].frame = CGRect(
      x: start, y: size.height - cell.hairline, width: max(size.width - start - (isWhole ? 0 : right), 0),
      height: cell.hairline)
    separators[1].alpha = position.style == .insetGrouped && position.isLast ? 0 : 1
    for separator in separators {
      separator.backgroundColor = position.separatorColor
      if separator.superview == nil, position.separatorColor != nil, separator.alpha > 0 { cell.addSubview(separator) }
    }
    guard position.style == .insetGrouped else { return }
    let top: CACornerMask = position.isFirst ? [.layerMinXMinYCorner, .layerMaxXMinYCorner] : []
    cell.layer.maskedCorners = top.union(position.isLast ? [.layerMinXMaxYCorner, .layerMaxXMaxYCorner] : [])
    cell.layer.cornerRadius = 10
    cell.layer.cornerCurve = .continuous
    cell.clipsToBounds = true
  }
}

/// A sign at the end of a row that can be tapped.
final class AccessoryButton: UIControl {
  init(_ sign: UIView, action: @escaping () -> Void) {
    super.init(frame: sign.bounds)
    addSubview(sign)
    addAction(UIAction { _ in action() }, for: .touchUpInside)
  }

  required init?(coder: NSCoder) { nil }

  override func point(inside point: CGPoint, with event: UIEvent?) -> Bool {
    bounds.insetBy(dx: -14, dy: -14).contains(point)
  }
}

/// The ring of a row that can be chosen among several, which is filled and ticked while it is.
final class ChoiceRing: UIView {
  private let tick = GlyphView.badge(.check, on: .systemBlue)
  var isChosen = false { didSet { tick.alpha = isChosen ? 1 : 0 } }

  init() {
    super.init(frame: tick.bounds)
    isUserInteractionEnabled = false
    layer.cornerRadius = bounds.width / 2
    layer.borderWidth = 1.5
    layer.borderColor = UIColor.systemGray.withAlphaComponent(0.45).cgColor
    tick.alpha = 0
    addSubview(tick)
  }

  required init?(coder: NSCoder) { nil }

  override func tintColorDidChange() { tick.backgroundColor = tintColor }
}

extension UIView {
  /// A view that is made in an animation block would grow its corners and its parts from nothing.
  static func madeWithoutAnimation<View: UIView>(_ make: () -> View) -> View {
    var made: View?
    performWithoutAnimation { made = make() }
    return made ?? make()
  }
}
