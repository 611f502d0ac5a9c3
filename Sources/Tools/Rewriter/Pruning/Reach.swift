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

  /// `names` are used from outside the app, by its tests.
  init(from roots: [Declaration], names: Set<String>, in outline: Outline) {
    self.outline = outline
    for group in outline.all where group.kind == .extension && outline.types(named: group.typeName ?? "").isEmpty {
      open(group)
    }
    for declaration in outline.all where declaration.kind == .unnamed && declaration.group == nil { need(declaration) }
    for root in roots.flatMap({ sequence(first: $0, next: \.group) }) { need(root) }
    for name in names { use(name) }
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
    if declaration.isRequirement { for name in declaration.names { use(name) } }
    guard declaration.kind == .type, let name = declaration.typeName else { return }
    use(name)
    for group in outline.groups[name] ?? [] where group.kind == .extension || group === declaration { open(group) }
  }

  private mutating func open(_ group: Declaration) {
    guard group.state != .removed, opened.insert(ObjectIdentifier(group)).inserted else { return }
    for member in group.members
    where member.kind != .initializer && member.kind != .conformance && member.names.contains(where: usedNames.contains)
    { need(member) }
    // An operator, and a conformance that a cast looks for, are used with no name at all.
    for member in group.members where [.unnamed, .conformance].contains(member.kind) { need(member) }
    // A value such as a string is often made with no use of its type's name.
    if usedNames.contains(group.typeName ?? "") || !group.isOfFramework || group.members.first?.kind == .conformance {
      needUnnamedMembers(of: group)
    }
  }

  private mutating func needUnnamedMembers(of group: Declaration) {
    let amongUnknown = outline.hasUnknownRequirements(group.typeName ?? "")
    for member in group.members
    where member.kind != .preview && (isCalledUnnamed(member) || member.mayBeRequired(amongUnknown: amongUnknown)) {
      need(member)
    }
  }

  private func isCalledUnnamed(_ member: Declaration) -> Bool {
    switch member.kind {
    case .conformance, .initializer, .unnamed, .enumCase, .alias: true
    case .variable where member.isStored && !member.isStatic && !member.modifiers.has("lazy"): true
    default: member.modifiers.has("override") && !member.names.contains(where: isIntroducedByApp(for: member))
    }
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
