import FlipbookAnimation
import FlipbookCore
import FlipbookRenderTree
import FlipbookSupport

extension Performance: StageScript {
  var waitingSteps: [Int] { waitingCues.sorted() }
  var inputFiles: [String] { scene.inputFiles }

  func step(behind keyPath: String, of layer: String, at time: Double, isOverdue: Bool) -> SceneLocation? {
    let own = events.filter { $0.isAboutValue && $0.concerns(layer, keyPath: keyPath) }
    var past = own.filter { $0.time <= time + Timing.tolerance }
    // An action that starts with the scene still shows the value that the layer was declared with.
    if time == 0, past.contains(where: { $0.kind == .change }) { past.removeAll { $0.kind != .jump } }
    let isMoving = past.last.map { $0.kind == .change || $0.kind == .start } ?? false
    let next = own.first { $0.time > time + Timing.tolerance }
    guard isOverdue, !isMoving, let next, past.last.map({ $0.time < time - 1 / stage.fps }) ?? true else {
      // The key of a `set` is nearer to the cause than the block that animates it.
      let setting = past.last { $0.kind == .change && $0.time == past.last?.time }
      return (setting ?? past.last)?.source
    }
    return next.source
  }

  func replay() -> [StageEvent] {
    stage.perform {
      let again = try? scene.makeStage {
        $0.recordsEvents = true
        $0.onWarning = { _ in }
      }
      _ = try? again?.advance(to: stage.time)
      return again?.events ?? []
    }
  }
}

extension StageEvent {
  /// An event with no key path is about values only if it is a group's.
  fileprivate var isAboutValue: Bool {
    switch kind {
    case .change, .jump: keyPath != nil
    case .start, .end: true
    case .interruption, .completion, .warning: false
    }
  }
}
