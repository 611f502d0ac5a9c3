import FlipbookSupport

/// How a render differs from its golden.
package struct Difference: Sendable {
  struct Extent: Sendable {
    let pixels: Int
    /// The most that a channel is off by.
    let largest: Int
  }

  struct FrameError: Sendable {
    let index: Int
    /// `nil` if the golden has only the frame's checksum.
    let extent: Extent?
  }

  /// A value on each side, frame by frame.
  struct Series: Sendable {
    let key: String
    var expected: [String] = []
    var actual: [String] = []
  }

  /// One frame's pictures as PNG files. A side that has no picture of it is `nil`.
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

  /// The pictures of the first frame that fails, or of the first that the golden has a picture of.
  package var firstPictures: Pictures? {
    pictures.first { $0.difference != nil } ?? pictures.first { $0.expected != $0.actual }
  }

  /// The first frame that fails by its checksum alone.
  var firstWithoutPicture: Int? { failing.first { $0.extent == nil }?.index }

  var lines: [String] {
    var lines = frameLines + causes.map { "cause: \($0)" }
    if let version, version != flipbookVersion {
      lines.append("Flipbook \(version) drew the golden, and this is \(flipbookVersion); see 'flipbook upgrading'")
    }
    return lines
  }

  private var frameLines: [String] {
    guard let first = failing.first else { return [] }
    let time = start + Double(first.index) / fps
    let how =
      first.extent.map { "\($0.pixels.counting("pixel")) off by up to \($0.largest)" }
      ?? "its checksum differs, and the golden has no picture of it"
    var total = "\(failing.count.grouped) of \(frameCount.counting("frame")) differ"
    let extents = failing.compactMap(\.extent)
    if let most = extents.map(\.pixels).max(), let largest = extents.map(\.largest).max() {
      if extents.count < failing.count { total += "; the \(extents.count.grouped) that have pictures" }
      total += ", in up to \(most.counting("pixel")) and by up to \(largest) of 255"
    }
    return ["first at frame \(first.index) (\(time.short) s): \(how)", total]
  }
}
