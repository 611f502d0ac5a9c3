import FlipbookAnimation
import FlipbookGraphics
import FlipbookScrolling
import FlipbookSupport
import FlipbookViews
import Foundation

/// A table or a collection view, as its ``Tiler`` sees it.
@MainActor protocol Tiled: UIScrollView {
  /// The data source's counts, by section.
  func readCounts() -> [Int]
  /// Works out the geometry for the tiler's counts. With no map, all that was measured is forgotten.
  func rebuildGeometry(after map: UpdateMap?)
  /// Brings the geometry and the size of the contents up to date with the bounds.
  func prepareGeometry()
  func placements(in rect: CGRect) -> [Placement]
  func placement(of key: ListKey) -> Placement?
  func makeView(for placement: Placement) -> UIView?
  /// Asks a view for its size. Returns whether that has changed the geometry.
  func measure(_ view: UIView, at placement: Placement) -> Bool
  /// The view that a placement's frame is in.
  func container(of key: ListKey) -> UIView
  /// Gives a view all that follows from its place, beside its frame.
  func dress(_ view: UIView, at placement: Placement)
  func willDisplay(_ view: UIView, at key: ListKey)
  func didEndDisplaying(_ view: UIView, at key: ListKey)
  /// Where a view that comes starts, or one that goes ends.
  func absence(of placement: Placement, isEntering: Bool, _ animation: ListUpdate.Animation) -> Placement?
  func didRenumber(by map: UpdateMap?)
  func didStartAnimations()
}

typealias Placement = UICollectionViewLayoutAttributes

/// Keeps views for just those parts of a list that are on screen.
@MainActor final class Tiler {
  struct Tile {
    let view: UIView
    var placement: Placement
  }

  unowned let list: any Tiled
  let pool = ReusePool()
  var tiles: [ListKey: Tile] = [:]
  /// Views that an update is moving, which stay until it has ended even if they are off screen.
  var moving: [ObjectIdentifier: Int] = [:]
  private var loadedCounts: [Int]?
  var isBusy = false
  var isUpdating = false
  /// The update that is being gathered, and how many calls have begun it.
  var pending: (update: ListUpdate, depth: Int, completions: [(Bool) -> Void])?

  /// Each view that sizes itself takes a round, and each may be tiny.
  private static let mostRounds = 2000

  init(_ list: any Tiled) { self.list = list }

  var isLoaded: Bool { loadedCounts != nil }

  var counts: [Int] {
    get {
      if let loadedCounts { return loadedCounts }
      // The data source may itself ask for the counts.
      loadedCounts = []
      loadedCounts = list.readCounts()
      list.rebuildGeometry(after: nil)
      return loadedCounts ?? []
    }
    set { loadedCounts = newValue }
  }

  func reload() {
    loadedCounts = nil
    for key in sortedKeys { remove(key) }
    list.didRenumber(by: nil)
    list.setNeedsLayout()
  }

  /// Cells in their order, and then the other views in theirs.
  var sortedKeys: [ListKey] {
    tiles.keys.sorted { ($0.kind ?? "", $0.section, $0.item) < ($1.kind ?? "", $1.section, $1.item) }
  }

  func visibleKeys(kind: String?) -> [ListKey] {
    tileIfUnloaded()
    return sortedKeys.filter { $0.kind == kind && tiles[$0].map { isOnScreen($0.placement) } == true }
  }

  func key(of view: UIView) -> ListKey? { tiles.first { $0.value.view === view }?.key }
  func tileIfUnloaded() { if tiles.isEmpty { tile() } }

  func tile() {
    guard !isBusy, pending == nil, !list.bounds.isEmpty else { return }
    isBusy = true
    defer { isBusy = false }
    fill { list.willDisplay($0, at: $1) }
    for key in sortedKeys {
      guard let tile = tiles[key] else { continue }
      if let placement = wanted[key] {
        show(key, at: placement)
      } else if moving[ObjectIdentifier(tile.view)] == nil {
        remove(key)
      }
    }
  }

  /// What was on screen at the last ``fill(onAdding:)``.
  private(set) var wanted: [ListKey: Placement] = [:]

