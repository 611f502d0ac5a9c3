import CZlib
import Foundation

/// The values of a golden's layers: at frame 0 what is not the default, and later what changes.
struct ValueLog {
  typealias Change = (key: String, value: String)

  /// The lines after `values`, or their packed form.
  let bytes: ArraySlice<UInt8>
  /// If the lines are packed, how long they are.
  let unpackedLength: Int?

  /// The value of a key that moves, in a frame whose values did not fit.
  static let unknown = "?"
  /// Deflate cannot pack anything more tightly than this.
  private static let greatestRatio = 1032

  init(bytes: ArraySlice<UInt8> = [], unpackedLength: Int? = nil) {
    self.bytes = bytes
    self.unpackedLength = unpackedLength
  }

  static func line(frame: Int, _ change: Change) -> String { "\(frame) \(change.key) \(change.value)\n" }

  /// What each frame changes, or `nil` if the packed lines are damaged.
  var changes: [Int: [Change]]? {
    guard var rest = unpackedLength.map(unpacked) ?? bytes else { return nil }
    var changes: [Int: [Change]] = [:]
    while let line = rest.popLine() {
      let words = line.split(separator: " ", maxSplits: 2)
      if words.count == 3, let frame = Int(words[0]) {
        changes[frame, default: []].append((String(words[1]), String(words[2])))
      }
    }
    return changes
  }

  /// As much of these plain lines as fits in `room`: all of them packed, or else those of ever fewer frames, or none.
  func abridged(toFit room: Int) -> ValueLog {
    if case let whole = packed, whole.bytes.count <= room { return whole }
    let changes = changes ?? [:]
    let last = changes.keys.max() ?? 0
    var step = 2
    while step < 2 * last {
      step *= 2
      if case let thin = Self.thinned(changes, step: step, last: last).packed, thin.bytes.count <= room { return thin }
    }
    return ValueLog()
  }

  /// In zlib's format, as lines of Base64.
  private var packed: ValueLog {
    var length = compressBound(uLong(bytes.count))
    var output = [UInt8](repeating: 0, count: Int(length))
    guard compress2(&output, &length, Array(bytes), uLong(bytes.count), Z_DEFAULT_COMPRESSION) == Z_OK else {
      return self
    }
    let text = Data(output.prefix(Int(length))).base64EncodedString(options: [
      .lineLength76Characters, .endLineWithLineFeed,
    ])
    return ValueLog(bytes: ArraySlice((text + "\n").utf8), unpackedLength: bytes.count)
  }

  private func unpacked(length expected: Int) -> ArraySlice<UInt8>? {
    guard let data = Data(base64Encoded: Data(bytes), options: .ignoreUnknownCharacters),
      (0...Self.greatestRatio * data.count).contains(expected)
    else { return nil }
    var length = uLong(expected)
    var output = [UInt8](repeating: 0, count: expected)
    return uncompress(&output, &length, Array(data), uLong(data.count)) == Z_OK ? output.prefix(Int(length)) : nil
  }

  /// A key that changes several times between two multiples of `step` is unknown from the first time to the second multiple.
  private static func thinned(_ changes: [Int: [Change]], step: Int, last: Int) -> ValueLog {
    var text = (changes[0] ?? []).map { line(frame: 0, $0) }.joined()
    for start in stride(from: 1, through: last, by: step) {
      let end = min(start + step - 1, last)
      var moves: [String: (first: Int, count: Int, value: String)] = [:]
      for frame in start...end {
        for (key, value) in changes[frame] ?? [] {
          moves[key] = (moves[key]?.first ?? frame, (moves[key]?.count ?? 0) + 1, value)
        }
      }
      for (key, move) in moves.sorted(by: { $0.key < $1.key }) {
        if move.count > 1 { text += line(frame: move.first, (key, unknown)) }
        text += line(frame: move.count > 1 ? end : move.first, (key, move.value))
      }
    }
    return ValueLog(bytes: ArraySlice(text.utf8))
  }
}
