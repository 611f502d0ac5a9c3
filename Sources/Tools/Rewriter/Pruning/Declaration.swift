import SwiftSyntax

/// A part of an app that can be left out, or fail to build, by itself.
final class Declaration {
  enum Kind {
    case type, `extension`, alias, enumCase
    /// One name in a list of inherited types.
    case conformance
    case function, initializer, variable
    /// A subscript, an operator, a `deinit` or an associated type, which no use names.
    case unnamed
    case preview
    /// A statement at the top of a file, or a macro, which nothing reaches.
    case other
  }

  /// How much of it is built. Each state follows from an error in an earlier one, so the rounds come to an end.
  enum State: Comparable {
    case whole
    /// Its stub could give no result, so its uses are made errors. The compiler may refuse that, which leads to the next.
    case withdrawn
    /// Its body fails the stage if it runs.
    case stubbed
    case removed
  }

  let kind: Kind
  let node: Syntax
  let file: SourceFile
  let names: [String]
  /// The type or the extension that it is in.
  weak var group: Declaration?
  var members: [Declaration] = []
  /// The simple name of the type that a group declares or extends.
  let typeName: String?

  var state = State.whole
  var gap: Gap?
  /// Whether its attributes are what cannot be built.
  var dropsAttributes = false
  /// For a type: why no value of it can be made as on iOS.
  var fatalGaps: [Gap] = []
  /// Whether a stand-in or a twin takes its place.
  var isReplaced = false

  init(
    _ kind: Kind, _ node: some SyntaxProtocol, names: [String] = [], typeName: String? = nil, in file: SourceFile,
    group: Declaration?
  ) {
    self.kind = kind
    self.node = Syntax(node)
    self.names = names
    self.typeName = typeName
    self.file = file
    self.group = group
  }

  var isGroup: Bool { typeName != nil }
  var modifiers: DeclModifierListSyntax { node.asProtocol((any WithModifiersSyntax).self)?.modifiers ?? [] }
  var attributes: AttributeListSyntax { node.asProtocol((any WithAttributesSyntax).self)?.attributes ?? [] }
  var isStatic: Bool { modifiers.has("static", "class") }
  var isPrivate: Bool {
    modifiers.has("private", "fileprivate") || group?.kind == .extension && group?.isPrivate == true
  }
  var isRequirement: Bool { group?.node.is(ProtocolDeclSyntax.self) == true && kind != .conformance }
  var signature: FunctionSignatureSyntax? {
    node.as(FunctionDeclSyntax.self)?.signature ?? node.as(InitializerDeclSyntax.self)?.signature
  }
  var bindings: [PatternBindingSyntax] { node.as(VariableDeclSyntax.self).map { Array($0.bindings) } ?? [] }
  var isStored: Bool { !isRequirement && bindings.contains(where: \.isStored) }

  /// Whether making a value of its type runs code for it.
  var runsInInitializer: Bool {
    guard isStored, !isStatic, group?.kind == .type, !modifiers.has("lazy") else { return false }
    return bindings.contains {
      $0.initializer.map { $0.value.oneLine.wholeMatch(of: /nil|\[:?\]|(\[.*\]|Set<.*>)\(\)/) == nil } == true
    }
  }

  /// This one and all in it.
  var subtree: [Declaration] { [self] + members.flatMap(\.subtree) }

  /// For messages, as `Feed.load(page:)`.
  var title: String {
    let owner = group?.node.asProtocol((any DeclGroupSyntax).self)?.qualifiedName
    guard kind != .conformance else { return "\(owner ?? ""): \(names[0])" }
    guard kind != .extension else { return "extension \(typeName ?? "")" }
    let own =
      names.first
      ?? (kind == .preview ? "#Preview" : typeName ?? node.firstToken(viewMode: .sourceAccurate)?.text ?? "")
    return (owner.map { $0 + "." } ?? "") + own
      + (signature.map { "(" + $0.labels.map { $0 + ":" }.joined() + ")" } ?? "")
  }

  /// The code that a stub can take the place of, with its braces.
  private(set) lazy var bodies: [Syntax] = {
    if let body = node.asProtocol((any WithOptionalCodeBlockSyntax).self)?.body { return [Syntax(body)] }
    if let macro = node.asProtocol((any FreestandingMacroExpansionSyntax).self) {
      return macro.trailingClosure.map { [Syntax($0)] } ?? []
    }
    guard !isRequirement else { return [] }
    let block =
      node.as(SubscriptDeclSyntax.self)?.accessorBlock ?? (bindings.count == 1 ? bindings[0].accessorBlock : nil)
    if let block { return [Syntax(block)] }
    // With its type stated and no wrapper, a variable can do without its value.
    guard bindings.count == 1, bindings[0].typeAnnotation != nil, attributes.portable.isEmpty,
      !modifiers.has("weak", "unowned")
    else { return [] }
    return bindings[0].initializer.map { [Syntax($0)] } ?? []
  }()

  /// The names that it uses outside its bodies, its members and its conformances; and those in its bodies.
  private(set) lazy var mentions: (header: [TokenSyntax], body: [TokenSyntax]) = {
    let inner = Set((members.map(\.node) + bodies).map(\.id))
    return (Self.mentions(in: node, skipping: inner), bodies.flatMap { Self.mentions(in: $0, skipping: []) })
  }()

  static func mentions(in root: Syntax, skipping skipped: Set<SyntaxIdentifier>) -> [TokenSyntax] {
    var found: [TokenSyntax] = []
    var waiting = [root]
    while let node = waiting.popLast() {
      if let token = node.as(TokenSyntax.self) {
        if token.isUse { found.append(token) }
      } else if !skipped.contains(node.id), node.as(IfConfigClauseSyntax.self)?.isNeverActive != true {
        waiting += node.children(viewMode: .sourceAccurate).reversed()
      }
    }
    return found
  }
}

extension TokenSyntax {
  /// Whether it names something, and is not a label or the name that is being declared.
  fileprivate var isUse: Bool {
    // It may be for `NSClassFromString`.
    if case .stringSegment(let text) = tokenKind { return text.contains(".") && usedName.first?.isUppercase == true }
    guard case .identifier = tokenKind, let parent else { return false }
    switch parent.kind {
    case .declReferenceExpr, .identifierType, .memberType, .closureCapture: return true
    case .identifierPattern:
      return parent.parent?.as(OptionalBindingConditionSyntax.self).map { $0.initializer == nil } ?? false
    default: return false
    }
  }

  /// With no backticks, and a wrapped property's own name for its projection.
  var usedName: String { String(text.bare.simpleName.trimmingPrefix("$")) }
}

/// Why a declaration is not built.
struct Gap {
  /// The declarations from it to the one that has the error.
  let chain: [String]
  /// Where that error is, and the compiler's words.
  let place: Place
  let error: String

  var description: String { "\(chain.joined(separator: " → ")): \(error) (\(place))" }
}
