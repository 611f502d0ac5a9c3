import SwiftSyntax

/// All that Flipbook has of these is in UIKit, which every file sees.
private let partsOfUIKit: Set = ["Darwin", "ObjectiveC", "CoreFoundation", "CoreText"]
let providedModules: Set = [
  "UIKit", "QuartzCore", "CoreGraphics", "Foundation", "Dispatch", "SwiftUI", "Combine", "Observation", "os", "OSLog",
]
private let absentFrameworks: Set = [
  "Accelerate", "AppKit", "ARKit", "AudioToolbox", "AVFoundation", "AVKit", "CoreData", "CoreImage",
  "CoreLocation", "CoreMotion",
  "GLKit", "ImageIO", "MapKit", "Metal", "MetalKit", "Photos", "SceneKit", "simd", "SpriteKit",
  "StoreKit",
  "WebKit", "WidgetKit",
]

/// Rewrites imports, and the conditions of `#if`.
func rewriteImports(in file: SourceFile, of index: ModuleIndex) {
  for statement in file.all(ImportDeclSyntax.self) {
    let module = statement.path.first?.name.text ?? ""
    if absentFrameworks.contains(module) {
      file.report(
        .error, at: statement,
        "Linux has no \(module); exclude this file in ios-sources.json, or put what needs it behind '#if !os(Linux)'")
    } else if providedModules.contains(module) {
      // These have no submodules, such as `os.log`.
      let rest = statement.importKeyword.textRange.upperBound..<statement.path.textRange.upperBound
      if statement.path.count > 1 { file.replace(rest, with: " " + module) }
    } else if partsOfUIKit.contains(module) || index.folderNames.contains(module) {
      // The folders that are given become one module, so they need not import one another.
      file.replace(statement, with: "")
    }
  }
  dropQualifiers(in: file, of: index)
  for condition in file.all(IfConfigClauseSyntax.self).compactMap(\.condition)
  where condition.asCondition != condition.oneLine {
    file.replace(condition, with: condition.asCondition)
  }
}

/// `Kit.Card` is just `Card`, once the folder `Kit` is no module of its own.
private func dropQualifiers(in file: SourceFile, of index: ModuleIndex) {
  guard file.parsed.identifiers.contains(where: index.folderNames.contains) else { return }
  for period in file.all(TokenSyntax.self) where period.tokenKind == .period {
    guard let module = period.previousToken(viewMode: .sourceAccurate), index.folderNames.contains(module.text),
      module.previousToken(viewMode: .sourceAccurate)?.tokenKind != .period, !providedModules.contains(module.text),
      let name = period.nextToken(viewMode: .sourceAccurate)?.text, index.topLevelTypeNames.contains(name),
      index.groups[module.text]?.contains(where: { $0.memberBlock.declares(name) }) != true,
      module.text.first?.isUppercase == true, !period.ancestors.contains(where: { $0.is(ImportDeclSyntax.self) })
    else { continue }
    file.replace(module.textRange.lowerBound..<period.textRange.upperBound, with: "")
  }
}

extension MemberBlockSyntax {
  fileprivate func declares(_ name: String) -> Bool {
    members.contains { $0.decl.asProtocol((any NamedDeclSyntax).self)?.name.text == name }
  }
}
