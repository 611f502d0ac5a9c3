import FlipbookGraphics
import FlipbookImages
import FlipbookSupport

/// The images of imported files that are in use, so that a file which is read many times has its pixels only once.
enum SharedImages {
  private struct Source: Hashable {
    let bytes: [UInt8]
    let name: String

    /// An array would hash its bytes one by one.
    func hash(into hasher: inout Hasher) { bytes.withUnsafeBytes { hasher.combine(bytes: $0) } }
  }

  private struct Entry {
    weak var image: CGImage?
    let warnings: [String]
  }

  private struct Table {
    var entries: [Source: Entry] = [:]
    var countAfterSweep = 0
  }

  private static let table = Guarded(Table())

  /// `name` is for messages.
  static func image(of bytes: [UInt8], name: String, warn: (String) -> Void) throws(FlipbookError) -> CGImage {
    let source = Source(bytes: bytes, name: name)
    if let entry = table.withLock({ $0.entries[source] }), let image = entry.image {
      entry.warnings.forEach(warn)
      return image
    }
    var warnings: [String] = []
    let image = try CGImage.decoding(bytes, path: name) { warnings.append($0) }
    warnings.forEach(warn)
    table.withLock { table in
      if table.entries.count > 2 * table.countAfterSweep {
        table.entries = table.entries.filter { $0.value.image != nil }
        table.countAfterSweep = table.entries.count
      }
      table.entries[source] = Entry(image: image, warnings: warnings)
    }
    return image
  }
}