  /// Adds views, with no animation, until the screen is full.
  func fill(onAdding: (UIView, ListKey) -> Void) {
    var added: [ListKey] = []
    var refused: Set<ListKey> = []
    var found: [Placement] = []
    for round in 0..<Self.mostRounds {
      _ = counts
      list.prepareGeometry()
      found = list.placements(in: list.bounds).filter { isOnScreen($0) && (counts.holds($0.key) || !$0.key.isCell) }
      wanted = Dictionary(found.map { ($0.key, $0) }) { first, _ in first }
      // What has left the screen can serve at once for what comes.
      for key in sortedKeys
      where round == 0 && wanted[key] == nil && tiles[key].map({ moving[ObjectIdentifier($0.view)] }) == .some(nil) {
        remove(key)
      }
      let anchor = found.first { $0.key.isCell && tiles[$0.key] != nil && !added.contains($0.key) }
      // Towards the start, those nearest to what is there are measured first.
      let split = anchor.flatMap { anchor in found.firstIndex { $0 === anchor } } ?? 0
      let missing = (found[..<split].reversed() + found[split...]).filter {
        tiles[$0.key] == nil && !refused.contains($0.key)
      }
      let changedGeometry = missing.contains { placement in
        guard isLoaded, let view = add(placement) else { return !refused.insert(placement.key).inserted || !isLoaded }
        added.append(placement.key)
        return list.measure(view, at: placement)
      }
      guard changedGeometry else { break }
      if let anchor, isLoaded { keepStill(anchor) }
    }
    for key in added {
      guard let placement = wanted[key], let view = tiles[key]?.view else {
        tiles.removeValue(forKey: key).map { pool.recycle($0.view) }
        continue
      }
      UIView.performWithoutAnimation {
        show(key, at: placement, evenIfUnchanged: true)
        view.layoutIfNeeded()
      }
      onAdding(view, key)
    }
  }

  /// Moves the offset as far as a cell has been moved by those before it.
  func keepStill(_ anchor: Placement, as key: ListKey? = nil) {
    list.keepsOffset = true
    list.prepareGeometry()
    list.keepsOffset = false
    guard let now = list.placement(of: key ?? anchor.key), list.container(of: now.key) === list else { return }
    var distance = Vector(now.frame.origin) - Vector(anchor.frame.origin)
    for axis in 0..<2 where Vector(list.contentOffset)[axis] <= list.range(along: axis).lowerBound {
      distance[axis] = 0
    }
    if distance != .zero { list.shiftOffset(by: distance) }
  }

  /// A header of no size counts, since it may only have been guessed to have none.
  func isOnScreen(_ placement: Placement) -> Bool {
    let container = list.container(of: placement.key)
    let (frame, screen) = (Rect(placement.frame), Rect(container === list ? list.bounds : container.bounds))
    guard container === list || container.frame.intersects(list.bounds) else { return false }
    guard frame.size.min() > 0 else {
      return !placement.key.isCell && all(frame.origin .<= screen.end) && all(frame.end .>= screen.origin)
    }
    return all(frame.origin .< screen.end) && all(frame.end .> screen.origin)
  }

  func add(_ placement: Placement) -> UIView? {
    var made: UIView?
    UIView.performWithoutAnimation {
      guard let view = list.makeView(for: placement), isLoaded else { return }
      // A data source may give again a view that it keeps for itself.
      if let old = key(of: view) { tiles[old] = nil }
      pool.withdraw(view)
      view.isLayoutRoot = true
      view.translatesAutoresizingMaskIntoConstraints = true
      tiles[placement.key] = Tile(view: view, placement: placement.duplicate)
      placement.apply(to: view, after: nil)
      insert(view, for: placement)
      list.dress(view, at: placement)
      made = view
    }
    return made
  }

  /// Behind the views that have a greater `zIndex`.
  private func insert(_ view: UIView, for placement: Placement) {
    let container = list.container(of: placement.key)
    let front = Set(tiles.values.filter { $0.placement.zIndex > placement.zIndex }.map(\.view))
    if let above = front.isEmpty ? nil : container.subviews.first(where: front.contains) {
      container.insertSubview(view, belowSubview: above)
    } else {
      container.addSubview(view)
    }
  }

  func show(_ key: ListKey, at placement: Placement, evenIfUnchanged: Bool = false) {
    guard let tile = tiles[key], evenIfUnchanged || !placement.isEqual(tile.placement) else { return }
    // A layout of the user's may change the object that it has given.
    tiles[key]?.placement = placement.duplicate
    placement.apply(to: tile.view, after: tile.placement)
    let container = list.container(of: key)
    if tile.view.superview !== container || placement.zIndex != tile.placement.zIndex {
      insert(tile.view, for: placement)
    }
    list.dress(tile.view, at: placement)
  }

  func remove(_ key: ListKey) {
    guard let tile = tiles.removeValue(forKey: key) else { return }
    pool.recycle(tile.view)
    list.didEndDisplaying(tile.view, at: key)
  }
}

extension Tiled {
  /// Fails the stage for a count that no list can have.
  func checked(_ count: Int) -> Int {
    guard !(0...ListFault.mostItems).contains(count) else { return count }
    fail(.badCount(count))
    return 0
  }

  func fail(_ fault: ListFault) { layer.governingTimeline.fail(.invalid(fault)) }
}
