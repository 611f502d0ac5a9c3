import Foundation
import SwiftSyntax

extension SyntaxProtocol {
  /// In bytes, without the spaces and comments round it.
  var textRange: Range<Int> {
    positionAfterSkippingLeadingTrivia
      .utf8Offset..<max(endPositionBeforeTrailingTrivia, positionAfterSkippingLeadingTrivia).utf8Offset
  }

  /// The text on one line, without comments.
  var oneLine: String {
    tokens(viewMode: .sourceAccurate).map {
      ($0.leadingTrivia.isEmpty ? "" : " ") + $0.text + ($0.trailingTrivia.isEmpty ? "" : " ")
    }
    .joined().trimmingCharacters(in: .whitespaces)
  }

  var identifiers: Set<String> {
    Set(
      tokens(viewMode: .sourceAccurate).compactMap {
        if case .identifier(let name) = $0.tokenKind { name } else { nil }
      })
  }

  /// From the parent outwards.
  var ancestors: some Sequence<Syntax> { sequence(first: Syntax(self), next: \.parent).dropFirst() }

  /// Whether it lies in no type and no body.
  var isAtTopLevel: Bool {
    !ancestors.contains {
      $0.is(MemberBlockSyntax.self) || $0.is(CodeBlockSyntax.self) || $0.is(ClosureExprSyntax.self)
        || $0.is(AccessorBlockSyntax.self)
    }
  }

  /// The type or extension that this is in.
  var enclosingGroup: (any DeclGroupSyntax)? {
    ancestors.lazy.compactMap { $0.asProtocol((any DeclGroupSyntax).self) }.first
  }
}

extension DeclGroupSyntax {
  /// The type's name, with those of the types round it.
  var qualifiedName: String {
    if let extended = self.as(ExtensionDeclSyntax.self) { return extended.extendedType.oneLine }
    return [enclosingGroup?.qualifiedName, Syntax(self).asProtocol((any NamedDeclSyntax).self)?.name.text].compactMap(
      \.self
    ).joined(separator: ".")
  }

  /// Its methods and properties, those under an `#if` too.
  var members: [Member] {
    func members(in list: MemberBlockItemListSyntax) -> [Member] {
      list.flatMap { item in
        guard let condition = item.decl.as(IfConfigDeclSyntax.self) else { return Member.all(in: Syntax(item.decl)) }
        return Array(condition.clauses).filter { !$0.isNeverActive }
          .compactMap { $0.elements?.as(MemberBlockItemListSyntax.self) }.flatMap(members)
      }
    }
    return members(in: memberBlock.members)
  }

  /// Without their modules or generic arguments.
  var inheritedNames: [String] { inheritanceClause?.inheritedTypes.map { $0.type.oneLine.simpleName } ?? [] }
}

extension AttributeListSyntax {
  func named(_ name: String) -> AttributeSyntax? {
    lazy.compactMap { $0.as(AttributeSyntax.self) }.first { $0.attributeName.oneLine == name }
  }

  /// Whether a use would get an error or a warning on Linux too.
  var restrictsUse: Bool {
    contains { $0.oneLine.hasPrefix("@available(*") || $0.oneLine.hasPrefix("@available(swift") }
  }
}

extension DeclModifierListSyntax {
  /// `private(set)` does not count as `private`.
  func has(_ names: String...) -> Bool { contains { $0.detail == nil && names.contains($0.name.text) } }
}

extension FunctionSignatureSyntax {
  var parameters: [FunctionParameterSyntax] { Array(parameterClause.parameters) }

  /// With `_` for an argument that has none.
  var labels: [String] { parameters.map(\.firstName.text.bare) }
}

extension PatternBindingSyntax {
  var name: TokenSyntax? { pattern.as(IdentifierPatternSyntax.self)?.identifier }

  /// Empty for a plain stored property, and for one that has only a getter's body.
  var accessors: [AccessorDeclSyntax] {
    if case .accessors(let list) = accessorBlock?.accessors { Array(list) } else { [] }
  }

  var isStored: Bool {
    accessorBlock == nil || accessors.contains { ["willSet", "didSet"].contains($0.accessorSpecifier.text) }
  }

  var isSettable: Bool { accessorBlock == nil || accessors.contains { $0.accessorSpecifier.text != "get" } }
}

extension String {
  /// As a Swift string literal.
  var quoted: String { debugDescription }

  /// Without backticks.
  var bare: String { filter { $0 != "`" } }

  /// `Inner` for `Outer.Inner<Int>`.
  var simpleName: String { String(prefix { $0 != "<" }.split(separator: ".").last ?? "") }

  var capitalizedFirst: String { prefix(1).uppercased() + dropFirst() }
}

/// The arguments of a call, in brackets.
func argumentList(labels: [String], values: [String]) -> String {
  "(" + zip(labels, values).map { $0 == "_" ? $1 : "\($0): \($1)" }.joined(separator: ", ") + ")"
}
