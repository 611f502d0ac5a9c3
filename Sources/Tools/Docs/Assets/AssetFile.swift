import FlipbookFrames
import FlipbookGraphics
import FlipbookMedia
import FlipbookPNG
import FlipbookSupport

/// What can be told of an asset from its bytes.
enum AssetFile {
  /// PNG and WebP files are compared by what they show, since their bytes depend on the host's libraries and the release.
  static func showAlike(_ old: [UInt8], _ new: [UInt8]) -> Bool {
    guard Mark.unmarked(old) != Mark.unmarked(new) else { return true }
    guard new.starts(with: Chunk.signature) else { return LibWebP.showAlike(old, new) }
    guard var a = try? APNGReader(old), var b = try? APNGReader(new), a.width == b.width, a.delays == b.delays else {
      return false
    }
    return a.plays == b.plays
      && a.delays.allSatisfy { _ in (try? a.next()) == true && (try? b.next()) == true && a.canvas == b.canvas }
  }

  /// Whether a file is, to the byte, the poster that Flipbook writes of its pixels, without the mark.
  ///
  /// Version 0.1.0 marked nothing, so this is how a set of its assets is known.
  static func isUnmarkedPoster(_ path: String) -> Bool {
    guard Files.isPlain(path), OutputKind.picture.isForeign(path), let file = try? Files.read(path),
      var reader = try? APNGReader(file), (try? reader.next()) == true
    else { return false }
    let pixels = PixelView(Buffer(reader.canvas), area: PixelRect(width: reader.width, height: reader.height))
    defer { withExtendedLifetime(pixels) {} }
    return [false, true].contains { (try? LibPNG.encode(rows: pixels.rows, width: reader.width, hasAlpha: $0)) == file }
  }
}
