import FlipbookRenderTree

extension Grammar {
  private static let recordName = Key("name", of: .text, "What key paths call it")

  private static let filterType = Key("type", of: .option(FilterType.offered.map(\.rawValue)), "The kind of filter")

  static func filter(ofType type: FilterType) -> Form { Form([filterType, recordName] + type.fields.map(Key.init)) }

  static let cell = Form(
    [recordName, Key("path", of: .path, "A shape to show in place of an image; `color` fills it")]
      + Record.Field.ofCells.map(Key.init))

  static let span = Form([
    Key("text", of: .text, "The text"),
    Key("font", of: .font, "A font, or a list of it and its fallbacks"),
    Key("fontSize", of: .number, "In points"),
    Key("fontWeight", of: Property.fontWeight.definition.kind, "The face's weight"),
    Key("italic", of: .bool, "Whether the family's italic face is used"),
    Key("textColor", .value(.color), "The text's colour", or: "foregroundColor"),
    Key("backgroundColor", of: .color, "Fills the line behind the text"),
    Key("kern", of: .number, "Points added after each character"),
    Key("underline", of: .bool, "Whether a line runs under the text"),
    Key("strikethrough", of: .bool, "Whether a line runs through the text"),
    Key("baselineOffset", of: .number, "Points by which the text is raised"),
  ])
}

extension Grammar.Key {
  fileprivate init(_ field: Record.Field) { self.init(field.name, of: field.kind, field.summary) }
}
