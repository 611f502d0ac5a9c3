import FlipbookAnimation
import FlipbookCore
import FlipbookScene
import FlipbookSupport
import Foundation

extension Command {
  static let explain = Command(
    name: "explain", usage: "SCENE [ID[.KEYPATH]]", operandCount: 1...2, summary: "Tell the timeline in words",
    details:
      "It tells each change, who answered the search for its action, each start and stop, why anything jumped, and what a sibling hides in 3D.",
    options: [.duration] + Option.ofScenes
  ) { arguments, console throws(FlipbookError) in
    let session = try SceneSession(arguments.operands[0], arguments, console)
    session.printsWarnings = false
    let subject =
      arguments.operands.count == 2 ? try session.scene.target(arguments.operands[1], isOptional: true) : nil
    let stage = try session.makeStage(recording: true)
    let ending = Result { () throws(FlipbookError) in try session.scene.rehearse(on: stage) }

    // A scene that never rests is looked at for as long as it has run, or for a few seconds.
    let frames = (try? ending.get()) ?? Int(max(stage.time, 5) * stage.fps)
    let occlusions = (try? session.scene.occlusions(inFrames: frames)) ?? []
    let events = (stage.events + occlusions).sorted { $0.time < $1.time }.filter { event in
      subject.map { event.concerns($0.id, keyPath: $0.target?.name) } ?? true
    }
    var lastTime: Double?
    for event in events {
      let time = event.time == lastTime ? "" : String(format: "%.3f s", event.time)
      let line =
        event.source.map {
          $0.file == session.scene.path ? "  [line \($0.line)]" : "  [\(Files.name(of: $0.file)):\($0.line)]"
        } ?? ""
      try console.print(
        "\(time.leftPadded(to: 10, with: " "))  \(event.kind == .warning ? "warning: " : "")\(event.message)\(line)")
      if let hint = stage.hint(for: event) { try console.print("\(String(repeating: " ", count: 10))  hint: \(hint)") }
      lastTime = event.time
    }
    if events.isEmpty {
      try console.print("Nothing changes\(arguments.operands.dropFirst().first.map { " for \($0)" } ?? "").")
    }
    switch ending {
    case .success(let frames):
      let end =
        session.scene.duration.map { "The scene ends at \($0.short) s" } ?? "All is at rest at \(stage.time.short) s"
      try console.print("\(end): \(frames.counting("frame")) at \(stage.fps.short) fps.")
    // What never rests has still been explained.
    case .failure(.located(_, .neverRests(let cause))):
      try console.print("The scene never rests: \(cause). To render it, give it a duration.")
    case .failure(let error): throw error
    }
    try session.checkStrictness()
    return .done
  }
}
