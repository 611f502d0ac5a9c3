import SwiftSyntax

/// The closure through which a selector reaches a member.
struct Thunk {
  private let head: String
  private let access: String

  init(target: String, isStatic: Bool, name: String) {
    head = "{ (_target: \(target)\(isStatic ? ".Type" : ""), _message) in"
    access = "_target.`\(name)`"
  }

  var getter: String { "\(head) \(access) }" }
  var setter: String { "\(head) \(access) = try _message.argument(0) }" }

  /// `types` and `result` pick among methods that have the same labels.
  func call(labels: [String], types: [String]?, result: String? = nil) -> String {
    let values = labels.indices.map { place in "_message.argument(\(place))" + (types.map { " as \($0[place])" } ?? "")
    }
    return
      "\(head) \(labels.isEmpty ? "" : "try ")\(access)\(argumentList(labels: labels, values: values))\(result.map { " as " + $0 } ?? "") }"
  }
}

extension FunctionSignatureSyntax {
  /// The parameters' types as a cast can have them, or `nil` if a message could not carry one of them.
  var plainTypes: [String]? {
    let types = parameters.map(\.type.oneLine)
    let isPlain = parameters.allSatisfy {
      $0.ellipsis == nil && !$0.type.is(AttributedTypeSyntax.self) && !$0.type.is(FunctionTypeSyntax.self)
    }
    return isPlain && !types.contains { $0.hasPrefix("some ") }
      ? types.map(\.withoutForcing) : nil
  }
}

/// Lists the file's `@objc` members, for selectors that are made from strings and for key-value coding.
///
/// Each list lies in an extension in the members' own file, where the private ones can be reached.
func listMethods(in file: SourceFile, of index: ModuleIndex) {
  let members = file.members.filter { member in
    (index.isObjC(member) || member.isOfNSObject || member.isManaged) && !member.attributes.restrictsUse
      && canBeExtended(member.group, of: index)
  }
  var calls = ""
  for (place, member) in members.enumerated() {
    let entries = thunks(for: member, selector: index.selector(of: member)).map { "ObjCMethod(\($0.quoted), \($1))" }
    guard !entries.isEmpty else { continue }
    let list = "_flipbookMethods\(file.number)_\(place)"
    file.append(
      "extension \(member.owner) { nonisolated fileprivate static var \(list): [ObjCMethod] { [\(entries.joined(separator: ", "))] } }",
      for: member.node)
    calls += member.node.guarding("  methods += \(member.owner).\(list)") + "\n"
  }
  for made in file.all(ClassDeclSyntax.self)
  where made.isNameable(outsideFile: false) && hasPlainInitializer(made, of: index) {
    let name = made.qualifiedName
    // The cast also succeeds for a subclass.
    let body = "{ (made: \(name).Type, _) in guard made == \(name).self else { \(throwingAbsent) }; return \(name)() }"
    calls += Syntax(made).guarding("  methods.append(ObjCMethod(\"new\", \(body)))") + "\n"
  }
  file.appendix += "func \(file.methodList)(_ methods: inout [ObjCMethod]) {\n\(calls)}\n"
}

/// Whether a view or a controller has an `init()` of the module's, declared or inherited.
private func hasPlainInitializer(_ made: ClassDeclSyntax, of index: ModuleIndex) -> Bool {
  let lineage = index.lineage(of: made.name.text)
  guard lineage.count > 1, lineage.last?.hasPrefix("UI") == true else { return false }
  for declared in [made] + lineage.dropFirst().compactMap({ index.classes[$0]?.first?.node }) {
    let initializers = declared.memberBlock.members.compactMap { $0.decl.as(InitializerDeclSyntax.self) }
    if let plain = initializers.first(where: { $0.signature.parameters.isEmpty }) {
      return plain.optionalMark == nil && plain.signature.effectSpecifiers == nil && !plain.attributes.restrictsUse
        && !plain.modifiers.has("private", "fileprivate")
    }
    if initializers.contains(where: { !$0.modifiers.has("convenience") }) { return false }
  }
  return false
}

extension SourceFile {
  /// The function that adds the file's methods to a list.
  var methodList: String { "_flipbookMethods\(number)" }
}

/// The types of `@NSManaged` properties that an animation can start from before they are set.
private let typesWithZero: Set = [
  "CGFloat", "Float", "Double", "TimeInterval", "CFTimeInterval", "Int", "CGPoint", "CGSize", "CGRect",
]

private func thunks(for member: Member, selector: String) -> [(selector: String, body: String)] {
  let thunk = Thunk(target: member.owner, isStatic: member.isStatic, name: member.name)
  switch member.kind {
  case .method(let method):
    guard let types = method.signature.plainTypes, method.signature.effectSpecifiers == nil,
      method.genericParameterClause == nil,
      case .identifier = method.name.tokenKind
    else { return [] }
    let name = member.name == "forwardingTarget" ? "forwardingTargetForSelector:" : selector
    let result = method.signature.returnClause?.type.oneLine.withoutForcing ?? "Void"
    let call = thunk.call(
      labels: method.signature.labels, types: types, result: result.contains(/\b(Self|some)\b/) ? nil : result)
    return [name, member.swiftNameForUIKit].compactMap { $0.map { ($0, call) } }
  case .property(_, let binding) where member.isManaged:
    let type = binding.typeAnnotation?.type.oneLine ?? ""
    guard typesWithZero.contains(type) else { return [] }
    return [("zeroOf:" + member.name, "{ (_: \(member.owner), _) in \(type)() }")]
  case .property(let variable, let binding):
    guard binding.accessors.allSatisfy({ $0.effectSpecifiers == nil }) else { return [] }
    let isSettable = variable.bindingSpecifier.text == "var" && binding.isSettable
    return [(selector, thunk.getter)]
      + (isSettable ? [("set\(selector.capitalizedFirst):", thunk.setter)] : [])
  }
}

/// Whether the type is a class that can be named at the end of the file.
private func canBeExtended(_ group: any DeclGroupSyntax, of index: ModuleIndex) -> Bool {
  guard !group.attributes.restrictsUse, group.genericWhereClause == nil else { return false }
  let declarations = group.as(ClassDeclSyntax.self).map { [$0] } ?? index.declarations(of: group).map(\.node)
  guard !declarations.isEmpty else {
    return group.is(ExtensionDeclSyntax.self) && !index.typeNames.contains(group.qualifiedName.simpleName)
  }
  return declarations.allSatisfy { $0.isNameable(outsideFile: false) }
}

extension DeclGroupSyntax {
  /// Whether the type can be named from the top of a file, with no generic arguments.
  func isNameable(outsideFile: Bool) -> Bool {
    let groups = [self] + ancestors.compactMap { $0.asProtocol((any DeclGroupSyntax).self) }
    return !ancestors.contains {
      $0.is(CodeBlockSyntax.self) || $0.is(ClosureExprSyntax.self) || $0.is(AccessorBlockSyntax.self)
    }
      && groups.allSatisfy { group in
        let isHidden =
          outsideFile
          ? group.modifiers.has("private", "fileprivate")
          : group.modifiers.has("private") && group.enclosingGroup != nil
        return !isHidden && !group.attributes.restrictsUse
          && Syntax(group).asProtocol((any WithGenericParametersSyntax).self)?.genericParameterClause == nil
      }
  }
}
