import CZlib

/// The changed rectangles of an animation, kept on disk so that memory does not grow with its length.
final class PatchSpool {
  struct Entry {
    let frame: Int
    let area: PixelRect
    fileprivate let bytes: Range<Int>
  }

  private(set) var entries: [Entry] = []
  private let file: Descriptor

  init() throws(FlipbookError) { file = try .temporaryFile() }

  func add(_ pixels: PixelView, frame: Int) throws(FlipbookError) {
    var length = compressBound(uLong(4 * pixels.contiguous.count))
    let packed = Buffer<UInt8>(count: Int(length), zeroed: false)
    defer { withExtendedLifetime((pixels, packed)) {} }
    try check(compress2(packed.start, &length, bytes(of: pixels), uLong(4 * pixels.contiguous.count), Z_BEST_SPEED))
    let start = file.size
    try file.write([UnsafeRawBufferPointer(start: packed.start, count: Int(length))])
    entries.append(Entry(frame: frame, area: pixels.area, bytes: start..<start + Int(length)))
  }

  func pixels(of entry: Entry) throws(FlipbookError) -> PixelView {
    let pixels = PixelView(area: entry.area, cleared: false)
    var length = uLong(4 * pixels.contiguous.count)
    try check(uncompress(bytes(of: pixels), &length, file.read(entry.bytes), uLong(entry.bytes.count)))
    return pixels
  }

  private func bytes(of pixels: PixelView) -> UnsafeMutablePointer<UInt8> {
    UnsafeMutableRawPointer(pixels.row(pixels.area.top)).assumingMemoryBound(to: UInt8.self)
  }

  private func check(_ status: Int32) throws(FlipbookError) {
    guard status != Z_OK else { return }
    throw .system(action: "keep a GIF's frames", reason: String(cString: zError(status)))
  }
}
