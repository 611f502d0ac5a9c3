/// How far a frame may be from its golden.
package struct Tolerance: Sendable, CustomStringConvertible {
  /// A pixel differs when one of its channels is off by more than this.
  package var maxDelta: Int
  /// A frame fails when more than this many of its pixels differ.
  package var maxPixels: Int

  package init(maxDelta: Int = 0, maxPixels: Int = 0) { (self.maxDelta, self.maxPixels) = (maxDelta, maxPixels) }

  package var description: String {
    maxDelta == 0 && maxPixels == 0 ? "exact" : "max delta \(maxDelta), max \(maxPixels.counting("pixel")) a frame"
  }
}

/// Which goldens are written.
package enum Recording: String, CaseIterable, Sendable { case missing, failed, all }

/// What became of one golden.
package struct Verdict: Sendable {
  package enum Outcome: Sendable {
    case matches(frames: Int)
    case recorded(frames: Int)
    case missing
    case differs(Difference)
    case broken(FlipbookError)
  }

  package let name: String
  /// The golden's picture.
  package let path: String
  package let tolerance: Tolerance
  package var outcome: Outcome

  package init(name: String, path: String, tolerance: Tolerance, outcome: Outcome) {
    (self.name, self.path, self.tolerance, self.outcome) = (name, path, tolerance, outcome)
  }

  package var difference: Difference? { if case .differs(let difference) = outcome { difference } else { nil } }

  package var isGood: Bool {
    switch outcome {
    case .matches, .recorded: true
    default: false
    }
  }

  /// What happened, in a line or a few. `record` spells the request to record in one of the modes.
  package func lines(record: (Recording) -> String) -> [String] {
    switch outcome {
    case .matches(let frames): ["\(frames.counting("frame")) (\(tolerance))"]
    case .recorded(let frames): ["recorded \(frames.counting("frame")) in \(path)"]
    case .missing: ["there is no golden at \(path); record it with \(record(.missing))"]
    case .broken(let error): [error.description]
    case .differs(let difference):
      difference.lines + [
        "golden: \(path)", "limits: \(tolerance). If the change is meant, record it with \(record(.failed))",
      ]
    }
  }
}

/// How a render differs from its golden.
package struct Difference: Sendable {
  struct FrameError: Sendable {
    let index: Int
    let pixels: Int
    let largest: Int
  }

  /// A value on each side, frame by frame.
  struct Series: Sendable {
    let key: String
    var expected: [String] = []
    var actual: [String] = []
  }

  /// One frame's pictures as PNG files. The side that has no such frame is `nil`.
  package struct Pictures: Sendable {
    package let index: Int
    package let expected: [UInt8]?
    package let actual: [UInt8]?
    /// For the first frame that fails: it is faded, with what differs in red.
    package var difference: [UInt8]?
    /// For a report: the red alone, which packs far smaller.
    var marks: [UInt8]?
  }

  let fps: Double
  /// The time of frame 0.
  let start: Double
  let frameCount: Int
  var failing: [FrameError] = []
  package internal(set) var causes: [String] = []
  /// The version of Flipbook that drew the golden.
  let version: String?
  var series: [Series] = []
  /// In order.
  package internal(set) var pictures: [Pictures] = []

  /// How many pixels differ, in all the frames that fail.
  package var pixelCount: Int { failing.reduce(0) { $0 + $1.pixels } }

  /// The pictures of the first frame that fails.
  package var firstPictures: Pictures? { pictures.first { $0.index == failing.first?.index } ?? pictures.last }

  var lines: [String] {
    var told = causes.map { "cause: \($0)" }
    if let version, version != flipbookVersion {
      told.append("Flipbook \(version) drew the golden, and this is \(flipbookVersion); see 'flipbook upgrading'")
    }
    guard let first = failing.first else { return told }
    let (most, largest) = (failing.map(\.pixels).max() ?? 0, failing.map(\.largest).max() ?? 0)
    return [
      "first at frame \(first.index) (\((start + Double(first.index) / fps).short) s): \(first.pixels.counting("pixel")) off by up to \(first.largest)",
      "\(failing.count.grouped) of \(frameCount.counting("frame")) differ, in up to \(most.counting("pixel")) and by up to \(largest) of 255",
    ] + told
  }
}
