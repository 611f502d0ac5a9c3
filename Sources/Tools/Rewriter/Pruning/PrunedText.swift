import SwiftSyntax

/// The modules that come with the toolchain.
private let toolchainModules: Set = [
  "Swift", "Glibc", "Synchronization", "RegexBuilder", "FoundationNetworking", "FoundationXML",
]

extension Outline {
  /// A file with only what is needed and can be built, each line where it was. It is `nil` if nothing is left.
  ///
  /// `modules` are those of other packages that can be imported.
  func prunedText(of file: SourceFile, keeping reach: Reach, modules: Set<String>) -> String? {
    let top = declarations(in: file)
    guard top.contains(where: { $0.isKept(by: reach) }) else { return nil }
    var text = file.text
    for statement in file.all(ImportDeclSyntax.self) {
      let module = statement.path.first?.name.text ?? ""
      if !providedModules.union(toolchainModules).union(modules).contains(module) {
        text.replace(statement.textRange, with: "")
      }
    }
    for declaration in top { declaration.edit(&text, keeping: reach) }
    return text.whole
  }
}

extension Declaration {
  fileprivate func isKept(by reach: Reach) -> Bool { state != .removed && reach.contains(self) }

  fileprivate func edit(_ text: inout EditedText, keeping reach: Reach) {
    guard isKept(by: reach) else { return text.replace(rangeWithSemicolon, with: "") }
    editStub(in: &text)
    let conformances = members.filter { $0.kind == .conformance }
    let kept = conformances.filter { $0.isKept(by: reach) }
    if kept.count < conformances.count, let clause = node.asProtocol((any DeclGroupSyntax).self)?.inheritanceClause {
      for gone in conformances where !gone.isKept(by: reach) { text.replace(gone.node.textRange, with: "") }
      if let last = kept.isEmpty ? clause.colon : kept.last?.node.as(InheritedTypeSyntax.self)?.trailingComma {
        text.replace(last.textRange, with: "")
      }
    }
    for member in members where member.kind != .conformance { member.edit(&text, keeping: reach) }
    guard let block = node.asProtocol((any DeclGroupSyntax).self)?.memberBlock else { return }
    var added = fatalGaps.prefix(1).map {
      "let _unbuilt\(typeName ?? ""): Bool = _flipbookMissing(\($0.description.quoted))"
    }
    if lacksItsInitializers { added.append("@available(*, unavailable) init(_unbuilt: Never) { Swift.fatalError() }") }
    // What follows on the line is usually nothing.
    let separator = block.members.first?.leadingTrivia.contains(where: \.isNewline) == false ? ";" : ""
    if !added.isEmpty {
      text.insert(" \(added.joined(separator: "; "))\(separator) ", at: block.leftBrace.textRange.upperBound)
    }
  }

  /// The compiler would give the type initialisers that it never had, or refuse it for having none.
  private var lacksItsInitializers: Bool {
    let designated = members.filter { $0.kind == .initializer && !$0.modifiers.has("convenience") }
    return kind == .type && !node.is(ProtocolDeclSyntax.self) && !designated.isEmpty
      && designated.allSatisfy { $0.state == .removed }
  }

  private var rangeWithSemicolon: Range<Int> { node.parent?.textRange ?? node.textRange }
}
