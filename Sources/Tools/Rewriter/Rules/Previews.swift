import SwiftSyntax

/// Turns each `#Preview` into a function that adds it to a list, and lists those and the file's `PreviewProvider`s.
///
/// The function's parameter is `_Preview`, which can be called. So the user's arguments and body stay where they are.
func rewritePreviews(in file: SourceFile, of index: ModuleIndex) {
  var calls: [String] = []
  for node in file.parsed.nodes where node.kind == .macroExpansionExpr || node.is(DeclSyntax.self) {
    let call: String?
    if let macro = node.asProtocol((any FreestandingMacroExpansionSyntax).self), macro.macroName.text == "Preview" {
      call = rewrite(macro, as: "_flipbookPreview\(file.number)_\(calls.count)", in: file, of: index)
    } else {
      call = node.asProtocol((any DeclGroupSyntax).self).flatMap { listing(ofProvider: $0, in: file, of: index) }
    }
    if let call { calls.append(node.guarding("  " + call) + "\n") }
  }
  file.appendix += "@MainActor func \(file.previewList)(_ _list: _PreviewList) {\n\(calls.joined())}\n"
}

extension SourceFile {
  /// The name of the function that lists its previews.
  var previewList: String { "_flipbookPreviews\(number)" }
}

/// Returns the call that lists it.
private func rewrite(
  _ macro: any FreestandingMacroExpansionSyntax, as function: String, in file: SourceFile, of index: ModuleIndex
) -> String? {
  let owner = macro.enclosingGroup
  let isMember = macro.parent?.is(MemberBlockItemSyntax.self) == true
  guard macro.isAtTopLevel || isMember && owner?.isNameable(outsideFile: false) == true else {
    file.report(.error, at: macro, "a #Preview cannot be reached here; move it to the top level of the file")
    return nil
  }
  let head = "@MainActor fileprivate \(isMember ? "static " : "")func \(function)(_ _Preview: _PreviewSite) {"
  file.insert(line: head, before: macro.pound)
  file.rename(macro.pound, to: "_")
  let body = macro.trailingClosure ?? macro.arguments.last?.expression.as(ClosureExprSyntax.self)
  if let body, !rewritePreviewables(in: body, in: file), index.usesSwiftUI, body.needsBuilder {
    file.insert(" _buildPreview {", at: body.leftBrace.textRange.upperBound)
    file.insert("} ", at: body.rightBrace.textRange.lowerBound)
  }
  file.insert(" }", at: macro.textRange.upperBound)
  return "\(owner.map { $0.qualifiedName + "." } ?? "")\(function)(_list.site(\(file.place(of: macro.pound))))"
}

/// A body that has `@Previewable` variables becomes a view, of which they are the properties. Returns whether it has.
private func rewritePreviewables(in body: ClosureExprSyntax, in file: SourceFile) -> Bool {
  func attribute(of statement: CodeBlockItemSyntax) -> AttributeSyntax? {
    statement.item.as(VariableDeclSyntax.self)?.attributes.named("Previewable")
  }
  let properties = Array(body.statements.prefix { attribute(of: $0) != nil })
  for late in body.statements.dropFirst(properties.count).compactMap(attribute) {
    file.report(.error, at: late, "@Previewable variables must come first in a #Preview")
  }
  guard let last = properties.last else { return false }
  for mark in properties.compactMap(attribute) { file.replace(mark, with: "") }
  file.insert(" struct PreviewBody: SwiftUI.View {", at: body.leftBrace.textRange.upperBound)
  let separator = last.semicolon == nil ? ";" : ""
  file.insert("\(separator) var body: some SwiftUI.View {", at: last.textRange.upperBound)
  file.insert("} }; return PreviewBody() ", at: body.rightBrace.textRange.lowerBound)
  return true
}

extension ClosureExprSyntax {
  /// Whether it has no `return` of its own, and is more than one plain expression.
  fileprivate var needsBuilder: Bool {
    let only = statements.count == 1 ? statements.first?.item.as(ExprSyntax.self) : nil
    if let only, !only.is(IfExprSyntax.self), !only.is(SwitchExprSyntax.self) { return false }
    return !tokens(viewMode: .sourceAccurate).contains { token in
      guard token.tokenKind == .keyword(.return) else { return false }
      let owner = token.ancestors.first {
        $0.is(ClosureExprSyntax.self) || $0.is(DeclSyntax.self) && !$0.is(IfConfigDeclSyntax.self)
      }
      return owner?.id == id
    }
  }
}

private func listing(ofProvider group: any DeclGroupSyntax, in file: SourceFile, of index: ModuleIndex) -> String? {
  guard group.inheritedNames.contains("PreviewProvider"), !group.is(ProtocolDeclSyntax.self),
    !index.topLevelTypeNames.contains("PreviewProvider")
  else { return nil }
  guard group.isNameable(outsideFile: false) else {
    file.report(.warning, at: group, "this PreviewProvider cannot be reached; move it to the top level of the file")
    return nil
  }
  return "_list.site(\(file.place(of: group.introducer))).add(\(group.qualifiedName).self)"
}
