import FlipbookGraphics
import FlipbookScene
import FlipbookSupport
import Foundation

/// The options by which `render` and `docs` resize, retime and recolour a scene.
extension Option {
  static let width = Option("--width", "N", "Scale the picture to this many pixels across")
  static let height = Option("--height", "N", "Scale the picture to this many pixels down; with --width, to fit both")
  static let speed = Option("--speed", "N", "Play so many times as fast")
  static let from = Option("--from", "T", "Start at this moment of the scene")
  static let to = Option("--to", "T", "End at this moment of the scene")
  static let loop = Option("--loop", "N", "How often an animation file plays, or infinity")
  static let recolor = Option(
    "--recolor", "OLD=NEW", "Show one colour in place of another; may be repeated", repeats: true)

  static let ofPlayback = [width, height, speed, from, to, loop, recolor]
}

/// What those options say.
@MainActor struct Playback {
  private let width: Int?
  private let height: Int?
  private let speed: Double
  private let start: Double
  /// In the scene's own time.
  let end: Double?
  /// The inner `nil` is for ever.
  private let plays: Int??
  private let pairs: [Appearance: [Recoloring.Pair]]

  static let loopedVideo = FlipbookError.invalid("a video has no loop count, so it takes no '--loop'")

  init(_ arguments: Arguments) throws(FlipbookError) {
    try arguments.refuse(.scale, beside: [.width, .height])
    try arguments.refuse(.to, beside: [.duration])
    width = try arguments.read(.width, Self.pixels)
    height = try arguments.read(.height, Self.pixels)
    speed = try arguments.read(.speed, Spellings.positive) ?? 1
    start = try arguments.read(.from, Spellings.time) ?? 0
    end = try arguments.read(arguments.has(.to) ? .to : .duration, Spellings.time)
    plays = try arguments.read(.loop, Spellings.plays)
    if arguments.has(.to), let end, end <= start {
      throw .invalid("'--to' must come after \(start.short) s, where the render starts")
    }
    var pairs: [Appearance: [Recoloring.Pair]] = [:]
    for appearance in Appearance.allCases {
      for text in arguments.all(.recolor) {
        pairs[appearance, default: []].append(try Spellings.recoloring(text, for: Option.recolor.name, in: appearance))
      }
    }
    self.pairs = pairs
  }

  func recoloring(in appearance: Appearance) -> Recoloring? { pairs[appearance].map { Recoloring($0) } }

  /// The scale at which the scene has the width or the height that is asked for, if one is.
  func scale(fitting scene: Scene) -> Double? {
    zip([width, height], [scene.size.width, scene.size.height]).compactMap { pixels, points in
      pixels.map { Double($0) / points.native }
    }.min()
  }

  func apply(to scene: Scene) {
    scene.scale = scale(fitting: scene) ?? scene.scale
    scene.duration = end ?? scene.duration
    scene.start = start
    scene.speed = speed
    scene.plays = plays ?? scene.plays
  }

  private static func pixels(_ text: String, for option: String) throws(FlipbookError) -> Int {
    guard let count = Int(text), count > 0 else {
      throw .invalid("'\(option)' takes a whole number of pixels, not '\(text)'")
    }
    return count
  }
}
