import FlipbookGraphics
import FlipbookSupport
import Foundation

extension Sidecar {
  /// Returns `nil` if there is no such file, or it is not a sidecar.
  package static func read(_ path: String) throws(FlipbookError) -> Sidecar? {
    guard Files.isPlain(path) else { return nil }
    func corrupt(_ reason: String) -> FlipbookError { .corruptGolden(path, reason) }
    let file = try Files.read(path)
    var rest = (SourceText.decoding(file) ?? file)[...]
    guard !(title + " ").utf8.starts(with: rest) else { throw corrupt("it is cut short") }
    guard let first = rest.popLine(), first.hasPrefix(title + " ") else { return nil }
    guard let format = Int(first.dropFirst(title.count + 1)), formats.contains(format) else {
      throw .badFile(
        path: path, reason: "it is '\(first)', and this Flipbook reads formats up to \(formats.upperBound); upgrade it")
    }
    var sidecar = Sidecar(format: format, fontFiles: format == 1 ? nil : [:])
    var seal: UInt32?
    let last = rest.reversed().drop { $0 == 10 || $0 == 13 }.prefix(4).reversed()
    guard format == 1 || last.elementsEqual("\nend".utf8) else { throw corrupt("it is cut short") }
    while true {
      guard let line = rest.popLine() else { throw corrupt("it is cut short") }
      guard line != "values" else { break }
      if line.hasPrefix("seal ") {
        seal = UInt32(line.dropFirst("seal ".count), radix: 16)
      } else if !sidecar.take(line) {
        throw corrupt(
          rest.isEmpty ? "it is cut short" : "it is damaged, or has a merge conflict, at '\(line.prefix(40))'")
      }
    }
    sidecar.isSealed = seal == sidecar.seal
    let values = format == 1 ? rest : rest.dropLast(rest.reversed().prefix { $0 != UInt8(ascii: "e") }.count + 1)
    sidecar.values = ValueLog(bytes: values, unpackedLength: sidecar.values.unpackedLength)
    return sidecar
  }

  /// As much of the header as can be read, so that a damaged golden is still known to be its scene's.
  static func salvage(_ path: String) throws(FlipbookError) -> Sidecar? {
    guard Files.isPlain(path) else { return nil }
    var rest = try Files.read(path)[...]
    var sidecar = Sidecar()
    var hasTitle = false
    while let line = rest.popLine(), line != "values", !line.hasPrefix("pixels ") {
      if let found = line.range(of: title + " ") {
        hasTitle = true
        sidecar.format = Int(line[found.upperBound...]) ?? sidecar.format
      }
      _ = sidecar.take(line)
    }
    return hasTitle ? sidecar : nil
  }

  /// Returns whether it is a line of the header.
  private mutating func take(_ line: String) -> Bool {
    let words = line.split(separator: " ").map(String.init)
    let rest = String(line.drop { $0 != " " }.dropFirst())
    switch words.first {
    case "version": version = rest
    case "revision": version += " (revision \(rest))"
    case "picture": picture = UInt32(rest, radix: 16) ?? 0
    case "size" where words.count == 3: (width, height) = (Int(words[1]) ?? 0, Int(words[2]) ?? 0)
    case "fps": fps = Double(rest) ?? 0
    case "plays": plays = Int(rest)
    case "appearance": appearance = Appearance(rawValue: rest)
    case "scene": scene = rest.removingPercentEncoding
    case "option" where words.count > 1: return options.take(words[1], Self.text(of: words.dropFirst(2).first))
    case "marker" where words.count > 1:
      markers.append(Marker(name: Self.text(of: words.dropFirst(2).first), frames: words[1]))
    case "pictures": pictureCount = Int(rest)
    case "packed": values = ValueLog(unpackedLength: Int(rest))
    case "highlighter": highlighter = rest
    case "font": fonts.append(rest)
    case "file" where words.count == 3: fontFiles?[words[1].removingPercentEncoding ?? ""] = UInt32(words[2], radix: 16)
    case "pixels": digests += words.dropFirst().compactMap { UInt32($0, radix: 16) }
    default: return words.isEmpty
    }
    return true
  }

  /// An empty text is written as no word at all.
  private static func text(of word: String?) -> String { word?.removingPercentEncoding ?? "" }
}

extension ArraySlice<UInt8> {
  /// Takes off the first line, with either line ending.
  mutating func popLine() -> String? {
    guard !isEmpty else { return nil }
    let line = prefix { $0 != UInt8(ascii: "\n") }
    self = dropFirst(line.count + 1)
    return String(decoding: line.last == UInt8(ascii: "\r") ? line.dropLast() : line, as: UTF8.self)
  }
}

extension FlipbookError {
  static func corruptGolden(_ file: String, _ reason: String) -> FlipbookError {
    .badFile(path: file, reason: "the golden is corrupt (\(reason)); restore it, or record it again")
  }
}
