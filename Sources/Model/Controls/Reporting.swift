import FlipbookAnimation
import FlipbookGraphics
import FlipbookRenderTree
import FlipbookRuntime
import FlipbookTypesetting
import FlipbookViews
import Foundation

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

extension NSAttributedString: ValueDescribing {
  package var stableDescription: String { RichText(self).stableDescription }
}

extension UILabel: MethodListing {
  package var listedMethods: [ObjCMethod] { Self.labelMethods }

  private static let labelMethods: [ObjCMethod] =
    viewMethods
    + [
      ObjCMethod.property("text", \UILabel.text), ObjCMethod.property("attributedText", \UILabel.attributedText),
      ObjCMethod.property("font", \UILabel.font), ObjCMethod.property("textColor", \UILabel.textColor),
      ObjCMethod.property("textAlignment", \UILabel.textAlignment),
      ObjCMethod.property("numberOfLines", \UILabel.numberOfLines),
      ObjCMethod.property("lineBreakMode", \UILabel.lineBreakMode),
      ObjCMethod.property("isEnabled", \UILabel.isEnabled),
      ObjCMethod.property("isHighlighted", \UILabel.isHighlighted),
      ObjCMethod.property("highlightedTextColor", \UILabel.highlightedTextColor),
      ObjCMethod.property("shadowColor", \UILabel.shadowColor),
      ObjCMethod.property("shadowOffset", \UILabel.shadowOffset),
      ObjCMethod.property("adjustsFontSizeToFitWidth", \UILabel.adjustsFontSizeToFitWidth),
      ObjCMethod.property("minimumScaleFactor", \UILabel.minimumScaleFactor),
      ObjCMethod.property("baselineAdjustment", \UILabel.baselineAdjustment),
      ObjCMethod.property("preferredMaxLayoutWidth", \UILabel.preferredMaxLayoutWidth),
    ].joined()
}
