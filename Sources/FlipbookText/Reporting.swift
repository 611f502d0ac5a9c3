extension UILabel: @MainActor ValueReporting {
  package var reportedValues: [(String, Value)] {
    [
      ("text", Value(any: text)), ("textColor", .color(resolve(textColor ?? .label).color)), ("font", Value(any: font)),
      ("textAlignment", .string("\(textAlignment)")), ("numberOfLines", .number(Double(numberOfLines))),
      ("lineBreakMode", .string("\(lineBreakMode)")),
    ]
      + [("attributedText", Value(any: richText)), ("kern", .number(kern)), ("lineHeight", .number(lineHeight))].filter
    { $1 != .none && $1 != .number(0) }
  }
}

extension UIFont: ValueDescribing {
  package var stableDescription: String { "\(self) weight \(weight.number)\(isItalic ? " italic" : "")" }
}

extension NSAttributedString: ValueDescribing {
  package var stableDescription: String { RichText(self).stableDescription }
}
