import FlipbookViews
import Foundation

/// A list, as its ``ListSelection`` sees it.
@MainActor protocol Selecting: Tiled {
  var tiler: Tiler { get }
  var selectsAny: Bool { get }
  var selectsSeveral: Bool { get }
  func mayHighlight(_ path: IndexPath) -> Bool
  func showHighlight(_ isOn: Bool, at path: IndexPath)
  /// The row that a tap on `path` is to select or deselect.
  func target(ofTapAt path: IndexPath, selects: Bool) -> IndexPath?
  func showSelection(_ isOn: Bool, at path: IndexPath, animated: Bool)
  func announceTap(at path: IndexPath, selects: Bool)
}

/// Which of a list's rows are selected, and how touches change that.
@MainActor final class ListSelection {
  private unowned let list: any Selecting
  private(set) var paths: [IndexPath] = []
  private var highlighted: IndexPath?

  init(_ list: any Selecting) { self.list = list }

  /// With `nil`, none is selected.
  func select(_ path: IndexPath?, animated: Bool) {
    for other in paths where other != path && (path == nil || !list.selectsSeveral) {
      deselect(other, animated: animated)
    }
    guard let path, !paths.contains(path) else { return }
    paths.append(path)
    list.showSelection(true, at: path, animated: animated)
  }

  func deselect(_ path: IndexPath, animated: Bool) {
    guard paths.contains(path) else { return }
    paths.removeAll { $0 == path }
    list.showSelection(false, at: path, animated: animated)
  }

  func renumber(by map: UpdateMap?) {
    func carry(_ path: IndexPath) -> IndexPath? { map?.carry([ListKey(path): ()]).keys.first?.path }
    paths = paths.compactMap(carry)
    highlighted = highlighted.flatMap(carry)
  }

  func touchDown(_ touch: UITouch?) {
    let key = touch?.view?.viewsUpwards.compactMap(list.tiler.key).first
    guard list.selectsAny, let key, key.isCell, list.mayHighlight(key.path) else { return }
    highlighted = key.path
    list.showHighlight(true, at: key.path)
  }

  func touchUp(_ touch: UITouch?, isCancelled: Bool) {
    guard let touched = highlighted else { return }
    highlighted = nil
    list.showHighlight(false, at: touched)
    let selects = !(list.selectsSeveral && paths.contains(touched))
    guard !isCancelled, touch?.tapCount != 0, let path = list.target(ofTapAt: touched, selects: selects) else { return }
    let displaced = selects && !list.selectsSeveral ? paths.filter { $0 != path } : []
    if selects { select(path, animated: false) } else { deselect(path, animated: false) }
    for other in displaced { list.announceTap(at: other, selects: false) }
    list.announceTap(at: path, selects: selects)
  }
}
