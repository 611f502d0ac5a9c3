import FlipbookGraphics
import FlipbookRenderTree
import FlipbookSupport

/// An element's properties at one moment. A value that cannot be read is a warning, and counts as not given, as it does
/// in a browser.
protocol Properties {
  var style: Style { get }
  subscript(name: String) -> String? { get }
  /// `complaint` follows the element's tag.
  func warn(_ complaint: String)
}

extension Properties {
  func read<Result>(_ name: String, _ parse: (String) -> Result?) -> Result? {
    guard let text = self[name], !["", "auto", "normal", "initial", "unset"].contains(text) else { return nil }
    let value = parse(text)
    if value == nil { warn(Style.complaint(of: text, for: name)) }
    return value
  }

  func length(_ name: String, _ axis: Axis) -> Double? { length(name, of: axis.extent(of: style.viewport)) }

  /// `whole` is what a percentage is of.
  func length(_ name: String, of whole: Double) -> Double? {
    read(name) { Length($0) }?.resolved(in: whole, fontSize: style.fontSize)
  }

  func lengths(_ name: String, _ axis: Axis) -> [Double]? {
    read(name) { text in
      if let numbers = [Double](svg: text == "none" ? "" : text) { return numbers }
      let words = text.wordsAndItems
      let lengths = words.compactMap {
        Length($0)?.resolved(in: axis.extent(of: style.viewport), fontSize: style.fontSize)
      }
      return lengths.count == words.count ? lengths : nil
    }
  }

  func point(_ x: String, _ y: String) -> Vector { Vector(length(x, .across) ?? 0, length(y, .down) ?? 0) }

  func number(_ name: String) -> Double? { read(name) { Quantity($0)?.number } }

  /// A number or a percentage, from 0 to 1.
  func fraction(_ name: String) -> Double? { read(name) { Quantity($0)?.share }?.clamped(to: 0...1) }

  func numbers(_ name: String) -> [Double]? { read(name) { [Double](svg: $0) } }

  var viewBox: Rect? {
    let box = numbers("viewBox").flatMap {
      $0.count == 4 ? Rect(origin: Vector($0[0], $0[1]), size: Vector($0[2], $0[3])) : nil
    }
    return box?.isEmpty == false ? box : nil
  }

  func color(_ name: String) -> Color? { read(name) { $0 == "none" ? .clear : color(spelled: $0) } }

  /// With the opacity that goes with it, as `stop-color` has `stop-opacity`.
  func color(_ name: String, fadedBy opacity: String) -> Color {
    let color = color(name) ?? style.black
    return color.withAlpha(color.alpha * (fraction(opacity) ?? 1))
  }

  func color(spelled text: String) -> Color? {
    text.lowercased() == "currentcolor" ? read("color") { Color(svg: $0) } ?? style.black : Color(svg: text)
  }

  /// As a layer's compositing filter, or `nil` for the normal one.
  func blendMode(_ property: String) -> String? {
    guard let given = self[property], !["normal", "initial", "unset"].contains(given) else { return nil }
    let isOfCSS =
      CompositingFilter.names.contains { $0.folded == given.folded + "blendmode" } || given == "plus-lighter"
    let name = CompositingFilter.names.first {
      isOfCSS && $0.folded == given.folded && !CompositingFilter.hasNoEffect($0)
    }
    if name == nil { warn("has the blend mode '\(given.prefix(40))', which iOS lacks, so it is drawn normally") }
    return name
  }

  var isVisible: Bool { self["visibility"] != "hidden" && self["visibility"] != "collapse" }

  /// Whether a viewport leaves alone what reaches out of it.
  var overflows: Bool { ["visible", "auto", "initial"].contains(self["overflow"]) }

  /// The properties that give it a border, as HTML's boxes have.
  var borders: [String] {
    style.names(startingWith: "border").filter { name in
      !name.hasSuffix("radius")
        && ["solid", "dashed", "dotted", "double"].contains { self[name]?.contains($0) == true }
    }
  }

  /// Warns of each property that is set to anything but `idle`, since it would change the picture.
  func warn(ofUndrawn names: [String], idle: Set<String> = ["none", "auto", "normal", "initial", "unset", "0", "0px"]) {
    for name in names {
      if let value = self[name], !idle.contains(value) { warn("has '\(name)', which is not drawn") }
    }
  }
}
