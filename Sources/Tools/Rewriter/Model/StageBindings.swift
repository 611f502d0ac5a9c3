import SwiftSyntax

/// Tells, by names alone, which static and global variables hold something that is bound to one stage.
struct StageBindings {
  private static let timerTypes: Set = ["CADisplayLink", "Timer", "DispatchSourceTimer", "makeTimerSource"]
  /// What waits on a stage's clock.
  private static let timerNames = timerTypes.union([
    // A stub must run again on each stage that needs it, to fail that one too.
    "_flipbookMissing",
    "asyncAfter", "afterDelay", "sleep", "animate", "animateKeyframes", "addCompletion", "setCompletionBlock",
  ])
  /// What depends on the stage's locale or time zone when it is made.
  private static let regionalNames = regionalFormatters.union([
    "_flipbookMissing", "NSLocalizedString", "localizedString", "localized", "Calendar", "Locale", "TimeZone",
  ])

  private let index: ModuleIndex
  /// Each with the module's helpers that wrap one of them.
  private let timerNames: Set<String>
  private let regionalNames: Set<String>
  /// The types that use a timer or keep something that does, and the functions that make them.
  private let owners: Set<String>
  /// A variable whose address is taken may be a key, which must stay where it is.
  private let addressed: Set<String>

  init(_ files: [SourceFile], of index: ModuleIndex) {
    self.index = index
    addressed = Set(
      files.flatMap { $0.all(InOutExprSyntax.self) }.compactMap { $0.lastToken(viewMode: .sourceAccurate)?.text })
    let functions = files.flatMap { $0.all(FunctionDeclSyntax.self) }
    // A helper is a global function, a static member, or a member that is added to one of Apple's types.
    let members = index.members.values.joined().filter {
      !$0.modifiers.has("override")
        && ($0.isStatic && $0.method != nil || !index.typeNames.contains($0.owner.simpleName))
    }
    let helpers =
      functions.filter(\.isAtTopLevel).map { ($0.name.text, Syntax($0)) } + members.map { ($0.name, $0.node) }
    let wrappers = Graph(helpers.map { ($0, $1.identifiers) })
    let timerNames = wrappers.all(reaching: Self.timerNames.subtracting(index.topLevelTypeNames))
    self.timerNames = timerNames
    regionalNames = wrappers.all(reaching: Self.regionalNames.subtracting(index.topLevelTypeNames))

    var holds = functions.map { ($0.name.text, $0.signature.returnClause?.identifiers ?? []) }
    holds += files.flatMap { $0.all(TypeAliasDeclSyntax.self) }.map { ($0.name.text, $0.initializer.identifiers) }
    for (name, groups) in index.groups where index.typeNames.contains(name) {
      for group in groups {
        let usesTimer = !group.identifiers.isDisjoint(with: timerNames)
        holds.append((name, group.heldNames.union(usesTimer ? ["Timer"] : [])))
        // What is kept as one of its protocols or superclasses may be this type.
        holds += group.inheritedNames.filter(index.typeNames.contains).map { ($0, [name]) }
      }
    }
    owners = Graph(holds).all(reaching: Self.timerTypes)
  }

  func isBound(_ binding: PatternBindingSyntax, of variable: VariableDeclSyntax, in file: SourceFile) -> Bool {
    let mentioned = binding.initializer?.identifiers ?? []
    guard mentioned.isDisjoint(with: regionalNames), binding.possibleTypes.isDisjoint(with: owners) else { return true }
    guard variable.bindingSpecifier.text == "var", !addressed.contains(binding.pattern.oneLine) else { return false }
    // Where static or global code itself uses a timer, the variables beside it are its state.
    let neighbours: [Syntax] =
      if let group = variable.enclosingGroup {
        index.groups[group.qualifiedName.simpleName, default: []].flatMap(\.members).filter(\.isStatic).map(\.node)
      } else {
        file.topLevelItems.filter { $0.is(FunctionDeclSyntax.self) || $0.is(VariableDeclSyntax.self) }
      }
    return neighbours.contains {
      !$0.identifiers.isDisjoint(with: $0.is(FunctionDeclSyntax.self) ? timerNames : Self.timerTypes)
    }
  }
}

/// Names, each of which leads to others.
private struct Graph {
  private var sources: [String: [String]] = [:]

  init(_ edges: [(from: String, to: Set<String>)]) {
    for (source, targets) in edges {
      for target in targets { sources[target, default: []].append(source) }
    }
  }

  /// The `ends`, and all that lead to one.
  func all(reaching ends: Set<String>) -> Set<String> {
    var found = ends
    var waiting = Array(ends)
    while let name = waiting.popLast() { waiting += sources[name, default: []].filter { found.insert($0).inserted } }
    return found
  }
}

extension PatternBindingSyntax {
  /// The names in its stated type, or else in what its value calls. `Spinner.Style` is no spinner, nor is `Spinner.size`.
  fileprivate var possibleTypes: Set<String> {
    guard let stated = typeAnnotation?.type else {
      let opening = initializer?.tokens(viewMode: .sourceAccurate).filter { $0.tokenKind == .leftParen } ?? []
      return Set(opening.flatMap { $0.parent?.as(FunctionCallExprSyntax.self)?.calledExpression.identifiers ?? [] })
    }
    let tokens = stated.tokens(viewMode: .sourceAccurate)
    return Set(tokens.filter { $0.nextToken(viewMode: .sourceAccurate)?.tokenKind != .period }.map(\.text))
  }
}

extension DeclGroupSyntax {
  /// The names in its superclass, and in the stored properties that keep their values.
  fileprivate var heldNames: Set<String> {
    let kept = members.filter { member in
      guard case .property(_, let binding) = member.kind else { return false }
      return binding.isStored && !member.isStatic && !member.modifiers.has("weak", "unowned")
    }
    let superclass = self.is(ClassDeclSyntax.self) ? inheritedNames.prefix(1) : []
    return Set(kept.flatMap(\.node.identifiers) + superclass)
  }
}
