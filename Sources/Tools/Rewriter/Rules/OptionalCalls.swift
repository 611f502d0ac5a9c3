import SwiftSyntax

// A call `delegate?.method?(x)` goes to the helper that `OptionalRequirements.swift` has made for the method.

/// The optional members of UIKit's own protocols. They have defaults here, which look for them in a subclass, so a call
/// only loses its question mark.
private let selectorsOfUIKit: Set = [
  "actionFor:forKey:", "display:", "draw:in:", "layerWillDraw:", "layoutSublayersOf:",
  "animationDidStart:", "animationDidStop:finished:",
  "gestureRecognizerShouldBegin:", "gestureRecognizer:shouldReceive:",
  "gestureRecognizer:shouldRecognizeSimultaneouslyWith:", "gestureRecognizer:shouldRequireFailureOf:",
  "gestureRecognizer:shouldBeRequiredToFailBy:",
  "animationControllerForPresented:presenting:source:", "animationControllerForDismissed:",
  "interactionControllerForPresentationUsing:", "interactionControllerForDismissalUsing:",
  "presentationControllerForPresented:presenting:source:", "interruptibleAnimatorUsing:", "animationEnded:",
  "wantsInteractiveStart",
  "continueAnimationWithTimingParameters:durationFactor:", "addAnimations:", "addAnimations:delayFactor:",
  "addCompletion:",
]

/// The same for the protocols of views and containers, which have many methods of each of these names. Their defaults
/// look for a method by its Swift name.
nonisolated(unsafe) private let namesOfUIKit =
  /(table|collection)View|numberOfSections|sectionIndexTitles|viewForZooming|(navigation|tabBar|pageView)Controller|tabBar|presentation(Count|Index)|(scrollView|textField|textView|searchBar(Text|CancelButton)?|(sheetP|p)resentationController)(Did|Will|Should|Clicked).*/

extension FunctionCallExprSyntax {
  /// With `_` for an argument that has none, and for a trailing closure.
  var labels: [String] { arguments.map { $0.label?.text ?? "_" } + (trailingClosure == nil ? [] : ["_"]) }
}

extension Member {
  var isOfUIKitDelegate: Bool { !isStatic && selectorsOfUIKit.contains(selector) || swiftNameForUIKit != nil }

  /// As in `tableView(_:didSelectRowAt:)`, if a default of UIKit's may look for the method by that.
  var swiftNameForUIKit: String? {
    guard !isStatic, let labels, !labels.isEmpty, name.wholeMatch(of: namesOfUIKit) != nil else { return nil }
    return "\(name)(\(labels.map { $0 + ":" }.joined()))"
  }
}

func rewriteOptionalCalls(in file: SourceFile, of index: ModuleIndex) {
  for call in file.all(FunctionCallExprSyntax.self) {
    let chaining = call.calledExpression.as(OptionalChainingExprSyntax.self)
    let forcing = call.calledExpression.as(ForceUnwrapExprSyntax.self)
    guard let mark = chaining?.questionMark ?? forcing?.exclamationMark,
      let name = (chaining?.expression ?? forcing?.expression)?.as(MemberAccessExprSyntax.self)?.declName.baseName
    else { continue }
    let members = index.members[name.text] ?? []
    // A property that holds a closure is called in the same way, but never with labels.
    let mayBeClosure = call.arguments.allSatisfy { $0.label == nil } && members.contains { $0.method == nil }
    let base = name.parent?.parent?.as(MemberAccessExprSyntax.self)?.base
    if mayBeClosure, base?.oneLine.lowercased().contains("delegate") != true { continue }
    if let member = members.first(where: { $0.isOptional && $0.method != nil }) {
      if let base, !base.is(SuperExprSyntax.self) { file.insert("^^^", at: base.textRange.upperBound) }
      file.rename(name, to: member.helperName)
      file.rename(mark, to: "")
      if forcing != nil, members.contains(where: { $0.method?.signature.returnClause != nil }) {
        file.insert("!", at: call.textRange.upperBound)
      }
    } else if selectorsOfUIKit.contains(Member.selector(name.text, labels: call.labels))
      || name.text.wholeMatch(of: namesOfUIKit) != nil
    {
      file.rename(mark, to: "")
    }
  }
  for access in file.all(MemberAccessExprSyntax.self) { rewriteUnapplied(access, in: file, of: index) }
}

/// `if let method = delegate?.method`, which asks whether the method is there.
private func rewriteUnapplied(_ access: MemberAccessExprSyntax, in file: SourceFile, of index: ModuleIndex) {
  let labels = access.declName.argumentNames?.arguments.map(\.name.text.bare)
  let members = index.members[access.declName.baseName.text] ?? []
  guard let member = members.first(where: { $0.isOptional && labels ?? $0.labels == $0.labels }),
    members.allSatisfy({ $0.method != nil }), let base = access.base, base.oneLine != "self"
  else { return }
  // With no labels, `frame.height` looks just like `delegate?.height`.
  let holder = base.tokens(viewMode: .sourceAccurate).map(\.text).last { $0 != "?" && $0 != "!" } ?? ""
  let hasProtocolsType = index.members[holder]?.contains {
    $0.type?.identifiers.contains(member.owner.simpleName) == true
  }
  let isMarked =
    access.parent?.is(OptionalChainingExprSyntax.self) == true || access.parent?.is(ForceUnwrapExprSyntax.self) == true
  // With labels, it may still be a class's own method, unless it is used as an optional.
  let isTested =
    access.parent?.parent?.is(OptionalBindingConditionSyntax.self) == true
    || access.parent?.as(ExprListSyntax.self)?.contains { $0.is(NilLiteralExprSyntax.self) || $0.oneLine == "??" }
      == true
  let isRequirement =
    labels != nil && (isMarked || isTested || !members.contains { !$0.isRequirement && $0.labels == labels })
  guard isRequirement || hasProtocolsType == true || holder.lowercased().contains(/delegate|source/) else { return }
  let callee = isMarked ? access.parent : Syntax(access)
  guard callee?.parent?.is(FunctionCallExprSyntax.self) != true,
    !access.ancestors.contains(where: { $0.is(MacroExpansionExprSyntax.self) })
  else { return }
  file.rename(access.declName, to: member.referenceName + "()")
}
