import FlipbookGraphics
import FlipbookImport
import FlipbookSupport

/// An element with the style that it has at one of its uses. A value that cannot be read is a warning, and counts as
/// not given, as it does in a browser.
struct Styled {
  let element: Element
  var style: Style
  let job: ImportJob

  subscript(name: String) -> String? { style[name] }

  func warn(_ complaint: String) { job.warn(at: element.place, "\(element.tag) \(complaint)") }

  /// Properties of text that would change the picture, each with the values that do not.
  private static let unread: [String: [String]] = [
    "text-decoration": ["none"], "text-decoration-line": ["none"], "rotate": ["0", "none"], "textLength": [],
    "word-spacing": ["0", "0px", "normal"], "baseline-shift": ["0", "baseline"], "text-transform": ["none"],
    "writing-mode": ["lr", "lr-tb", "horizontal-tb"], "direction": ["ltr"],
  ]

  func warnOfUnreadProperties() {
    for (name, idle) in Self.unread.sorted(by: { $0.key < $1.key }) {
      if let value = style[name], !idle.contains(value) { warn("has '\(name)', which is not drawn") }
    }
  }

  func read<Result>(_ name: String, _ parse: (String) -> Result?) -> Result? {
    guard let text = style[name], !["", "auto", "normal", "initial", "unset"].contains(text) else { return nil }
    let value = parse(text)
    if value == nil { warn("has '\(text.prefix(40))' for '\(name)', which cannot be read and is left out") }
    return value
  }

  func length(_ name: String, _ axis: Axis) -> Double? {
    read(name) { Length($0) }?.resolved(in: axis.extent(of: style.viewport), fontSize: style.fontSize)
  }

  func point(_ x: String, _ y: String) -> Vector { Vector(length(x, .across) ?? 0, length(y, .down) ?? 0) }

  /// A number or a percentage, from 0 to 1.
  func fraction(_ name: String) -> Double? { read(name) { Length($0) }?.resolved(in: 1).clamped(to: 0...1) }

  func numbers(_ name: String) -> [Double]? { read(name) { [Double](svg: $0) } }

  func transform(_ name: String) -> Projection { read(name) { Projection(svg: $0) } ?? .identity }

  var viewBox: Rect? {
    let box = numbers("viewBox").flatMap {
      $0.count == 4 ? Rect(origin: Vector($0[0], $0[1]), size: Vector($0[2], $0[3])) : nil
    }
    return box?.isEmpty == false ? box : nil
  }

  func color(_ name: String) -> Color? { read(name, color(spelled:)) }

  func color(spelled text: String) -> Color? {
    text.lowercased() == "currentcolor" ? read("color") { Color(svg: $0) } ?? .black : Color(svg: text)
  }

  /// The rectangle of `x`, `y`, `width` and `height`: in user units, or as fractions of `box` if that is given.
  func region(in box: Rect?, or usual: Rect) -> Rect {
    let whole = box == nil ? style.viewport : .one
    func side(_ name: String, _ axis: Int, or usual: Double) -> Double {
      read(name) { Length($0) }?.resolved(in: whole[axis], fontSize: style.fontSize) ?? usual * whole[axis]
    }
    let rect = Rect(
      origin: Vector(side("x", 0, or: usual.origin.x), side("y", 1, or: usual.origin.y)),
      size: Vector(side("width", 0, or: usual.size.x), side("height", 1, or: usual.size.y)))
    return box?.part(rect) ?? rect
  }
}
