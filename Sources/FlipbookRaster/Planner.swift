// Damage comes from comparing values. The new list and the one before are walked side by side. An operation that equals
// the one in its place takes over that one's node, with whatever was computed for it; any other damages the tiles that
// it and its predecessor touch. A group that is itself unchanged leaves the marking to its items.

import FlipbookGraphics
import FlipbookKernelTypes

/// Plans frames, one after another.
package final class Planner {
  private let kernels: any Kernels
  private var previous: (list: DisplayList, plan: FramePlan)?
  private var polygons = Recycler<Polygon>()
  private var inks = Recycler<Ink>()

  // The frame that is being planned.
  private var grid = Grid(width: 1, height: 1)
  private var list = DisplayList()
  private var oldList = DisplayList()
  private var nodes: [Node] = []
  private var oldNodes: [Node] = []
  private var damage: [Tiles] = []
  /// The items of each level that is being walked, new and then old.
  private var stack: [Int] = []

  package init(kernels: any Kernels) { self.kernels = kernels }

  /// All of the first frame is damaged, and all of one that is not `reusing` the last.
  package func plan(_ canvas: Canvas, reusing: Bool = true) -> FramePlan {
    grid = Grid(width: canvas.width, height: canvas.height)
    let before =
      reusing && previous?.plan.grid == grid && previous?.plan.background == canvas.background ? previous : nil
    list = canvas.list
    oldList = before?.list ?? DisplayList()
    oldNodes = before?.plan.nodes ?? []
    damage = Array(repeating: before == nil ? grid.allTiles : [], count: grid.bandCount)
    nodes.reserveCapacity(list.count)
    polygons.beginFrame()
    inks.beginFrame()
    _ = addNodes(for: list.indices, replacing: oldList.indices)
    let plan = FramePlan(
      grid: grid, background: canvas.background, nodes: nodes, damage: damage,
      nodesByBand: nodesByBand(after: before?.plan))
    previous = (list, plan)
    nodes = []
    oldNodes = []
    oldList = DisplayList()
    return plan
  }

  private func nodesByBand(after before: FramePlan?) -> [[Int]] {
    var bands = [[Int]](repeating: [], count: grid.bandCount)
    for (band, old) in (before?.nodesByBand ?? []).enumerated() where !damage[band].isEmpty {
      bands[band].reserveCapacity(old.count + old.count / 4)
    }
    for index in list.items(in: list.indices) {
      for band in grid.bands(touching: nodes[index].bounds) where !damage[band].isEmpty { bands[band].append(index) }
    }
    return bands
  }

  /// Returns a box round the items, and whether they are as they were.
  private func addNodes(for range: Range<Int>, replacing oldRange: Range<Int>) -> (bounds: PixelRect, isSame: Bool) {
    let base = stack.count
    defer { stack.removeLast(stack.count - base) }
    list.appendItems(in: range, to: &stack)
    let new = base..<stack.count
    oldList.appendItems(in: oldRange, to: &stack)
    let old = new.upperBound..<stack.count

    // When items come or go, lining up the two lists' ends keeps the ones after them from all counting as changed.
    var tail = 0
    while new.count != old.count, tail < min(new.count, old.count),
      list.matches(
        list.span(at: stack[new.upperBound - 1 - tail]), oldList, oldList.span(at: stack[old.upperBound - 1 - tail]))
    {
      tail += 1
    }
    var bounds = PixelRect.empty
    var isSame = new.count == old.count
    for place in 0..<new.count {
      let oldPlace = place >= new.count - tail ? place + old.count - new.count : place < old.count - tail ? place : nil
      let index = stack[new.lowerBound + place]
      if !addNode(for: index, replacing: oldPlace.map { stack[old.lowerBound + $0] }) { isSame = false }
      bounds = bounds.union(nodes[index].bounds)
    }
    for gone in old.dropLast(tail).dropFirst(new.count - tail) { mark(oldNodes[stack[gone]].bounds) }
    return (bounds, isSame)
  }

  /// Returns whether the item is as it was.
  private func addNode(for index: Int, replacing old: Int?) -> Bool {
    let matches = old.map { list.matches(at: index, oldList, at: $0) } ?? false
    let (content, operand) = list.parts(at: index)
    let before: (content: Range<Int>, operand: Range<Int>) = old.map(oldList.parts) ?? (0..<0, 0..<0)
    var inside = (content: PixelRect.empty, operand: PixelRect.empty, isSame: true)
    if !(content.isEmpty && operand.isEmpty && before.content.isEmpty && before.operand.isEmpty) {
      let first = addNodes(for: content, replacing: before.content)
      let second = addNodes(for: operand, replacing: before.operand)
      inside = (first.bounds, second.bounds, first.isSame && second.isSame)
    }
    if let old, matches, inside.isSame {
      nodes.append(oldNodes[old])
      return true
    }
    let isMarked = addChangedNode(for: index, replacing: old, matches: matches, inside.content, inside.operand)
    if !isMarked {
      mark(nodes[index].bounds)
      if let old { mark(oldNodes[old].bounds) }
    }
    return false
  }

  /// Returns whether all that differs is inside it, and so has been marked. It is kept out of the recursion, whose
  /// frames would be large with it.
  @inline(never) private func addChangedNode(
    for index: Int, replacing old: Int?, matches: Bool, _ content: PixelRect, _ operand: PixelRect
  ) -> Bool {
    var node = Node()
    var isMarked = matches
    if let shape = list.shape(at: index), let paint = list.paint(at: index) {
      fill(&node, shape, paint)
    } else if let group = list.group(at: index) {
      let parts = list.parts(at: index)
      node.contentCount = Int32(parts.content.count)
      node.operandCount = Int32(parts.operand.count)
      switch group.effects.first?.route {
      case nil: composite(&node, group, content, operand, keeping: matches ? old : nil)
      case .mix(let progress):
        node.action = .mix(progress: progress)
        node.bounds = content.union(operand)
      case .filter(let filter):
        node.action = .filter(filter)
        node.isolation = .normal
        node.bounds = content
      case .underlay(let shadow):
        // Without a silhouette, a change of the items is a change of all their shadow.
        isMarked = matches && shadow.silhouette != nil
        let mask =
          if isMarked, let old, case .shadow(let kept) = oldNodes[old].action { kept } else {
            ShadowMask(shadow, of: list, parts.content, on: grid.canvas, kernels: kernels)
          }
        node.action = .shadow(mask)
        node.bounds = content.union(mask.bounds)
      }
    }
    if node.bounds.isEmpty { node.bounds = .empty }
    nodes.append(node)
    if let old, !matches {
      if case .polygon(let polygon) = oldNodes[old].area { polygons.retire(polygon) }
      if let ink = oldNodes[old].ink { inks.retire(ink) }
    }
    return isMarked
  }

  private func fill(_ node: inout Node, _ shape: Shape, _ paint: Paint) {
    let bounds = shape.pixelBounds(on: grid.canvas)
    guard !bounds.isEmpty else { return }
    let brush: Brush?
    switch paint {
    case .color(let color): brush = color == .clear ? nil : .color(ColorBrush(color.bits))
    case .framed(let inside, let ring): brush = .frame(FrameBrush(inside: inside.bits, ring: ring.bits))
    case .image(let image):
      node.ink = inks.take() ?? Ink()
      brush = node.ink?.load(image, placedBy: shape.transform, kernels: kernels)
    case .gradient(let gradient):
      node.ink = inks.take() ?? Ink()
      brush = node.ink?.load(gradient, placedBy: shape.transform, bounds: bounds)
    }
    guard let brush else { return }
    node.action = .fill(brush, isOpaque: paint.isOpaque)
    node.bounds = bounds
    node.area = area(of: shape)
  }

  /// A group with no effect. `old` is one that had the same clip.
  private func composite(_ node: inout Node, _ group: Group, _ content: PixelRect, _ mask: PixelRect, keeping old: Int?)
  {
    node.isolation = group.isIsolated ? group.blendMode : nil
    if let clip = group.clip {
      node.action = .clip(opacity: group.opacity)
      node.bounds = content.intersection(clip.pixelBounds(on: grid.canvas))
      node.area = old.map { oldNodes[$0].area } ?? area(of: clip)
    } else {
      node.action = group.isMasked ? .mask(opacity: group.opacity) : .fade(opacity: group.opacity)
      node.bounds = group.isMasked ? content.intersection(mask) : content
    }
  }

  private func area(of shape: Shape) -> Area {
    Area(shape) { shape in
      guard let polygon = polygons.take() else { return Polygon(shape, on: grid.canvas) }
      polygon.reset(to: shape, on: grid.canvas)
      return polygon
    }
  }

  private func mark(_ rect: PixelRect) {
    guard !rect.isEmpty else { return }
    let tiles = grid.tiles(touching: rect)
    for band in grid.bands(touching: rect) { damage[band].formUnion(tiles) }
  }
}

extension Shape {
  /// With a pixel to spare, since the box kernel's coverage is not quite exact at a turned corner.
  fileprivate func pixelBounds(on canvas: PixelRect) -> PixelRect {
    bounds.map { PixelRect(enclosing: $0.grown(by: 1), within: canvas) } ?? .empty
  }
}
