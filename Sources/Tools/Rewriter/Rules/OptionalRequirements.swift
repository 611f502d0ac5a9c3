import SwiftSyntax

// An optional requirement becomes one that throws, with a default that always does. A member that does not throw meets
// such a requirement, so conforming types need no change, even in modules without the plugin. A helper turns the throw
// into `nil`. A class that conforms without the member has the default for good, so a subclass's is found by its selector.

func rewriteOptionalRequirements(in file: SourceFile, of index: ModuleIndex) {
  for member in file.members where member.isOptional {
    guard !member.isStatic, member.method?.signature.effectSpecifiers == nil else {
      file.report(
        .error, at: member.node,
        "a static, throwing or async member cannot be optional; make it required, with a default in an extension")
      continue
    }
    let code =
      member.method.map { defaults(for: member, $0, in: file, of: index) } ?? defaults(forProperty: member, in: file)
    file.append(code, for: member.node)
  }
}

extension Member {
  /// What `delegate?.method?(x)` calls.
  var helperName: String { "_optional_" + name }
  /// What gives the method itself, or `nil`.
  var referenceName: String { (["_reference", name] + (labels ?? [])).joined(separator: "_") }
  /// The protocol that an optional property moves to.
  var propertyProtocol: String { "_\(owner.simpleName)_\(name)" }

  /// As its protocol's, with a space after it.
  fileprivate var access: String {
    if group.modifiers.has("private", "fileprivate") { return "fileprivate " }
    return group.modifiers.has("public") ? "public " : ""
  }
}

/// Tells a caller that the member is not there.
let throwingAbsent = "throw _Concurrency.CancellationError()"

private func defaults(for member: Member, _ method: FunctionDeclSyntax, in file: SourceFile, of index: ModuleIndex)
  -> String
{
  for modifier in member.modifiers where modifier.name.text == "optional" { file.replace(modifier, with: "") }
  file.insert(" throws", at: method.signature.parameterClause.textRange.upperBound)
  let (parameters, arguments) = method.signature.forwarding
  let result = method.signature.returnClause?.type.oneLine ?? "Void"
  let isOptional = result.hasSuffix("?") || result.hasSuffix("!")
  let optionalResult = isOptional ? "\(result.dropLast())?" : "(\(result))?"
  let types = method.signature.parameters.map(\.type.oneLine.withoutForcing)
  let names = types.indices.map { "_\($0)" }.joined(separator: ", ")
  func bySelector(on target: String) -> String {
    method.signature.plainTypes == nil ? "nil" : "PluginModule.call(\(member.selector.quoted), \(target), [\(names)])"
  }
  let helper = "@discardableResult func \(member.helperName)\(parameters) -> \(optionalResult)"
  let unwrapping = result == "Void" || isOptional ? "" : "!"
  let defaults = """
    \(member.access)extension \(member.owner) {
      func \(method.name.text)\(parameters) throws -> \(result) { \(throwingAbsent) }
      \(helper) {
        do { return try self.\(method.name.text)\(arguments) } catch { return \(bySelector(on: "self")) }
      }
      func \(member.referenceName)() -> ((\(types.joined(separator: ", "))) -> \(result.withoutForcing))? {
        guard PluginModule.has(\(member.selector.quoted), self, ifUnknown: \(result == "Void")) else { return nil }
        return { (\(names)) in self.\(member.helperName)\(arguments)\(unwrapping) }
      }
    }
    """
  // Several protocols may have one method, and then share one lookup.
  let twins = index.members[member.name, default: []].filter {
    $0.isOptional && $0.access == member.access && $0.method?.signature.forwarding.parameters == parameters
      && $0.method?.signature.returnClause?.type.oneLine == method.signature.returnClause?.type.oneLine
      && $0.node.condition == member.node.condition && ($0.access != "fileprivate " || $0.node.root == member.node.root)
  }
  guard twins.first?.node.id == member.node.id else { return defaults }
  let casts = twins.map {
    "if let target = object as? any \($0.owner) { return target.\(member.helperName)\(arguments) };"
  }
  let isolation = twins.contains { $0.group.attributes.named("MainActor") != nil } ? "@preconcurrency @MainActor " : ""
  return """
    \(defaults)
    \(member.access == "public " ? "" : member.access)extension _AnyObjectLookup {
      \(isolation)\(helper) { \(casts.joined(separator: " ")) return \(bySelector(on: "object")) }
    }
    """
}

/// Uses of a property cannot be told from those of any other, so they stay as they are. The requirement moves to a
/// protocol above, and an extension hides it with an optional of the same name.
private func defaults(forProperty member: Member, in file: SourceFile) -> String {
  file.replace(member.node, with: "")
  let end =
    member.group.inheritanceClause?.textRange.upperBound
    ?? member.group.as(ProtocolDeclSyntax.self)?.name.textRange.upperBound
  // An `@objc` protocol that inherits nothing has been given `AnyObject` by now.
  if let end { file.insert(", " + member.propertyProtocol, at: end) }
  let type = member.type?.oneLine.withoutForcing ?? "Any"
  let isolation = member.group.attributes.named("MainActor") == nil ? "" : "@MainActor "
  let requirement = "@_disfavoredOverload var `\(member.name)`: \(type)"
  return """
    \(isolation)\(member.access)protocol \(member.propertyProtocol) { \(requirement) { get throws } }
    \(member.access)extension \(member.propertyProtocol) { \(requirement) { get throws { \(throwingAbsent) } } }
    \(member.access)extension \(member.owner) {
      var `\(member.name)`: (\(type))? {
        do { return try (self as any \(member.propertyProtocol)).`\(member.name)` } catch { return PluginModule.call(\(member.selector.quoted), self, []) }
      }
    }
    """
}

extension String {
  /// `T?` for the type `T!`.
  var withoutForcing: String { hasSuffix("!") ? dropLast() + "?" : self }
}

extension FunctionSignatureSyntax {
  /// The parameters with a name for each, and the arguments that pass them on.
  var forwarding: (parameters: String, arguments: String) {
    let declared = parameters.enumerated().map { place, parameter in
      "\(parameter.firstName.text) _\(place): \(parameter.type.oneLine)"
        + (parameter.defaultValue.map { " " + $0.oneLine } ?? "")
    }
    let values = parameters.enumerated().map { ($1.type.oneLine.hasPrefix("inout ") ? "&" : "") + "_\($0)" }
    return ("(\(declared.joined(separator: ", ")))", argumentList(labels: labels, values: values))
  }
}
