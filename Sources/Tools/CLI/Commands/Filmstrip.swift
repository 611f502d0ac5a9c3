import FlipbookDocs
import FlipbookScene
import FlipbookSupport
import Foundation

extension Option {
  fileprivate static let output = Option(
    "--output", "FILE.png", "Where to write; NAME-filmstrip.png by default", short: "-o")
  fileprivate static let times = Option("--times", "T,T,...", "The moments; by default chosen from the timeline")
  fileprivate static let plot = Option(
    "--plot", "ID.KEYPATH", "Draw this value's curve, or 'none'; may be repeated", repeats: true)
  fileprivate static let onion = Option("--onion", nil, "Lay the moments over one another")
  fileprivate static let sheetScale = Option("--scale", "N", "Pixels to a point of the picture; 2 by default")
}

extension Command {
  static let filmstrip = Command(
    name: "filmstrip", usage: "SCENE", operandCount: 1...1, summary: "Draw one still picture of the motion",
    details: "It shows the start, keyframes, overshoot and rest, with the curves of the animated values beneath.",
    options: [.output, .times, .plot, .onion, .sheetScale, .duration, .background, .quiet] + Option.ofScenes
  ) { arguments, console throws(FlipbookError) in
    func items(_ text: String) -> [String] {
      text.split(separator: ",", omittingEmptySubsequences: false).map { $0.trimmingCharacters(in: .whitespaces) }
    }
    let plots = arguments.all(.plot).flatMap(items)
    let strip = Filmstrip(
      style: arguments.has(.onion) ? .onionSkin : .contactSheet,
      times: try arguments[.times].map(items)?.map { text throws(FlipbookError) in
        try Spellings.time(text, for: Option.times.name)
      },
      plots: plots.isEmpty ? nil : plots == ["none"] ? [] : plots,
      scale: try arguments.read(.sheetScale, Spellings.positive) ?? 2)
    let session = try SceneSession(arguments.operands[0], arguments, console)
    let output = arguments[.output] ?? session.scene.name + "-filmstrip.png"
    try session.checkPlace(of: output, isNamed: arguments.has(.output))
    let moments = try FlipbookError.catching {
      try strip.save(to: output) {
        try session.checkStrictness()
        return try session.makeStage()
      }
    }
    if !arguments.has(.quiet) {
      console.say(
        "Drew \(moments.count.counting("moment")) to \(output): \(moments.map(\.timeLabel).joined(separator: ", "))")
    }
    return .done
  }
}
