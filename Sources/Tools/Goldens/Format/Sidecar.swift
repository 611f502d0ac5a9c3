import FlipbookGraphics
import FlipbookSupport

/// The text file beside a golden's picture. `docs/goldens.md#the-file-format` describes the format.
package struct Sidecar {
  static let title = "flipbook golden"
  static let formats = 1...3

  var format = formats.upperBound
  /// The version of Flipbook that drew the picture. Format 1 does not say, and only one version wrote it.
  var version = "0.1.0"
  /// The checksum of the picture file that the rest was recorded with.
  var picture: UInt32 = 0
  var width = 0
  var height = 0
  var fps = 0.0
  /// `nil` is for ever. Format 1 has this only in the picture.
  var plays: Int?
  /// Format 1 does not say.
  var appearance: Appearance?
  /// The scene file, as seen from the golden's folder.
  var scene: String?
  /// Formats 1 and 2 do not say.
  var options = Variation.Options()
  /// Formats 1 and 2 do not say.
  var markers: [Marker] = []
  /// How many pictures it has, unless it has that of every frame.
  var pictureCount: Int?
  var fonts: [String] = []
  var highlighter: String?
  /// The checksum of each font file that glyphs came from, by its name. Format 1 does not say.
  var fontFiles: [String: UInt32]?
  /// Each frame's checksum.
  var digests: [UInt32] = []
  /// Whether the picture's checksum and the frames' were recorded together. A merge can take each from another branch.
  var isSealed = true
  /// They are parsed only after a failure.
  var values = ValueLog()

  package static func path(for picture: String) -> String { picture.withoutSuffix + ".golden" }

  /// Binds all that a check takes on trust to the picture.
  var seal: UInt32 {
    let words = [Digest.hex(picture), "\(width)", "\(height)", "\(fps)", "\(plays ?? 0)"] + digests.map(Digest.hex)
    return Digest.of((words + [pictureCount].compactMap { $0?.description }).joined(separator: " "))
  }

  var bytes: [UInt8] {
    var lines = [
      "\(Self.title) \(format)", "version \(version)", "picture \(Digest.hex(picture))", "seal \(Digest.hex(seal))",
      "size \(width) \(height)", "fps \(fps)", "plays \(plays.map(String.init) ?? "infinity")",
    ]
    if let appearance { lines.append("appearance \(appearance.rawValue)") }
    if let scene { lines.append("scene \(scene.asOneWord)") }
    lines += options.pairs.map { "option \($0) \($1.asOneWord)" }
    lines += markers.map { "marker \($0.frames) \($0.name.asOneWord)" }
    if let pictureCount { lines.append("pictures \(pictureCount)") }
    if let length = values.unpackedLength { lines.append("packed \(length)") }
    if let highlighter { lines.append("highlighter \(highlighter)") }
    lines += fonts.map { "font \($0)" }
    lines += (fontFiles ?? [:]).sorted(by: <).map { "file \($0.asOneWord) \(Digest.hex($1))" }
    lines += stride(from: 0, to: digests.count, by: 10).map {
      "pixels " + digests.dropFirst($0).prefix(10).map(Digest.hex).joined(separator: " ")
    }
    return Array((lines.joined(separator: "\n") + "\nvalues\n").utf8) + Array(values.bytes) + Array("end\n".utf8)
  }

  /// The checksums of font files, by name.
  static func fontFiles(_ paths: Set<String>) throws(FlipbookError) -> [String: UInt32] {
    var files: [String: UInt32] = [:]
    // Files of one name in two folders share an entry.
    for path in paths { files[Files.name(of: path), default: 0] &+= try Digest.of(file: path) }
    return files
  }
}

extension String {
  /// With white space, control characters and `%` percent-encoded.
  var asOneWord: String {
    unicodeScalars.map { scalar in
      scalar.value > 32 && scalar != "%"
        ? String(scalar) : "%" + String(scalar.value, radix: 16).leftPadded(to: 2, with: "0")
    }.joined()
  }
}

extension OutputKind {
  /// One that is cut short counts too, so that it can be recorded again.
  static let sidecar = OutputKind("a golden") { start, _ in
    start.firstRange(of: Array(Sidecar.title.utf8)) != nil || Sidecar.title.utf8.starts(with: start)
  }
}
