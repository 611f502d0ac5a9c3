import FlipbookGraphics
import FlipbookSupport

/// Finds the colours of `--recolor` that no file of a run has.
@MainActor struct UnmatchedColors {
  private var unused: [Color]?

  mutating func add(_ session: SceneSession) {
    let own = session.recoloring?.unused ?? []
    unused = unused?.filter(own.contains) ?? own
  }

  func warnOfUnused(_ arguments: Arguments, _ console: Console) throws(FlipbookError) {
    for color in unused ?? [] {
      let message = "'--recolor' finds no \(color.hex) to replace"
      if arguments.has(.strict) { throw .invalid(message) }
      console.say("flipbook: warning: \(message)")
    }
  }
}
