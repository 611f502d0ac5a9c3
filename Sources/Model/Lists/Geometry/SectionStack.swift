import FlipbookGraphics
import FlipbookScrolling
import FlipbookViews
import Foundation

/// Names a cell, a header or another view of a list.
struct ListKey: Hashable {
  /// `nil` for a cell.
  var kind: String?
  var section: Int
  var item = 0
  var isDecoration = false

  var path: IndexPath { IndexPath(item: item, section: section) }
  var isCell: Bool { kind == nil }
}

extension ListKey {
  init(_ path: IndexPath, kind: String? = nil) {
    self.init(kind: kind, section: path.first ?? -1, item: path.count > 1 ? path[1] : 0)
  }
}

/// One section of any of the system's layouts: what lies before its lines, those, and what lies after them.
@MainActor struct SectionGeometry {
  /// A header or a footer.
  struct Boundary {
    let kind: String
    let isLeading: Bool
    /// Along the axis, it counts from the end of the boundary before it.
    var frame: Rect
    var pins = false
    var isEstimated = false
  }

  var lines = Lines.none
  /// The room before the lines, and after them, on each axis.
  var before = Vector.zero
  var after = Vector.zero
  var boundaries: [Boundary] = []
  /// Backgrounds, each with how far inside the section it lies.
  var decorations: [(kind: String, insets: UIEdgeInsets)] = []

  /// Which sides of an item are only a guess.
  var estimatedSides: (Int) -> [Bool] = { _ in [false, false] }

  fileprivate func room(leading: Bool, along axis: Int) -> Double {
    boundaries.reduce(0) { $0 + ($1.isLeading == leading ? $1.frame.end[axis] : 0) }
  }

  fileprivate func lengthOfLines(along axis: Int) -> Double {
    before[axis] + (lines.axis == axis ? lines.length : lines.breadth) + after[axis]
  }
  fileprivate func length(along axis: Int) -> Double {
    room(leading: true, along: axis) + lengthOfLines(along: axis) + room(leading: false, along: axis)
  }
}

/// Sections that follow each other along an axis. Finding what lies in a rectangle costs only what is found.
@MainActor final class SectionStack {
  struct Element {
    let key: ListKey
    var frame: Rect
  }

  let axis: Int
  private let breadth: Double
  /// The first and the last hold what lies before and after all the sections.
  private var slots: [SectionGeometry]
  private var extents: Extents
  private let spacing: Double
  /// How far the sections whose lines run across have been scrolled.
  var sidewaysOffsets: [Int: Double] = [:]

  init(
    _ sections: [SectionGeometry] = [], axis: Int = 1, breadth: Double = 0, spacing: Double = 0,
    header: SectionGeometry = SectionGeometry(), footer: SectionGeometry = SectionGeometry()
  ) {
    self.axis = axis
    self.breadth = breadth
    self.spacing = spacing
    slots = [header] + sections + [footer]
    extents = Extents()
    extents = Extents(slots.indices.map(extent))
  }

  var contentSize: CGSize { Vector(along: axis, extents.total, across: breadth).cgSize }
  subscript(section: Int) -> SectionGeometry? { (0..<slots.count - 2).contains(section) ? slots[section + 1] : nil }

  /// The sizes of the items that have been measured.
  var measured: [ListKey: Vector] {
    let pairs = slots.enumerated().flatMap { slot, section in
      section.lines.measured.map { (ListKey(section: slot - 1, item: $0), $1) }
    }
    return Dictionary(uniqueKeysWithValues: pairs)
  }

  func sections(touching rect: Rect) -> Range<Int> {
    let found = extents.indices(touching: rect.span(along: axis))
    return (found.lowerBound - 1..<found.upperBound - 1).clamped(to: 0..<slots.count - 2)
  }

  func frame(ofSection section: Int) -> Rect { frame(ofSlot: section + 1) }

  /// The part of a section that its lines take, with the room round them.
  func frame(ofLinesIn section: Int) -> Rect {
    var frame = frame(ofSection: section)
    frame.origin[axis] += slots[section + 1].room(leading: true, along: axis)
    frame.size[axis] = slots[section + 1].lengthOfLines(along: axis)
    return frame
  }

  /// Headers and footers that pin stay within `visible`.
  func elements(in rect: Rect, pinnedTo visible: Rect?) -> [Element] {
    guard rect.isFinite else { return [] }
    let slots = Set(extents.indices(touching: rect.span(along: axis))).union([0, slots.count - 1]).sorted()
    return slots.flatMap { cells(ofSlot: $0, in: rect) + others(ofSlot: $0, pinnedTo: visible) }
  }

