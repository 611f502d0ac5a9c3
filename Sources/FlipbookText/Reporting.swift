extension UILabel: @MainActor ValueReporting {
  package var reportedValues: [(String, Value)] {
    [
      ("text", Value(any: text)), ("textColor", .color(resolve(textColor ?? .label).color)), ("font", Value(any: font)),
      ("textAlignment", .string("\(textAlignment)")), ("numberOfLines", .number(Double(numberOfLines))),
      ("lineBreakMode", .string("\(lineBreakMode)")),
    ]
  }
}

extension UIFont: ValueDescribing {
  package var stableDescription: String { "\(self) weight \(weight.number)\(isItalic ? " italic" : "")" }
}
