import FlipbookAnimation
import FlipbookGraphics
import FlipbookScrolling
import FlipbookSupport
import FlipbookViews
import Foundation

extension Tiler {
  func beginUpdates() {
    // A list that has yet to load takes the counts that it starts from now.
    if pending == nil, list.window != nil { tile() }
    pending = pending ?? (ListUpdate(), 0, [])
    pending?.depth += 1
  }

  func endUpdates(completion: ((Bool) -> Void)? = nil) {
    pending?.depth -= 1
    if let completion { pending?.completions.append(completion) }
    guard let (update, depth, completions) = pending, depth == 0 else { return }
    pending = nil
    perform(update) { finished in for completion in completions { completion(finished) } }
  }

  /// One change, alone or as a part of the update that is being gathered.
  func change(_ change: (inout ListUpdate) -> Void) {
    var update = pending?.update ?? ListUpdate()
    pending?.update = ListUpdate()
    change(&update)
    if pending == nil { perform(update) { _ in } } else { pending?.update = update }
  }

  /// Moves every view from its old place to its new one. `alongside` changes the geometry in any other way.
  func perform(
    _ update: ListUpdate, animated: Bool = true, alongside: () -> Void = {}, completion: @escaping (Bool) -> Void
  ) {
    let timeline = list.layer.governingTimeline
    guard !isBusy else {
      // A cell that is being made or shown has asked for this, so the list is read again once that is over.
      alongside()
      return timeline.schedule(at: timeline.now) { [weak self] in
        if update.isEmpty, self?.list.readCounts() == self?.counts {
          self?.perform(ListUpdate(), completion: completion)
        } else {
          self?.reload()
          completion(true)
        }
      }
    }
    guard isLoaded, let map = map(for: update) else {
      alongside()
      reload()
      return timeline.schedule(at: timeline.now) { completion(true) }
    }
    isBusy = true
    isUpdating = true
    defer {
      isBusy = false
      isUpdating = false
    }
    let motion = UpdateMotion(tiler: self, map: map.map)
    counts = map.counts
    alongside()
    motion.run(animated: animated && list.window != nil, completion: completion)
  }

  private func map(for update: ListUpdate) -> (map: UpdateMap, counts: [Int])? {
    let new = list.readCounts()
    do {
      return (try UpdateMap(update, from: counts, to: new), new)
    } catch {
      list.layer.governingTimeline.fail(error)
      return nil
    }
  }
}