  func frame(of key: ListKey, pinnedTo visible: Rect? = nil) -> Rect? {
    guard let section = self[key.section] else { return nil }
    guard !key.isCell else { return section.lines.frame(of: key.item)?.moved(by: corner(ofLinesIn: key.section + 1)) }
    return slots(holding: key).lazy.compactMap { self.others(ofSlot: $0, pinnedTo: visible).first { $0.key == key } }
      .first?.frame
  }

  /// Which sides are only a guess.
  func estimatedSides(of key: ListKey) -> [Bool] {
    guard !key.isCell else { return self[key.section]?.estimatedSides(key.item) ?? [false, false] }
    let isEstimated = boundary(key).map { slots[$0.slot].boundaries[$0.index].isEstimated } ?? false
    return [isEstimated && axis == 0, isEstimated && axis == 1]
  }

  /// Returns whether that changes anything. `room` is what lies before a header.
  func resize(_ key: ListKey, to given: Vector, after room: Double? = nil) -> Bool {
    let size = given.asSize
    var slot = key.section + 1
    if key.isCell {
      guard let old = self[key.section]?.lines.frame(of: key.item), (old.size - size).length > 1e-6 else {
        return false
      }
      slots[slot].lines.resize(key.item, to: size)
    } else {
      guard let found = boundary(key) else { return false }
      slot = found.slot
      let old = slots[slot].boundaries[found.index].frame
      slots[slot].boundaries[found.index].frame.size[axis] = size[axis]
      if let room { slots[slot].boundaries[found.index].frame.origin[axis] = room }
      guard slots[slot].boundaries[found.index].frame != old else { return false }
    }
    extents[slot] = extent(ofSlot: slot)
    return true
  }

  /// What lies round all the sections is named as if it were in the first.
  private func slots(holding key: ListKey) -> [Int] { key.section == 0 ? [1, 0, slots.count - 1] : [key.section + 1] }

  private func boundary(_ key: ListKey) -> (slot: Int, index: Int)? {
    slots(holding: key).lazy.filter(slots.indices.contains).compactMap { slot in
      self.slots[slot].boundaries.firstIndex { $0.kind == key.kind }.map { (slot, $0) }
    }.first
  }

  private func extent(ofSlot slot: Int) -> Double {
    max(slots[slot].length(along: axis) + (slot > 0 && slot < slots.count - 2 ? spacing : 0), 0)
  }

  private func frame(ofSlot slot: Int) -> Rect {
    Rect(
      origin: Vector(along: axis, extents.start(of: slot)),
      size: Vector(along: axis, slots[slot].length(along: axis), across: breadth))
  }

  private func corner(ofLinesIn slot: Int) -> Vector { frame(ofLinesIn: slot - 1).origin + slots[slot].before }

  private func cells(ofSlot slot: Int, in rect: Rect) -> [Element] {
    let section = slots[slot]
    let corner = corner(ofLinesIn: slot)
    let window = rect.moved(by: Vector(along: 1 - axis, sidewaysOffsets[slot - 1] ?? 0) - corner)
    return section.lines.items(touching: window.span(along: section.lines.axis)).map {
      Element(key: ListKey(section: slot - 1, item: $0), frame: $1.moved(by: corner))
    }
  }

  private func others(ofSlot slot: Int, pinnedTo visible: Rect?) -> [Element] {
    let section = slots[slot]
    let whole = frame(ofSlot: slot)
    let isGlobal = slot == 0 || slot == slots.count - 1
    let number = isGlobal ? 0 : slot - 1
    let lines = frame(ofLinesIn: slot - 1).span(along: axis)
    var ends = [true: whole.origin[axis], false: lines.upperBound]
    let boundaries = section.boundaries.map { boundary in
      var frame = boundary.frame.moved(by: Vector(along: axis, ends[boundary.isLeading] ?? 0))
      ends[boundary.isLeading] = frame.end[axis]
      if boundary.pins, let visible {
        let reach = isGlobal ? .between(0, extents.total) : lines
        let (start, length) = (frame.origin[axis], frame.size[axis])
        frame.origin[axis] =
          boundary.isLeading
          ? max(start, min(visible.origin[axis], reach.upperBound - length))
          : min(start, max(visible.end[axis] - length, reach.lowerBound))
      }
      return Element(key: ListKey(kind: boundary.kind, section: number), frame: frame)
    }
    return boundaries
      + section.decorations.map {
        Element(
          key: ListKey(kind: $0.kind, section: number, isDecoration: true),
          frame: Rect(whole.cgRect.inset(by: $0.insets)))
      }
  }
}

extension [ListKey: Vector] {
  /// The sizes of the cells, by section and by item.
  var bySection: [Int: [Int: Vector]] { reduce(into: [:]) { $0[$1.key.section, default: [:]][$1.key.item] = $1.value } }
}
