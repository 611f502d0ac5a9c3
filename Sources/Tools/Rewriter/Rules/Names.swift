import SwiftSyntax

/// Types for which a shadow will not do, since it would be ambiguous in the modules that import this one.
private let replacements = [
  "DispatchSourceTimer": "StageSourceTimer", "SystemRandomNumberGenerator": "StageRandomNumberGenerator",
]

private let swizzling =
  "swizzling needs Objective-C; override the method in a subclass, or exclude this file in ios-sources.json"

private let archives =
  "nibs and storyboards cannot be loaded; make the views in code, or exclude this file in ios-sources.json"
private let refused = [
  "loadNibNamed": archives, "UINib": archives, "UIStoryboard": archives, "UIStoryboardSegue": archives,
  "method_exchangeImplementations": swizzling, "method_setImplementation": swizzling, "class_replaceMethod": swizzling,
  "class_addMethod": swizzling, "object_setClass": swizzling,
]

/// How the types of Foundation's networking begin.
private let networkingNames = [
  "URLSession", "URLRequest", "URLResponse", "URLCache", "URLCredential", "HTTPURLResponse", "HTTPCookie",
]

private let realTime: Set = [
  "ContinuousClock", "SuspendingClock", "detachNewThread", "clock_gettime", "gettimeofday", "NSDate",
]

/// Those that start with the host's locale and time zone.
let regionalFormatters: Set = ["DateFormatter", "DateIntervalFormatter", "NumberFormatter"]

extension FunctionCallExprSyntax {
  /// For `Name(...)`, `Name.init(...)` and `let x: Name = .init(...)`, the name.
  var madeType: String? {
    guard let access = calledExpression.as(MemberAccessExprSyntax.self) else { return calledExpression.oneLine }
    guard access.declName.baseName.text == "init" else { return nil }
    return access.base?.oneLine ?? parent?.parent?.as(PatternBindingSyntax.self)?.typeAnnotation?.type.oneLine
  }
}

private func isSpecial(_ name: String) -> Bool {
  replacements[name] != nil || refused[name] != nil || realTime.contains(name) || name == "makeTimerSource"
    || networkingNames.contains(where: name.hasPrefix)
}

/// Deals with names of Apple's that are replaced, cannot be had, or would escape the stage's clock.
func rewriteNames(in file: SourceFile, of index: ModuleIndex) {
  // Objective-C lets any class be asked for its name.
  for call in file.all(FunctionCallExprSyntax.self)
  where call.calledExpression.as(MemberAccessExprSyntax.self)?.declName.baseName.text == "description"
    && call.oneLine.wholeMatch(of: /type\(of: \w+\)\.description\(\)/) != nil
  {
    file.replace(call, with: "String(reflecting: \(call.oneLine.dropLast(".description()".count)))")
  }
  // A class's `init()` cannot be shadowed.
  for call in file.all(FunctionCallExprSyntax.self) where call.arguments.isEmpty && call.trailingClosure == nil {
    guard let type = call.madeType, !index.typeNames.contains(type) else { continue }
    if regionalFormatters.contains(type) { file.rename(call, to: "StageRegion.adopt(\(type)())") }
    if type == "NSUUID" { file.rename(call, to: "NSUUID(uuidString: StageRandomNumberGenerator.uuid().uuidString)!") }
  }
  guard file.parsed.identifiers.contains(where: isSpecial) else { return }
  for token in file.all(TokenSyntax.self) {
    guard case .identifier(let name) = token.tokenKind, !index.typeNames.contains(name) else { continue }
    if let replacement = replacements[name] { file.rename(token, to: replacement) }
    if name == "makeTimerSource", let base = token.parent?.parent?.as(MemberAccessExprSyntax.self)?.base {
      file.rename(base, to: "StageSourceTimer")
    }
    if networkingNames.contains(where: name.hasPrefix) { file.needsNetworking = true }
    if let cure = refused[name] { file.report(.error, at: token, cure) }
    if realTime.contains(name) {
      file.report(
        .warning, at: token,
        "\(name) follows real time and not the stage's clock, so goldens may vary; use Date, CACurrentMediaTime() or a dispatch queue"
      )
    }
  }
}
