import SwiftSyntax

// Without Objective-C, only what is in a class itself can override or be overridden. Moving a member there would cut it
// off from the private names of its own file. So its body stays where it is under another name, and the class gets a
// member of the old name that calls it. `super` means the same in both places.

/// Deals with the members of the file's extensions that override, or are overridden.
func forwardOverrides(in file: SourceFile, of index: ModuleIndex) {
  for member in file.members where member.group.is(ExtensionDeclSyntax.self) && !member.isOfNSObject {
    guard member.modifiers.has("override") || isOverridden(member, in: index) else { continue }
    place(member.node, in: member.group, of: file, index) { Forwarder(member: member, file: file).make() }
  }
  for initializer in file.all(InitializerDeclSyntax.self) where initializer.modifiers.has("override", "required") {
    guard let group = initializer.enclosingGroup, group.is(ExtensionDeclSyntax.self) else { continue }
    place(Syntax(initializer), in: group, of: file, index) {
      defer { file.replace(initializer, with: "") }
      return file.text[initializer.textRange]
    }
  }
}

private func isOverridden(_ member: Member, in index: ModuleIndex) -> Bool {
  let owner = member.owner.simpleName
  return index.classes[owner] != nil
    && index.members[member.name]?.contains {
      $0.modifiers.has("override") && $0.labels == member.labels
        && index.lineage(of: $0.owner).dropFirst().contains(owner)
    } == true
}

private func place(
  _ node: Syntax, in group: any DeclGroupSyntax, of file: SourceFile, _ index: ModuleIndex, code: () -> String
) {
  let classes = index.declarations(of: group)
  guard !classes.isEmpty else {
    return file.report(
      .error, at: node,
      "an override in an extension of \(group.qualifiedName), which is not one of these sources' classes, needs Objective-C; "
        + "put it in a subclass, or exclude this file in ios-sources.json")
  }
  let lines = node.guarding(code())
  for owner in classes {
    owner.file.insert(lines: lines, from: node, in: file, before: owner.node.memberBlock.rightBrace)
  }
}

private struct Forwarder {
  let member: Member
  let file: SourceFile

  /// With the class in it, since a subclass may have one too.
  private var hiddenName: String { "_\(member.owner.simpleName)_\(member.name)" }

  /// Renames the member, and returns the one for its class.
  func make() -> String {
    let inherited =
      member.group.modifiers.has("public")
      && !member.modifiers.has("public", "open", "internal", "private", "fileprivate")
    let head =
      member.attributes.portable + (inherited ? "public " : "") + member.modifiers.map { $0.oneLine + " " }.joined()
    switch member.kind {
    case .method(let method):
      replaceHead(upTo: method.name, with: "\(member.attributes.portable)\(hiddenModifiers)func \(hiddenName)")
      let (parameters, arguments) = method.signature.forwarding
      let effects = method.signature.effectSpecifiers
      let marks = (effects?.throwsClause == nil ? "" : "try ") + (effects?.asyncSpecifier == nil ? "" : "await ")
      let tail = [effects?.oneLine, method.signature.returnClause?.oneLine].compactMap(\.self).joined(separator: " ")
      return "\(head)func \(method.name.text)\(parameters) \(tail) { \(marks)\(hiddenName)\(arguments) }"
    case .property(_, let binding):
      let type = binding.typeAnnotation?.type.oneLine ?? ""
      return "\(head)var \(binding.pattern.oneLine): \(type) { \(accessors(for: binding, type: type)) }"
    }
  }

  private var hiddenModifiers: String {
    (member.group.modifiers.has("private", "fileprivate") ? "internal " : "")
      + (member.modifiers.has("nonisolated") ? "nonisolated " : "")
      + (member.isStatic ? "static " : "")
  }

  private func accessors(for binding: PatternBindingSyntax, type: String) -> String {
    let observers = binding.accessors.filter { $0.accessorSpecifier.text.hasSuffix("Set") }
    guard !observers.isEmpty, let block = binding.accessorBlock else {
      replaceHead(upTo: binding.pattern, with: "\(hiddenModifiers)var \(hiddenName)")
      return "get { \(hiddenName) }" + (binding.isSettable ? " set { \(hiddenName) = newValue }" : "")
    }
    // Each observer becomes a method.
    replaceHead(upTo: block.leftBrace, with: "")
    file.replace(block.rightBrace, with: "")
    return observers.map { observer in
      let kind = observer.accessorSpecifier.text
      let value = kind == "didSet" ? "oldValue" : "newValue"
      let head = observer.textRange.lowerBound..<(observer.body?.textRange.lowerBound ?? observer.textRange.upperBound)
      file.replace(
        head,
        with: "\(hiddenModifiers)func \(hiddenName)_\(kind)(_ \(observer.parameters?.name.text ?? value): \(type)) ")
      file.insert(";", at: observer.textRange.upperBound)
      return "\(kind) { \(hiddenName)_\(kind)(\(value)) }"
    }.joined(separator: " ")
  }

  private func replaceHead(upTo last: some SyntaxProtocol, with text: String) {
    file.replace(member.node.textRange.lowerBound..<last.textRange.upperBound, with: text)
  }
}
