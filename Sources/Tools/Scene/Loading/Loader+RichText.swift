import FlipbookGraphics
import FlipbookRenderTree
import FlipbookTypesetting

extension Loader {
  /// A list of strings, and of spans that have a look of their own.
  func richText(_ node: Node) throws -> RichText {
    var text = RichText()
    _ = try each(of: node.items ?? [node]) { item in
      guard item.isMap else { return text.append(try item.text("attributedText"), TextAttributes()) }
      let given = try fields(item, Grammar.span, what: "a span of text")
      var attributes = TextAttributes()
      attributes.fontNames = try given.value("font", fonts)
      attributes.fontSize = try given.read("fontSize", Node.positive)
      attributes.fontWeight = try given.value("fontWeight") {
        UIFont.Weight(name: try value($0, of: Property.fontWeight.definition.kind, "fontWeight").string) ?? .regular
      }
      attributes.isItalic = try given.read("italic", Node.flag)
      attributes.color = try given.value("textColor") { DynamicColor(try color($0, "textColor")) }
      attributes.backgroundColor = try given.value("backgroundColor") {
        DynamicColor(try color($0, "backgroundColor"))
      }
      attributes.kern = try given.read("kern", Node.number)
      attributes.baselineOffset = try given.read("baselineOffset", Node.number) ?? 0
      attributes.underline = try given.read("underline", Node.flag) == true ? .single : []
      attributes.strikethrough = try given.read("strikethrough", Node.flag) == true ? .single : []
      text.append(try given.required("text").text("text"), attributes)
    }
    return text
  }
}
