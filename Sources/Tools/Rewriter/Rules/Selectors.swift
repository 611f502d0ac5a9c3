import SwiftSyntax

/// Turns `#selector` into a `Selector` with the call written out, so that the compiler still checks it, and `#keyPath`
/// into a string.
func rewriteSelectors(in file: SourceFile, of index: ModuleIndex) {
  for node in file.all(MacroExpansionExprSyntax.self).map(Syntax.init) {
    guard let macro = node.asProtocol((any FreestandingMacroExpansionSyntax).self), let argument = macro.arguments.first
    else { continue }
    if macro.macroName.text == "keyPath" { file.replace(node, with: keyPath(argument.expression, of: index).quoted) }
    guard macro.macroName.text == "selector" else { continue }
    if let reference = MethodReference(argument.expression) {
      file.replace(node, with: reference.selector(accessor: argument.label?.text, at: node, of: index))
    } else {
      file.report(.error, at: node, "this #selector cannot be turned; write it as #selector(Class.method(_:))")
    }
  }
}

/// Objective-C knows Apple's `isHidden` as `hidden`, and the user's own properties by their Swift names.
private func keyPath(_ expression: ExprSyntax, of index: ModuleIndex) -> String {
  let names = expression.oneLine.bare.split(separator: ".").map(String.init).drop {
    $0 == "self" || $0.first?.isUppercase == true
  }
  return names.map { name in
    let isOwn = index.members[name]?.contains { !$0.modifiers.has("override") } == true
    guard !isOwn, name.hasPrefix("is"), name.dropFirst(2).first?.isUppercase == true else { return name }
    return name.dropFirst(2).prefix(1).lowercased() + name.dropFirst(3)
  }.joined(separator: ".")
}

/// What a `#selector` names.
private struct MethodReference {
  /// What comes before the dot.
  let base: String?
  let name: String
  let labels: [String]?
  /// From `as (A, B) -> Void`, which picks one of several methods.
  var types: [String]?

  init?(_ expression: ExprSyntax) {
    if let parts = expression.as(SequenceExprSyntax.self)?.elements, let first = parts.first, let last = parts.last {
      self.init(first)
      var function = last.as(TypeExprSyntax.self)?.type.as(FunctionTypeSyntax.self)
      if let method = function?.returnClause.type.as(FunctionTypeSyntax.self) { function = method }
      types = function?.parameters.map(\.type.oneLine)
    } else if let inner = expression.as(TupleExprSyntax.self)?.elements.first {
      self.init(inner.expression)
    } else if let access = expression.as(MemberAccessExprSyntax.self) {
      self.init(access.declName, base: access.base?.oneLine)
    } else if let reference = expression.as(DeclReferenceExprSyntax.self) {
      self.init(reference, base: nil)
    } else {
      return nil
    }
  }

  private init(_ reference: DeclReferenceExprSyntax, base: String?) {
    self.base = ["self", "Self", "super", "type(of: self)"].contains(base) ? nil : base
    name = reference.baseName.text.bare
    labels = reference.argumentNames?.arguments.map(\.name.text.bare)
  }

  func selector(accessor: String?, at node: Syntax, of index: ModuleIndex) -> String {
    var owner = base ?? node.enclosingGroup?.qualifiedName
    if base?.simpleName.first?.isUppercase == false { owner = nil }
    let member = declaration(in: owner, isProperty: accessor != nil, of: index)
    let labels = member?.labels ?? labels ?? types?.map { _ in "_" } ?? []
    let selector =
      accessor == "setter"
      ? "set\(name.capitalizedFirst):" : member.map(index.selector) ?? Member.selector(name, labels: labels)
    let type = index.typeNames.contains("Selector") ? "UIKit.Selector" : "Selector"
    // An object's class is not known, and a protocol's method may be optional. The module's list of methods has both.
    guard let owner = owner ?? member?.owner, member?.isRequirement != true else {
      return "\(type)(\(selector.quoted))"
    }
    // A property that holds a closure is called just as a method is.
    let isOverloaded = index.members[name]?.count { $0.labels ?? labels == labels } ?? 0 > 1
    let thunk = Thunk(target: owner, isStatic: member?.isStatic == true, name: name)
    let body =
      switch accessor {
      case "getter": thunk.getter
      case "setter": thunk.setter
      default: thunk.call(labels: labels, types: types ?? (isOverloaded ? member?.method?.signature.plainTypes : nil))
      }
    return "\(type)(\(selector.quoted), \(body))"
  }

  /// The nearest to `owner`, and of those one that is `@objc`.
  private func declaration(in owner: String?, isProperty: Bool, of index: ModuleIndex) -> Member? {
    let lineage = owner.map(index.lineage)
    let candidates = (index.members[name] ?? []).filter {
      ($0.labels == nil) == isProperty && (labels == nil || $0.labels == labels)
        && (types == nil || $0.labels?.count == types?.count)
    }
    func distance(_ member: Member) -> Int? {
      // UIKit's own classes above the lineage are not known, so an extension of any of them may be meant.
      let isForeign = !index.typeNames.contains(member.owner.simpleName)
      return lineage.map {
        $0.firstIndex(of: member.owner.simpleName) ?? (isForeign && index.isObjC(member) ? $0.count : nil)
      } ?? 0
    }
    let ranked = candidates.compactMap { member in distance(member).map { (member, (index.isObjC(member) ? 0 : 1, $0)) }
    }
    return ranked.min { $0.1 < $1.1 }?.0
  }
}
