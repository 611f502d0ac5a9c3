import FlipbookFrames
import FlipbookGraphics
import FlipbookPNG
import FlipbookSupport

/// Writes all frames into one PNG file, row by row, and beside it a JSON file that says where each is.
///
/// The JSON has the array form of TexturePacker, which Phaser, PixiJS and others read.
package final class SpriteSheetSink: FrameSink {
  package let bandForm = BandData.Form.pixels
  private let path: String
  private let format: FrameFormat
  private let frames: Range<Int>
  private let columns: Int
  private let sheet: PixelView

  package static func indexPath(of path: String) -> String { path.dropLast(Files.suffix(of: path).count) + "json" }

  package init(_ path: String, format: FrameFormat, frames: Range<Int>) throws(FlipbookError) {
    self.path = path
    self.format = format
    self.frames = frames
    let square = (Double(frames.count) * Double(format.height) / Double(format.width)).squareRoot()
    columns = max(min(Int(square.rounded(.up)), frames.count), 1)
    let (width, height) = (columns * format.width, (frames.count + columns - 1) / columns * format.height)
    try Limits.check(width: Double(width), height: Double(height), of: "a sheet of \(frames.count.counting("frame"))")
    sheet = PixelView(area: PixelRect(width: width, height: height))
  }

  package func encode(_ frame: Frame, after previous: Frame?) throws(FlipbookError) -> Writing {
    let corner = corner(ofFrame: frame.index)
    for (y, row) in frame.rows.enumerated() {
      (sheet.row(corner.y + y) + corner.x).update(from: row, count: frame.width)
    }
    withExtendedLifetime(frame) {}
    return { 0 }
  }

  package func finish(_ summary: inout RenderSummary) throws(FlipbookError) {
    let picture = try LibPNG.encode(rows: sheet.rows, width: sheet.area.width, hasAlpha: true)
    let index = Array((index.text() + "\n").utf8)
    try Files.write(Mark.marked(png: picture), creatingFolderFor: path, syncing: true)
    try Files.write(index, creatingFolderFor: Self.indexPath(of: path), syncing: true)
    summary.bytes = picture.count + index.count
  }

  private func corner(ofFrame index: Int) -> (x: Int, y: Int) {
    let (row, column) = (index - frames.lowerBound).quotientAndRemainder(dividingBy: columns)
    return (column * format.width, row * format.height)
  }

  private var index: JSON {
    let size: [(String, JSON)] = [("w", .whole(format.width)), ("h", .whole(format.height))]
    func box(_ x: Int, _ y: Int) -> JSON { .object([("x", .whole(x)), ("y", .whole(y))] + size) }
    let cells = frames.map { index in
      JSON.members([
        "filename": .string("\(Files.stem(of: path))-\(index)"),
        "frame": box(corner(ofFrame: index).x, corner(ofFrame: index).y),
        "rotated": .bool(false), "trimmed": .bool(false), "spriteSourceSize": box(0, 0), "sourceSize": .object(size),
        "duration": .number(1000 / format.fps),
      ])
    }
    let meta = JSON.members([
      "app": .string("flipbook"), "image": .string(Files.name(of: path)), "format": .string("RGBA8888"),
      "size": .members(["w": .whole(sheet.area.width), "h": .whole(sheet.area.height)]), "scale": .string("1"),
      "frameRate": .number(format.fps), "columns": .whole(columns),
    ])
    return .members(["meta": meta, "frames": .list(cells)])
  }
}
