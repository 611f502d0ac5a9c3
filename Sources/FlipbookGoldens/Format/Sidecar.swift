@_exported import FlipbookCore

/// The text file beside a golden's picture. `docs/goldens.md` describes the format.
package struct Sidecar {
  static let version = 1
  private static let title = "flipbook golden"

  /// The checksum of the picture file that the rest was recorded with.
  var picture: UInt32 = 0
  var width = 0
  var height = 0
  var fps = 0.0
  /// The scene file, as seen from the golden's folder.
  package var scene: String?
  var fonts: [String] = []
  /// Each frame's checksum.
  var digests: [UInt32] = []

  package static func path(for picture: String) -> String { picture.dropLast(".png".count) + ".golden" }

  /// Reads all but the values, which may be long. Returns `nil` if there is no such file, or it is not a sidecar.
  package static func read(_ path: String) throws(FlipbookError) -> Sidecar? {
    guard let lines = LineReader(path), let first = lines.next(), first.hasPrefix(title + " ") else { return nil }
    guard Int(first.dropFirst(title.count + 1)) == version else {
      throw .badFile(path: path, reason: "it is '\(first)', and this Flipbook reads version \(version)")
    }
    var sidecar = Sidecar()
    while let line = lines.next(), line != "values" {
      let words = line.split(separator: " ").map(String.init)
      let rest = String(line.drop { $0 != " " }.dropFirst())
      switch words.first {
      case "picture": sidecar.picture = UInt32(rest, radix: 16) ?? 0
      case "size" where words.count == 3: (sidecar.width, sidecar.height) = (Int(words[1]) ?? 0, Int(words[2]) ?? 0)
      case "fps": sidecar.fps = Double(rest) ?? 0
      case "scene": sidecar.scene = rest.removingPercentEncoding
      case "font": sidecar.fonts.append(rest)
      case "pixels": sidecar.digests += words.dropFirst().compactMap { UInt32($0, radix: 16) }
      case nil: continue
      default:
        throw .badFile(
          path: path, reason: "it is damaged, or has a merge conflict, at '\(line.prefix(40))'; record it again")
      }
    }
    return sidecar
  }

  /// The values that each frame changes.
  static func changes(in path: String) -> [Int: [(key: String, value: String)]] {
    var changes: [Int: [(key: String, value: String)]] = [:]
    let lines = LineReader(path)
    while let line = lines?.next() {
      let words = line.split(separator: " ", maxSplits: 2)
      if words.count == 3, let frame = Int(words[0]) {
        changes[frame, default: []].append((String(words[1]), String(words[2])))
      }
    }
    return changes
  }

  func text(values: String) -> String {
    func hex(_ number: UInt32) -> String { String(number, radix: 16).leftPadded(to: 8, with: "0") }
    var lines = ["\(Self.title) \(Self.version)", "picture \(hex(picture))", "size \(width) \(height)", "fps \(fps)"]
    lines += (scene.map { ["scene \($0.asOneWord)"] } ?? []) + fonts.map { "font \($0)" }
    lines += stride(from: 0, to: digests.count, by: 10).map {
      "pixels " + digests.dropFirst($0).prefix(10).map(hex).joined(separator: " ")
    }
    return lines.joined(separator: "\n") + "\nvalues\n" + values
  }
}

/// Reads a file a line at a time, with either line ending.
private final class LineReader {
  private let file: UnsafeMutablePointer<FILE>
  private var buffer: UnsafeMutablePointer<CChar>?
  private var capacity = 0

  init?(_ path: String) {
    guard let file = fopen(path, "re") else { return nil }
    self.file = file
  }

  deinit {
    free(buffer)
    fclose(file)
  }

  func next() -> String? {
    guard getline(&buffer, &capacity, file) >= 0, let buffer else { return nil }
    let line = String(cString: buffer)
    return line.last?.isNewline == true ? String(line.dropLast()) : line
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
