import FlipbookGraphics
import FlipbookScene
import FlipbookSupport

extension Command {
  static let check = Command(
    name: "check", usage: "PATH...", operandCount: 1...Int.max,
    summary: "Validate scenes, and run their timelines without drawing",
    options: [.duration, .quiet] + Option.ofScenes
  ) { arguments, console throws(FlipbookError) in
    try Scene.find(in: arguments.operands, root: arguments[.root]).map { path in
      do throws(FlipbookError) {
        let session = try SceneSession(path, arguments, console)
        let frames = try session.rehearse()
        if session.scene.dependsOnAppearance, !arguments.has(.appearance) {
          let dark = try SceneSession(path, arguments, console, appearance: .dark)
          dark.continueWarnings(of: session)
          try dark.rehearse()
        }
        if !arguments.has(.quiet) { console.say("\(path): valid, \(frames.counting("frame"))") }
        return .done
      } catch {
        return console.report(error, in: path)
      }
    }.max() ?? .done
  }
}
