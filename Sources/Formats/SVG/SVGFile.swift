import FlipbookGraphics
import FlipbookImport
import FlipbookSupport

/// An SVG file that has been read.
package struct SVGFile: Sendable {
  package struct Options: Hashable, Sendable {
    var currentColor: Color?
    var appearance: Appearance
    /// Leaves its animations out, with a warning.
    package var isStill = false

    var recoloring: Recoloring?

    package init(currentColor: Color? = nil, appearance: Appearance = .light, recoloring: Recoloring? = nil) {
      self.recoloring = recoloring
      self.currentColor = currentColor
      self.appearance = appearance
    }
  }

  package static let suffixes = ["svg", "svgz"]

  package let artwork: Artwork
  package let rhythm: Rhythm
  /// Whether its styles ask for the appearance.
  package let dependsOnAppearance: Bool

  /// Whether an image's bytes start as XML or as gzip does.
  package static func isSVG(_ file: [UInt8]) -> Bool {
    // Before the first bracket there may be a byte order mark, white space and the zeros of UTF-16.
    file.starts(with: [0x1F, 0x8B]) || file.prefix(1024).first { $0 > 32 && $0 < 0xBB } == UInt8(ascii: "<")
  }

  package init(_ file: [UInt8], path: String, options: Options = Options()) throws(FlipbookError) {
    let text = try Self.text(of: file, path: path)
    let job = ImportJob(path: path)
    let (size, drawn): (Vector, Drawn)
    let titles: [String: String]
    do {
      let importer = try Importer(XMLReader.root(of: text), options: options, job: job)
      (size, drawn) = try importer.document()
      rhythm = importer.rhythm
      titles = importer.titles
      dependsOnAppearance = importer.dependsOnAppearance
    } catch {
      throw error.located(in: path)
    }
    // An icon that keeps within its box is not clipped, so that its parts can be animated out of it.
    let isWithin = drawn.ink.map(Rect(origin: .zero, size: size).grown(by: size / 1000).contains) ?? true
    artwork = try Artwork(
      size: size, parts: [drawn.part], needsClip: drawn.strays || !isWithin, shortNames: titles, from: job)
  }

  static func text(of file: [UInt8], path: String) throws(FlipbookError) -> [UInt8] {
    let text = try Gzip.unpacked(file, path: path)
    guard isSVG(text) else { throw .badFile(path: path, reason: Files.reasonForUnknownBytes(text, expected: "an SVG")) }
    guard text.count <= Limits.textFileBytes else {
      throw .overLimit("'\(path)' has too many bytes", limit: Limits.textFileBytes)
    }
    return text
  }
}
