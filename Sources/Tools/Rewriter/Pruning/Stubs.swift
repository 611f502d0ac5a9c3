import SwiftSyntax

// A stub keeps its declaration's signature, so that the code round it still builds, and fails the stage if it runs.

/// The results that `_flipbookMissing` is sure to make up, so that the caller can go on to the end of its turn.
private nonisolated(unsafe) let placeholderTypes =
  /Void|\(\)|Bool|String|U?Int\d*|Double|Float|CGFloat|TimeInterval|CG(Point|Size|Rect)|UI(EdgeInsets|Color|Image|Font|View|ViewController|TableViewCell|CollectionViewCell|CollectionReusableView)|(Set|Array|Dictionary|Optional)<.*>|\[.*\]|(?!.*->).*[?!]|\(.*\)[?!]/

extension Declaration {
  private var resultType: String {
    let stated =
      signature?.returnClause?.type ?? node.as(SubscriptDeclSyntax.self)?.returnClause.type
      ?? bindings.first?.typeAnnotation?.type
    return stated?.oneLine ?? "Void"
  }

  private var returnsView: Bool { resultType.wholeMatch(of: /some (SwiftUI\.)?View/) != nil }
  private var mayThrow: Bool { signature?.effectSpecifiers?.throwsClause?.oneLine == "throws" }
  private var observers: [AccessorDeclSyntax] { isStored ? bindings.flatMap(\.accessors) : [] }

  /// For an override, the use of what it overrides, which stands in for it.
  private var inheritedCall: String? {
    guard modifiers.has("override") else { return nil }
    if let variable = bindings.first { return "super.\(variable.pattern.oneLine)" }
    guard let signature, signature.effectSpecifiers == nil, kind != .initializer || needsNoFirstValues else {
      return nil
    }
    let parameters = signature.parameterClause.parameters
    let names = parameters.map { ($0.secondName ?? $0.firstName).text }
    guard !names.contains("_"), parameters.allSatisfy({ $0.ellipsis == nil }) else { return nil }
    let arguments = zip(parameters, names).map { parameter, name in
      let label = parameter.firstName.text == "_" ? "" : parameter.firstName.text + ": "
      return label + (parameter.type.oneLine.hasPrefix("inout ") ? "&" : "") + "`\(name.bare)`"
    }
    return "super.\(node.as(FunctionDeclSyntax.self)?.name.text ?? "init")(\(arguments.joined(separator: ", ")))"
  }

  /// Whether each stored property of its type has a value before an initialiser runs.
  private var needsNoFirstValues: Bool {
    guard !modifiers.has("convenience") else { return false }
    return (group?.members ?? []).filter { $0.isStored && !$0.isStatic && $0.state != .removed }.allSatisfy { member in
      let isVariable = member.node.as(VariableDeclSyntax.self)?.bindingSpecifier.text == "var"
      return member.bindings.allSatisfy {
        $0.initializer != nil || isVariable && $0.typeAnnotation?.type.oneLine.contains(/[?!]$/) == true
      }
    }
  }

  /// Whether its stub is sure to return. Another ends the process if there is no placeholder for its result.
  var hasHarmlessStub: Bool {
    if inheritedCall != nil { return true }
    if let initializer = node.as(InitializerDeclSyntax.self) { return initializer.optionalMark != nil || mayThrow }
    return mayThrow || returnsView || !observers.isEmpty || resultType.wholeMatch(of: placeholderTypes) != nil
  }

  /// Edits the text to what the state asks for.
  func editStub(in text: inout EditedText) {
    guard state == .stubbed || state == .withdrawn, let gap else { return }
    let message = gap.description.quoted
    let report = "_flipbookMissing(\(message))"
    if let macro = node.asProtocol((any FreestandingMacroExpansionSyntax).self) {
      // It keeps its name, and so its golden.
      let name = macro.arguments.first?.expression.as(StringLiteralExprSyntax.self)?.oneLine
      return text.replace(node.textRange, with: "#Preview(\(name ?? "")) { \(report) as UIView }")
    }
    guard let body = bodies.first else { return }
    if dropsAttributes { text.replace(attributes.textRange, with: "") }
    if state == .withdrawn {
      for attribute in attributes where attribute.oneLine.hasPrefix("@available") {
        text.replace(attribute.textRange, with: "")
      }
      text.insert("@available(*, unavailable, message: \(message)) ", at: node.textRange.lowerBound)
    }
    guard observers.isEmpty else {
      for observer in observers.compactMap(\.body) { text.replace(observer.textRange, with: "{ \(report) as Void }") }
      return
    }
    guard let variable = node.as(VariableDeclSyntax.self) else {
      let isSettable = node.as(SubscriptDeclSyntax.self)?.accessorBlock?.hasSetter == true
      return text.replace(body.textRange, with: isSettable ? accessors(report) : "{ \(statements(report)) }")
    }
    let isSettable = bindings[0].accessorBlock?.hasSetter ?? (variable.bindingSpecifier.text == "var")
    text.replace(variable.bindingSpecifier.textRange, with: "var")
    for modifier in modifiers where modifier.name.text == "lazy" || modifier.detail != nil {
      text.replace(modifier.textRange, with: "")
    }
    text.replace(body.textRange, with: isSettable ? accessors(report) : "{ \(statements(report)) }")
  }

  private func accessors(_ report: String) -> String {
    let isNonmutating = bodies.first?.tokens(viewMode: .sourceAccurate).contains { $0.text == "nonmutating" } == true
    return "{ get { \(statements(report)) } \(isNonmutating ? "nonmutating " : "")set { \(report) as Void } }"
  }

  private func statements(_ report: String) -> String {
    if mayThrow { return "\(report) as Void; throw _Concurrency.CancellationError()" }
    if returnsView { return "\(report) as Void; return SwiftUI.EmptyView()" }
    if let inheritedCall, kind == .initializer { return "\(inheritedCall); \(report) as Void" }
    if let inheritedCall, resultType != "Void" { return "\(report) as Void; return \(inheritedCall)" }
    guard kind == .initializer else { return resultType == "Void" ? "\(report) as Void" : "return \(report)" }
    return hasHarmlessStub ? "\(report) as Void; return nil" : "\(report) as Void; Swift.fatalError()"
  }
}

extension AccessorBlockSyntax {
  fileprivate var hasSetter: Bool {
    accessors.as(AccessorDeclListSyntax.self)?.contains { $0.accessorSpecifier.text != "get" } ?? false
  }
}
