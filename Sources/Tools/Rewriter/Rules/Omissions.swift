import SwiftSyntax

/// Leaves out, with a note, what is no part of the views: tests, and what starts the app.
struct Omissions {
  private static let entryPoints: Set = [
    "App", "Scene", "UIApplicationDelegate", "UIWindowSceneDelegate", "UISceneDelegate",
  ]

  private let files: [SourceFile]

  init(_ files: [SourceFile]) { self.files = files }

  func apply() {
    let declared = files.flatMap(\.topLevelItems).compactMap { $0.asProtocol((any NamedDeclSyntax).self)?.name.text }
    // The module may have a `Scene` or an `App` of its own.
    let entryPoints = Self.entryPoints.subtracting(declared)
    for file in files {
      if let test = file.imports("XCTest") ?? file.imports("Testing") ?? file.imports("Quick") {
        file.report(.note, at: test, "this file is left out, since it holds tests")
        file.leaveOut([Syntax(file.tree)])
      }
      leaveOut(from: file, "this is left out, since a stage takes the place of the app") { item in
        guard let group = item.asProtocol((any DeclGroupSyntax).self) else { return false }
        return ["main", "UIApplicationMain"].contains { group.attributes.named($0) != nil }
          || group.inheritedNames.contains(where: entryPoints.contains)
      }
    }
  }

  private func leaveOut(from file: SourceFile, _ note: String, where matches: (Syntax) -> Bool) {
    let items = file.topLevelItems.filter(matches)
    for item in items { file.report(.note, at: item, note) }
    file.leaveOut(items)
  }
}

extension SourceFile {
  fileprivate func imports(_ module: String) -> ImportDeclSyntax? {
    all(ImportDeclSyntax.self).first { $0.path.first?.name.text == module }
  }

  /// Those under an `#if` too.
  var topLevelItems: [Syntax] {
    all(CodeBlockItemSyntax.self).filter { item in
      !item.item.is(IfConfigDeclSyntax.self)
        && item.ancestors.lazy.compactMap { $0.as(CodeBlockItemSyntax.self) }.allSatisfy {
          $0.item.is(IfConfigDeclSyntax.self)
        }
    }.map { Syntax($0.item) }
  }
}
