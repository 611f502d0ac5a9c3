import FlipbookAnimation
import FlipbookGraphics
import FlipbookScrolling
import FlipbookSupport
import FlipbookViews
import Foundation

/// The animation of one update.
@MainActor final class UpdateMotion {
  private let tiler: Tiler
  private let list: any Tiled
  private let map: UpdateMap
  /// The old places of what is on screen or near it, from where a row may slide in.
  private let earlier: [ListKey: Placement]
  private var leaving: [(key: ListKey, tile: Tiler.Tile, end: Placement?)] = []

  init(tiler: Tiler, map: UpdateMap) {
    self.tiler = tiler
    self.map = map
    list = tiler.list
    let nearby = list.placements(in: list.bounds.insetBy(dx: -list.bounds.width, dy: -list.bounds.height))
    earlier = Dictionary(nearby.map { ($0.key, $0.duplicate) }) { first, _ in first }
  }

  func run(animated: Bool, completion: @escaping (Bool) -> Void) {
    let oldOffset = list.contentOffset
    let anchor = tiler.sortedKeys.first { $0.isCell && map.exit(of: $0) == nil && map.update.items.moved[$0] == nil }
      .flatMap { tiler.tiles[$0] }
    let hasRowsBefore =
      anchor.map { $0.placement.frame.minY <= list.bounds.minY + list.adjustedContentInset.top } ?? false
    renumber()
    let staying = tiler.tiles.values.map(\.view)
    hold(staying, by: 1)
    var shift = Vector.zero
    var entering: [ListKey] = []
    list.keepsOffset = true
    UIView.performWithoutAnimation {
      list.rebuildGeometry(after: map)
      list.prepareGeometry()
      refreshStayingViews()
      // Changes above the screen do not move what is on it.
      if let anchor, hasRowsBefore, let key = tiler.key(of: anchor.view) { tiler.keepStill(anchor.placement, as: key) }
      shift = Vector(list.contentOffset) - Vector(oldOffset)
      let start = list.contentOffset
      if !list.isDragging, !list.isDecelerating { list.contentOffset = list.reachable(start) }
      list.keepsOffset = true
      tiler.fill { entering.append($1) }
      startViews(entering, shiftedBy: shift)
      shift = Vector(list.contentOffset) - Vector(start)
      list.layer.bounds.origin = start
    }
    let moved = tiler.tiles.values.map(\.view)
    hold(moved, by: 1)
    hold(staying, by: -1)
    for key in entering { tiler.tiles[key].map { list.willDisplay($0.view, at: key) } }
    let finish = { [self] (finished: Bool) in
      hold(moved, by: -1)
      for (key, tile, _) in leaving where tiler.key(of: tile.view) == nil {
        tiler.pool.recycle(tile.view)
        list.didEndDisplaying(tile.view, at: key)
      }
      list.setNeedsLayout()
      completion(finished)
    }
    UIView.animate(at: animated ? .rows : nil) {
      endViews(scrollingBy: shift)
    } completion: { [list] finished in
      // An animation that kept its own clock would never be freed.
      let timeline = list.layer.governingTimeline
      if animated { finish(finished) } else { timeline.schedule(at: timeline.now) { finish(true) } }
    }
    if !animated {
      for (_, tile, _) in leaving where tiler.key(of: tile.view) == nil { tile.view.removeFromSuperview() }
    }
    list.keepsOffset = false
    list.didStartAnimations()
  }

  private func hold(_ views: [UIView], by change: Int) {
    for id in views.map(ObjectIdentifier.init) {
      let count = tiler.moving[id, default: 0] + change
      tiler.moving[id] = count > 0 ? count : nil
    }
  }

  private func renumber() {
    var renumbered: [ListKey: Tiler.Tile] = [:]
    for key in tiler.sortedKeys {
      guard let tile = tiler.tiles[key] else { continue }
      if map.exit(of: key) == nil, let new = map.new(of: key) {
        renumbered[new] = tile
      } else {
        leaving.append((key, tile, nil))
      }
    }
    tiler.tiles = renumbered
    list.didRenumber(by: map)
    for index in leaving.indices {
      leaving[index].end = list.absence(
        of: leaving[index].tile.placement, isEntering: false, map.exit(of: leaving[index].key) ?? .fade)
    }
  }

  /// Fills the reconfigured cells again, and asks all for their sizes, which is what an empty update is for.
  private func refreshStayingViews() {
    for key in tiler.sortedKeys {
      guard let tile = tiler.tiles[key] else { continue }
      guard let placement = list.placement(of: key) else {
        tiler.tiles[key] = nil
        leaving.append((key, tile, list.absence(of: tile.placement, isEntering: false, .fade)))
        continue
      }
      if map.old(of: key).map(map.update.reconfigured.contains) == true {
        guard tiler.pool.offering(tile.view, { list.makeView(for: placement) }) === tile.view else {
          tiler.remove(key)
          continue
        }
      }
      if list.measure(tile.view, at: placement) { list.prepareGeometry() }
    }
  }

  private func startViews(_ entering: [ListKey], shiftedBy shift: Vector) {
    let staying = tiler.tiles.filter { !entering.contains($0.key) }.map(\.value.view)
    for view in staying + leaving.map(\.tile.view) where shift != .zero {
      view.center = (Vector(view.center) + shift).cgPoint
    }
    for index in leaving.indices {
      leaving[index].end = leaving[index].end?.moved(by: shift)
      leaving[index].tile.view.superview?.sendSubviewToBack(leaving[index].tile.view)
    }
    for key in entering {
      guard let tile = tiler.tiles[key] else { continue }
      let animation = map.entrance(of: key)
      let old = animation == nil ? map.old(of: key).flatMap { earlier[$0] }?.moved(by: shift) : nil
      guard let start = old ?? list.absence(of: tile.placement, isEntering: true, animation ?? .fade) else { continue }
      start.apply(to: tile.view, after: tile.placement)
      tile.view.layoutIfNeeded()
      tiler.tiles[key]?.placement = start
      // The rows round it slide away from over it.
      if animation != nil, map.old(of: key) == nil { tile.view.superview?.sendSubviewToBack(tile.view) }
    }
  }

  private func endViews(scrollingBy shift: Vector) {
    list.layer.bounds.origin = (Vector(list.contentOffset) + shift).cgPoint
    for key in tiler.sortedKeys {
      guard let placement = list.placement(of: key) else { continue }
      tiler.show(key, at: placement, evenIfUnchanged: true)
      tiler.tiles[key]?.view.layoutIfNeeded()
    }
    for (_, tile, end) in leaving where tiler.key(of: tile.view) == nil {
      end?.apply(to: tile.view, after: tile.placement)
    }
  }
}
