import FlipbookTypesetting
import FlipbookViews
import Foundation

extension AttributeScopes {
  /// The attributes that an `AttributedString` has for UIKit.
  public struct UIKitAttributes: AttributeScope {
    /// The key of a font.
    public enum FontAttribute: AttributedStringKey {
      public typealias Value = UIFont
      public static let name = "NSFont"
    }

    /// The key of the text's colour.
    public enum ForegroundColorAttribute: AttributedStringKey {
      public typealias Value = UIColor
      public static let name = "NSColor"
    }

    /// The font.
    public let font: FontAttribute
    /// The text's colour.
    public let foregroundColor: ForegroundColorAttribute
  }

  /// The scope of those attributes.
  public var uiKit: UIKitAttributes.Type { UIKitAttributes.self }
}

extension AttributeDynamicLookup {
  /// Lets them be written as members, as in `title.font`.
  public subscript<Key: AttributedStringKey>(dynamicMember keyPath: KeyPath<AttributeScopes.UIKitAttributes, Key>)
    -> Key
  { self[Key.self] }
}

extension AttributeContainer {
  /// Takes the font and the colour from a dictionary of attributes.
  public init(_ dictionary: [NSAttributedString.Key: Any]) {
    self.init()
    self.font = dictionary[.font] as? UIFont
    self.foregroundColor = dictionary[.foregroundColor] as? UIColor
  }

  var dictionary: [NSAttributedString.Key: Any] {
    let attributes: [NSAttributedString.Key: Any?] = [.font: self.font, .foregroundColor: self.foregroundColor]
    return attributes.compactMapValues(\.self)
  }
}
