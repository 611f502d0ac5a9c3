import FlipbookGraphics

/// A display list made ready to draw, and what differs from the frame before it.
///
/// Damage comes from comparing values. An item that equals the one in its place in the earlier list shares that one's
/// node, with whatever was computed for it; any other damages the tiles that it and its predecessor touch.
package final class FramePlan: Sendable {
  package let grid: Grid
  let background: Pixel
  let nodes: [Node]
  let damage: [Tiles]
  /// For each damaged band, the nodes that touch it.
  let nodesByBand: [[Node]]

  /// Without `previous`, everything is drawn.
  package init(_ list: DisplayList, after previous: FramePlan?, simd: SIMDLevel) {
    grid = Grid(width: list.width, height: list.height)
    background = list.background
    let previous = previous?.grid == grid && previous?.background == background ? previous : nil
    var planner = Planner(
      grid: grid, simd: simd, damage: Array(repeating: previous == nil ? grid.allTiles : [], count: grid.bandCount))
    nodes = planner.nodes(for: list.items, replacing: previous?.nodes ?? [])
    damage = planner.damage
    var nodesByBand = [[Node]](repeating: [], count: grid.bandCount)
    for (band, before) in (previous?.nodesByBand ?? []).enumerated() where !planner.damage[band].isEmpty {
      nodesByBand[band].reserveCapacity(before.count + before.count / 4)
    }
    for node in nodes {
      for band in grid.bands(touching: node.bounds) where !planner.damage[band].isEmpty {
        nodesByBand[band].append(node)
      }
    }
    self.nodesByBand = nodesByBand
  }

  /// Whether every pixel is opaque because the background is.
  package var isOpaque: Bool { background.isOpaque }

  /// How many pixels are drawn afresh.
  package var damagedPixels: Int {
    damage.indices.reduce(0) {
      $0 + min(damage[$1].rawValue.nonzeroBitCount * grid.tileWidth, grid.canvas.width) * grid.rows(ofBand: $1).count
    }
  }

  package func damagedColumns(band: Int) -> [Range<Int>] {
    Array(sequence(state: damage[band]) { $0.popRun() }).map {
      $0.lowerBound * grid.tileWidth..<min($0.upperBound * grid.tileWidth, grid.canvas.width)
    }
  }

  package func isDamaged(band: Int) -> Bool { !damage[band].isEmpty }
  package func isWhollyDamaged(band: Int) -> Bool { damage[band] == grid.allTiles }
}

private struct Planner {
  let grid: Grid
  let simd: SIMDLevel
  var damage: [Tiles]

  mutating func nodes(for items: [DisplayItem], replacing old: [Node]) -> [Node] {
    // When items come or go, lining up the two lists' ends keeps the ones after them from all counting as changed.
    var tail = 0
    if items.count != old.count {
      while tail < min(items.count, old.count), items[items.count - 1 - tail] == old[old.count - 1 - tail].item {
        tail += 1
      }
    }
    var nodes: [Node] = []
    nodes.reserveCapacity(items.count)
    for index in 0..<items.count - tail {
      nodes.append(node(for: items[index], replacing: index < old.count - tail ? old[index] : nil))
    }
    for gone in old.dropLast(tail).dropFirst(nodes.count) { mark(gone.bounds) }
    nodes += old.suffix(tail)
    return nodes
  }

  private mutating func node(for item: DisplayItem, replacing old: Node?) -> Node {
    if let old, old.item == item {
      // The next frame may bring these very children again, and then they compare at once.
      if !old.children.isEmpty { old.item = item }
      return old
    }
    let node: Node
    // Whether the differences lie only in children, which have then marked their own damage.
    var isSameContainer = false
    switch item {
    case .fill(let shape, let paint): node = Node(item, fill: shape, paint, on: grid.canvas, simd: simd)
    case .group(let group, let items):
      if case .group(let before, _) = old?.item { isSameContainer = before == group }
      let mask = group.mask.map { nodes(for: $0, replacing: old?.other ?? []) }
      node = Node(item, group: group, nodes(for: items, replacing: old?.children ?? []), mask: mask, on: grid.canvas)
    case .shadowed(let shadow, let items):
      var mask = ShadowMask(shadow, items: items, on: grid.canvas, simd: simd)
      if case .shadowed(shadow, _) = old?.item, shadow.silhouette != nil, case .shadow(let kept) = old?.operation {
        (mask, isSameContainer) = (kept, true)
      }
      node = Node(item, shadow: mask, nodes(for: items, replacing: old?.children ?? []))
    case .mix(let from, let to, let progress):
      if case .mix(_, _, progress) = old?.item { isSameContainer = true }
      let (first, second) = (
        nodes(for: from, replacing: old?.children ?? []), nodes(for: to, replacing: old?.other ?? [])
      )
      node = Node(item, mixing: first, second, progress: progress)
    }
    if !isSameContainer {
      mark(node.bounds)
      mark(old?.bounds ?? .empty)
    }
    return node
  }

  private mutating func mark(_ rect: PixelRect) {
    guard !rect.isEmpty else { return }
    let tiles = grid.tiles(touching: rect)
    for band in grid.bands(touching: rect) { damage[band].formUnion(tiles) }
  }
}
