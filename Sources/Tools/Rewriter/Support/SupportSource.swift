import SwiftSyntax

/// The classes of UIKit's that are made with `init(frame:)`.
private let viewClasses: Set = [
  "UIView", "UIControl", "UIButton", "UILabel", "UIImageView", "UIStackView", "UIActivityIndicatorView",
  "UIScrollView", "UICollectionViewCell", "UICollectionReusableView", "UISwitch", "UISlider", "UIProgressView",
  "UIPageControl", "UITextField",
]

/// The one file that is added to the module: its registration, its lists of views and previews, and its shadows.
func supportSource(
  for files: [SourceFile], of index: ModuleIndex, bundle: String?, listing isListed: (ModuleIndex.Class) -> Bool,
  unbuilt: [(name: String, reason: String)]
) -> String {
  let views = index.classes.values.joined().filter {
    isListed($0) && canBeMade($0.node, of: index) && hasItsOutlets($0, of: index)
  }
  .sorted {
    $0.node.qualifiedName < $1.node.qualifiedName
  }
  let entries =
    views.map {
      $0.node.guarding("  views.append((\($0.node.qualifiedName.quoted), { \($0.node.qualifiedName)(frame: $0) }))")
    } + unbuilt.map { "  views.append((\($0.name.quoted), { _ in _flipbookMissing(\($0.reason.quoted)) }))" }
  return """
    import Foundation
    import UIKit

    let _flipbookResources = \(bundle?.quoted ?? "PluginModule.hostedResources!")

    #if compiler(<6.3) && !hasFeature(SymbolLinkageMarkers)
      #error("before Swift 6.3, add .enableExperimentalFeature(\\"SymbolLinkageMarkers\\") to this target's swiftSettings")
    #endif

    // Runs as the program loads, which is when Objective-C learns of classes too.
    #if compiler(>=6.3)
      @section(".init_array") @used
    #elseif hasFeature(SymbolLinkageMarkers)
      @_section(".init_array") @_used
    #endif
    private let registration: @convention(c) () -> Void = {
      PluginModule.register(resources: _flipbookResources, methods: listMethods)
      _PreviewList.register { listPreviews($0) }
    }

    @MainActor private func listPreviews(_ list: _PreviewList) {
    \(files.map { "  \($0.previewList)(list)" }.joined(separator: "\n"))
    }

    @Sendable private func listMethods() -> [ObjCMethod] {
      var methods: [ObjCMethod] = []
      methods.reserveCapacity(16)
    \(files.map { "  \($0.methodList)(&methods)" }.joined(separator: "\n"))
      return methods
    }

    /// The module's views that can be made from a frame alone.
    @MainActor var viewsInModule: [(name: String, make: @MainActor (CGRect) -> UIView)] {
      var views: [(name: String, make: @MainActor (CGRect) -> UIView)] = []
      views.reserveCapacity(\(entries.count))
    \(entries.joined(separator: "\n"))
      return views
    }

    \(index.qualifying(Shadow.all.map { $0.source(for: index) }.joined(separator: "\n")))

    """
}

/// Without its nib, a view traps on the first outlet that it uses and has not set.
private func hasItsOutlets(_ view: ModuleIndex.Class, of index: ModuleIndex) -> Bool {
  let lineage = index.lineage(of: view.node.name.text)
  let groups = lineage.flatMap { index.groups[$0] ?? [] }
  let tokens = groups.flatMap { $0.tokens(viewMode: .sourceAccurate) }
  let outlets = groups.flatMap(\.members).filter(\.isForcedOutlet)
  for outlet in outlets {
    let uses = tokens.filter { $0.text == outlet.name && $0.parent?.is(DeclReferenceExprSyntax.self) == true }
    let followers = uses.map { $0.nextToken(viewMode: .sourceAccurate)?.text }
    guard !followers.contains("="), followers.contains(where: { $0 != "?" }) else { continue }
    view.file.report(
      .warning, at: view.node.name,
      "\(view.node.name.text) is not in viewsInModule, since its outlet '\(outlet.name)' needs a nib; make it in a test, and set the outlet there"
    )
    return false
  }
  return true
}

/// The nearest class that has initialisers of its own decides.
func canBeMade(_ view: ClassDeclSyntax, of index: ModuleIndex) -> Bool {
  let lineage = index.lineage(of: view.name.text)
  guard view.isNameable(outsideFile: true), lineage.last.map(viewClasses.contains) == true else { return false }
  for declared in [view] + lineage.dropFirst().compactMap({ index.classes[$0]?.first?.node }) {
    let designated = declared.memberBlock.members.compactMap { $0.decl.as(InitializerDeclSyntax.self) }.filter {
      !$0.modifiers.has("convenience")
    }
    guard !designated.isEmpty else { continue }
    return designated.contains {
      $0.signature.labels == ["frame"] && $0.optionalMark == nil && !$0.modifiers.has("private", "fileprivate")
        && !$0.attributes.restrictsUse
        && $0.body?.statements.first?.oneLine.hasPrefix("fatalError") != true
    }
  }
  return true
}
