import SwiftSyntax

private let objCAttributes: Set = [
  "objc", "objcMembers", "nonobjc", "IBAction", "IBOutlet", "IBInspectable", "IBDesignable", "IBSegueAction",
  "GKInspectable", "NSManaged",
]

/// Takes away `@objc` and its kin, and makes up for what they did.
func rewriteAttributes(in file: SourceFile, of index: ModuleIndex) {
  for attribute in file.all(AttributeSyntax.self) where objCAttributes.contains(attribute.attributeName.oneLine) {
    file.replace(attribute, with: "")
  }
  for declared in file.all(ProtocolDeclSyntax.self)
  where declared.attributes.named("objc") != nil && declared.inheritanceClause == nil {
    file.insert(": AnyObject", at: declared.name.textRange.upperBound)
  }
  for member in file.members {
    if member.isManaged { addAccessors(to: member, in: file) }
    if member.modifiers.has("dynamic"), index.isObjC(member) { announceChanges(of: member, in: file) }
    // Here these are not methods of `NSObject`, so the first class to have one overrides nothing.
    let isOfNib = member.name == "awakeFromNib" && index.lineage(of: member.owner).last == "NSObject"
    guard member.isOfNSObject || isOfNib, let keyword = member.modifiers.first(where: { $0.name.text == "override" })
    else {
      continue
    }
    let above = index.lineage(of: member.owner).dropFirst()
    if index.members[member.name]?.contains(where: { above.contains($0.owner.simpleName) }) != true {
      file.replace(keyword, with: "")
    }
  }
}

extension AttributeListSyntax {
  /// Those that Linux has too, with a space after each.
  var portable: String {
    compactMap { $0.as(AttributeSyntax.self) }.filter { !objCAttributes.contains($0.attributeName.oneLine) }.map {
      $0.oneLine + " "
    }.joined()
  }
}

extension Member {
  /// Whether it is one of the methods by which a proxy passes messages on, or an observer hears of a change.
  var isOfNSObject: Bool {
    name == "forwardingTarget" && labels == ["for"] || name == "responds" && labels == ["to"] || name == "observeValue"
  }
}

private func addAccessors(to member: Member, in file: SourceFile) {
  guard case .property(let variable, let binding) = member.kind, variable.bindings.count == 1,
    binding.typeAnnotation != nil
  else {
    return file.report(
      .error, at: member.node, "@NSManaged works on a layer's properties; declare each on its own, with its type")
  }
  let isWeak = member.modifiers.has("weak", "unowned")
  let key = member.name.quoted
  file.insert(
    " { get { _managedValue(\(key)) } set { _setManagedValue(newValue, \(key), isWeak: \(isWeak)) } }",
    at: binding.textRange.upperBound)
}

/// Has a stored property tell its key-value observers at once. They would otherwise hear before the turn ends.
private func announceChanges(of member: Member, in file: SourceFile) {
  guard case .property(let variable, let binding) = member.kind, variable.bindingSpecifier.text == "var",
    variable.bindings.count == 1,
    binding.isStored, !member.isStatic, !member.isManaged, !member.modifiers.has("lazy")
  else { return }
  let call = "_flipbookDidChange(self)"
  guard let block = binding.accessorBlock else {
    return file.insert(" { didSet { \(call) } }", at: binding.textRange.upperBound)
  }
  if let body = binding.accessors.first(where: { $0.accessorSpecifier.text == "didSet" })?.body {
    file.insert(" defer { \(call) };", at: body.leftBrace.textRange.upperBound)
  } else {
    file.insert(" didSet { \(call) } ", at: block.rightBrace.textRange.lowerBound)
  }
}
