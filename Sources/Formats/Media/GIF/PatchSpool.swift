import CZlib
import FlipbookGraphics
import FlipbookSupport
import Foundation

/// The changed rectangles of an animation. Past a budget they are kept on disk, so that memory does not grow with its
/// length.
final class PatchSpool {
  /// A patch that is ready to be added.
  enum Parcel {
    case plain(PixelView, MemoryBudget.Share)
    case packed([UInt8], area: PixelRect)
  }

  private enum Patch {
    case inMemory(PixelView, MemoryBudget.Share)
    case onDisk(Range<Int>, area: PixelRect)
  }

  /// The frame of each patch.
  private(set) var frames: [Int] = []
  private var patches: [Patch] = []
  private let file: Descriptor
  private let budget: MemoryBudget

  private static let sharedBudget = MemoryBudget(megabytes: 32)

  init(budget: MemoryBudget = sharedBudget) throws(FlipbookError) {
    self.budget = budget
    file = try .temporaryFile()
  }

  /// Any thread may do this.
  func parcel(of pixels: PixelView) throws(FlipbookError) -> Parcel {
    if let share = budget.take(4 * pixels.contiguous.count) { return .plain(pixels, share) }
    return .packed(try Self.pack(pixels), area: pixels.area)
  }

  private static func pack(_ pixels: PixelView) throws(FlipbookError) -> [UInt8] {
    var length = compressBound(uLong(4 * pixels.contiguous.count))
    let packed = Buffer<UInt8>(count: Int(length), zeroed: false)
    defer { withExtendedLifetime((pixels, packed)) {} }
    try check(compress2(packed.start, &length, bytes(of: pixels), uLong(4 * pixels.contiguous.count), Z_BEST_SPEED))
    return Array(packed.elements.prefix(Int(length)))
  }

  func add(_ parcel: Parcel, frame: Int) throws(FlipbookError) {
    switch parcel {
    case .plain(let pixels, let share): patches.append(.inMemory(pixels, share))
    case .packed(let bytes, let area):
      let start = file.size
      try file.write(bytes)
      patches.append(.onDisk(start..<start + bytes.count, area: area))
    }
    frames.append(frame)
  }

  /// In order. The next few are unpacked meanwhile.
  func forEachPatch(threads: Int, _ body: (PixelView) throws(FlipbookError) -> Void) throws(FlipbookError) {
    let work = OrderedWork<Result<PixelView, FlipbookError>>(threads: min(threads, 2))
    for patch in patches {
      let ready = work.add { [file] in Result { () throws(FlipbookError) in try Self.pixels(of: patch, in: file) } }
      if let ready { try body(ready.get()) }
    }
    while let ready = work.next() { try body(ready.get()) }
  }

  private static func pixels(of patch: Patch, in file: Descriptor) throws(FlipbookError) -> PixelView {
    switch patch {
    case .inMemory(let pixels, _): return pixels
    case .onDisk(let place, let area):
      let pixels = PixelView(area: area, cleared: false)
      var length = uLong(4 * pixels.contiguous.count)
      try check(uncompress(bytes(of: pixels), &length, file.read(place), uLong(place.count)))
      return pixels
    }
  }

  private static func bytes(of pixels: PixelView) -> UnsafeMutablePointer<UInt8> {
    UnsafeMutableRawPointer(pixels.row(pixels.area.top)).assumingMemoryBound(to: UInt8.self)
  }

  private static func check(_ status: Int32) throws(FlipbookError) {
    guard status != Z_OK else { return }
    throw .system(action: "keep a GIF's frames", reason: String(cString: zError(status)))
  }
}
