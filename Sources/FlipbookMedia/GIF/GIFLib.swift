import CGIF

/// A GIF being written by giflib.
final class GIFLib {
  /// How many bits an index into the palette has.
  let indexBits: Int
  private let file: AtomicFile
  private let clearIndex: UInt8?
  private var gif: UnsafeMutablePointer<GifFileType>?
  /// What giflib has written since the last flush. It has its own object, because giflib writes as it is closed.
  private let output = NSMutableData()

  init(_ file: AtomicFile, format: FrameFormat, palette: Palette) throws(FlipbookError) {
    (self.file, clearIndex) = (file, palette.clearIndex)
    indexBits = Int(GifBitSize(Int32(min(palette.colors.count + 1, 256))))
    let collect: OutputFunc = { gif, bytes, count in
      guard let output = gif?.pointee.UserData, let bytes else { return 0 }
      Unmanaged<NSMutableData>.fromOpaque(output).takeUnretainedValue().append(bytes, length: Int(count))
      return count
    }
    gif = EGifOpen(Unmanaged.passUnretained(output).toOpaque(), collect, nil)
    let colors = (palette.colors + repeatElement(0, count: 1 << indexBits - palette.colors.count)).map {
      GifColorType(Red: UInt8($0 & 255), Green: UInt8($0 >> 8 & 255), Blue: UInt8($0 >> 16 & 255))
    }
    let map = GifMakeMapObject(Int32(colors.count), colors)
    defer { GifFreeMapObject(map) }
    guard gif != nil, map != nil else { throw .system(action: "encode a GIF", reason: "out of memory") }
    EGifSetGifVersion(gif, true)
    try check(EGifPutScreenDesc(gif, Int32(format.width), Int32(format.height), 8, Int32(clearIndex ?? 0), map))
    guard format.plays != 1 else { return }
    // The count is of the plays after the first, and 0 is for ever.
    let repeats = [1] + ((format.plays ?? 1) - 1).littleEndianBytes(2)
    try check(EGifPutExtensionLeader(gif, APPLICATION_EXT_FUNC_CODE))
    for block in [Array("NETSCAPE2.0".utf8), repeats] {
      try check(EGifPutExtensionBlock(gif, Int32(block.count), block))
    }
    try check(EGifPutExtensionTrailer(gif))
  }

  deinit { if gif != nil { EGifCloseFile(gif, nil) } }

  /// With `isErased`, the area is made clear once the delay is over.
  func add(_ indices: consuming [UInt8], in area: PixelRect, delay: Int, isErased: Bool) throws(FlipbookError) {
    var control = GraphicsControlBlock(
      DisposalMode: isErased ? DISPOSE_BACKGROUND : DISPOSE_DO_NOT, UserInputFlag: false, DelayTime: Int32(delay),
      TransparentColor: clearIndex.map(Int32.init) ?? NO_TRANSPARENT_COLOR)
    var block = [UInt8](repeating: 0, count: 4)
    EGifGCBToExtension(&control, &block)
    try check(EGifPutExtension(gif, GRAPHICS_EXT_FUNC_CODE, Int32(block.count), block))
    try check(
      EGifPutImageDesc(gif, Int32(area.left), Int32(area.top), Int32(area.width), Int32(area.height), false, nil))
    try check(EGifPutLine(gif, &indices, Int32(area.width * area.height)))
    try flush()
  }

  func close() throws(FlipbookError) {
    EGifCloseFile(gif, nil)
    gif = nil
    try flush()
  }

  private func flush() throws(FlipbookError) {
    try file.contents.write([UnsafeRawBufferPointer(start: output.bytes, count: output.length)])
    output.length = 0
  }

  private func check(_ status: Int32) throws(FlipbookError) {
    guard status == GIF_ERROR else { return }
    let reason = GifErrorString(gif?.pointee.Error ?? 0).map { String(cString: $0) }
    throw .system(action: "encode a GIF", reason: reason ?? "giflib failed")
  }
}
