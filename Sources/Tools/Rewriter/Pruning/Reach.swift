import SwiftSyntax

/// The declarations that some others need, going by names.
///
/// A member is needed once its type is, and its name has been used anywhere. That takes in too much, which only costs
/// time. Taking in too little would be a compiler's error, except for what is called with no use of its name: those
/// members are needed with their types.
struct Reach {
  private let outline: Outline
  private var needed: Set<ObjectIdentifier> = []
  private var usedNames: Set<String> = []
  private var waiting: [Declaration] = []

  /// Members that the language and Apple's protocols call.
  private static let calledByOthers = Set(
    """
    CodingKeys wrappedValue projectedValue callAsFunction appendInterpolation appendLiteral buildBlock buildOptional buildEither \
    buildArray buildExpression buildFinalResult buildLimitedAvailability buildPartialBlock hash hashValue id rawValue allCases encode description \
    debugDescription errorDescription failureReason recoverySuggestion stringValue intValue body previews objectWillChange copy observeValue \
    forwardingTarget responds
    """.split(separator: " ").map(String.init))
  /// Types that have no other requirements than those, and than the methods of UIKit's delegates.
  private nonisolated(unsafe) static let knownParents =
    /Equatable|Hashable|Comparable|Identifiable|(De|En)?[Cc]odable|CodingKey|Sendable|(Localized)?Error|CaseIterable|RawRepresentable|OptionSet|Custom(Debug)?StringConvertible|AnyObject|class|String|U?Int\d*|Double|CGFloat|NS(Object(Protocol)?|Copying)|View|PreviewProvider|ObservableObject|(UI|CA)\w*(View|Controller|Cell|Layer|Label|Button|Control|Field|Bar|Window|Item|Layout|Recognizer)|UI(Table|Collection|Scroll)View(Delegate|DataSource)/

  /// `names` are used from outside the app, by its tests.
  init(from roots: [Declaration], names: Set<String>, in outline: Outline) {
    self.outline = outline
    for group in outline.all where group.kind == .extension && outline.types(named: group.typeName ?? "").isEmpty {
      open(group)
    }
    for declaration in outline.all where declaration.kind == .unnamed && declaration.group == nil { need(declaration) }
    for root in roots { sequence(first: root, next: \.group).forEach { need($0) } }
    names.forEach { use($0) }
    while let declaration = waiting.popLast() { follow(declaration) }
  }

  func contains(_ declaration: Declaration) -> Bool { needed.contains(ObjectIdentifier(declaration)) }

  /// The groups whose members are needed as soon as their names are used.
  private var opened: Set<ObjectIdentifier> = []

  private mutating func need(_ declaration: Declaration) {
    if !declaration.isReplaced, needed.insert(ObjectIdentifier(declaration)).inserted { waiting.append(declaration) }
  }

  private mutating func use(_ name: String) {
    guard usedNames.insert(name).inserted else { return }
    for declaration in outline.named[name] ?? []
    where declaration.group.map({ opened.contains(ObjectIdentifier($0)) }) ?? true { need(declaration) }
    // What an extension of another's type has beside its named members.
    for group in outline.groups[name] ?? [] where opened.contains(ObjectIdentifier(group)) {
      needUnnamedMembers(of: group)
    }
    if name.hasPrefix("_") { use(String(name.dropFirst())) }
  }

  private mutating func follow(_ declaration: Declaration) {
    guard declaration.state != .removed else { return }
    declaration.group.map { need($0) }
    for token in declaration.mentions.header + (declaration.state == .whole ? declaration.mentions.body : []) {
      use(token.usedName)
    }
    if declaration.isRequirement { declaration.names.forEach { use($0) } }
    guard declaration.kind == .type, let name = declaration.typeName else { return }
    use(name)
    for group in outline.groups[name] ?? [] where group.kind == .extension || group === declaration { open(group) }
  }

  private mutating func open(_ group: Declaration) {
    guard group.state != .removed, opened.insert(ObjectIdentifier(group)).inserted else { return }
    for member in group.members
    where member.kind != .initializer && member.kind != .conformance && member.names.contains(where: usedNames.contains)
    { need(member) }
    // A value such as a string is often made with no use of its type's name.
    if usedNames.contains(group.typeName ?? "") || !group.isOfFramework { needUnnamedMembers(of: group) }
  }

  private mutating func needUnnamedMembers(of group: Declaration) {
    let hasUnknownRequirements = outline.ancestors(of: group.typeName ?? "").contains {
      outline.named[$0] == nil && $0.wholeMatch(of: Self.knownParents) == nil
    }
    for member in group.members where isCalledUnnamed(member) || hasUnknownRequirements && !member.isPrivate {
      need(member)
    }
  }

  private func isCalledUnnamed(_ member: Declaration) -> Bool {
    switch member.kind {
    case .conformance, .initializer, .unnamed, .enumCase, .alias: return true
    case .preview: return false
    case .variable where member.isStored && !member.isStatic && !member.modifiers.has("lazy"): return true
    default: break
    }
    let overridesApple =
      member.modifiers.has("override") && !member.names.contains(where: isIntroducedByApp(for: member))
    return overridesApple || member.names.contains(where: Self.calledByOthers.contains)
      || Member.all(in: member.node).contains { $0.isMarkedObjC || $0.isOfUIKitDelegate }
  }

  /// Whether a superclass in the app is the first to have a member of that name.
  private func isIntroducedByApp(for member: Declaration) -> (String) -> Bool {
    let ancestors = outline.ancestors(of: member.group?.typeName ?? "").filter {
      outline.types(named: $0).contains { $0.node.is(ClassDeclSyntax.self) }
    }
    return { name in
      outline.named[name, default: []].contains {
        !$0.modifiers.has("override") && $0.signature?.labels == member.signature?.labels
          && ancestors.contains($0.group?.typeName ?? "")
          && !Member.all(in: $0.node).contains(where: \.isOfUIKitDelegate)
      }
    }
  }
}

extension Declaration {
  /// Whether a group's type has a prefix as Apple's frameworks do. Any use of such a type is likely to name it.
  fileprivate var isOfFramework: Bool { typeName?.prefix(2).allSatisfy(\.isUppercase) == true }
}
