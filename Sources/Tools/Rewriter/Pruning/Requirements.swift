import SwiftSyntax

// Apple's protocols are not among the sources, so which members meet their requirements must be told from names.

/// The members that the language calls, and that the protocols below require.
private let requiredNames = Set(
  """
  CodingKeys wrappedValue projectedValue callAsFunction appendInterpolation appendLiteral buildBlock buildOptional \
  buildEither buildArray buildExpression buildFinalResult buildLimitedAvailability buildPartialBlock hash hashValue id \
  rawValue allCases encode description debugDescription errorDescription failureReason recoverySuggestion stringValue \
  intValue body previews objectWillChange copy observeValue forwardingTarget responds
  """.split(separator: " ").map(String.init))

/// Protocols that only the code which names them can tell a type to have, so that the loss of one is an error there.
let plainProtocols: Set = [
  "Equatable", "Hashable", "Comparable", "Identifiable", "Codable", "Decodable", "Encodable", "Sendable",
  "CaseIterable", "RawRepresentable",
]

/// What else a type may inherit from, and have no other requirements than those and the methods of UIKit's delegates.
private let knownParents: Set = plainProtocols.union([
  "CodingKey", "Error", "LocalizedError", "OptionSet", "CustomStringConvertible", "CustomDebugStringConvertible",
  "AnyObject", "class",
  "String", "Int", "UInt", "Double", "CGFloat", "NSObject", "NSObjectProtocol", "NSCopying", "View", "PreviewProvider",
  "ObservableObject",
  "UIScrollViewDelegate", "UITableViewDelegate", "UITableViewDataSource", "UICollectionViewDelegate",
  "UICollectionViewDataSource",
])

/// How the names of UIKit's classes end.
private let classEndings = [
  "View", "Controller", "Cell", "Layer", "Label", "Button", "Control", "Field", "Bar", "Window", "Item", "Layout",
  "Recognizer",
]

extension Outline {
  /// Whether a type adopts a protocol of Apple's whose requirements are not known here.
  func hasUnknownRequirements(_ name: String) -> Bool {
    ancestors(of: name).contains { parent in
      let isClass = (parent.hasPrefix("UI") || parent.hasPrefix("CA")) && classEndings.contains(where: parent.hasSuffix)
      return !declaresAtTop(parent) && !knownParents.contains(parent) && !isClass
    }
  }
}

extension Declaration {
  /// Whether Apple's code or a selector may call it. `amongUnknown` is whether its type has requirements that are not known.
  func mayBeRequired(amongUnknown: Bool) -> Bool {
    amongUnknown && !modifiers.has("private") || names.contains(where: requiredNames.contains)
      || Member.all(in: node).contains { $0.isMarkedObjC || $0.isOfUIKitDelegate }
  }
}
