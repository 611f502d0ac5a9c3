import FlipbookPNG
import FlipbookSupport

/// The last bytes of each picture and video that Flipbook writes, by which it knows its own files again.
///
/// Each is a block that the format lets readers skip, and that editors drop when they change the picture.
package enum Mark {
  private static let name = Array("Flipbook".utf8)

  /// A private chunk that is not safe to copy, then the end marker.
  package static let png = Chunk("flBK", []).bytes + pngEnd
  /// An application extension, then the trailer.
  package static let gif = [0x21, 0xFF, 11] + name + Array("1.0\0;".utf8)
  /// A chunk of its own.
  package static let webp = Array("FLBK".utf8) + [8, 0, 0, 0] + name
  /// A box of free space.
  package static let mp4 = [0, 0, 0, 16] + Array("free".utf8) + name
  /// A void element.
  package static let webm = [0xEC, 0x88] + name

  private static let pngEnd = Chunk("IEND", []).bytes
  fileprivate static let all = [png, gif, webp, mp4, webm]

  /// A PNG file from libpng, with the mark.
  package static func marked(png file: [UInt8]) -> [UInt8] { file.dropLast(pngEnd.count) + png }

  /// A GIF or a video without the mark, if it has one.
  package static func unmarked(_ file: [UInt8]) -> [UInt8] {
    guard let mark = [gif, mp4, webm].first(where: file.ends) else { return file }
    return file.dropLast(mark.count) + (mark == gif ? gif.suffix(1) : [])
  }
}

extension OutputKind {
  /// The JSON file beside a sprite sheet.
  package static let spriteSheetIndex = OutputKind(
    "a sprite sheet's index", startingWith: #"{"meta": {"app": "flipbook""#)

  /// A frame from Flipbook's own encoder needs no mark, since no other lays out a PNG as that does.
  package static let picture = OutputKind("a picture") { start, end in
    Mark.all.contains(where: end.ends) || EncodedBand.isFile(startingWith: start, endingWith: end)
  }
}

extension [UInt8] {
  fileprivate func ends(with tail: [UInt8]) -> Bool { suffix(tail.count).elementsEqual(tail) }
}
