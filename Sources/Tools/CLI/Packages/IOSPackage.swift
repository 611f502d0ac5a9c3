import FlipbookSupport
import FlipbookSwiftScenes

/// The package that `flipbook new --ios` makes round some iOS source.
struct IOSPackage {
  /// Modules that the package itself imports.
  private static let takenNames: Set = [
    "UIKit", "QuartzCore", "CoreGraphics", "Foundation", "Dispatch", "Swift", "Testing", "XCTest", "Glibc",
    "SwiftUI", "Combine", "Observation", "os", "OSLog",
  ]
  /// Words that cannot follow `import`.
  private static let keywords = Set(
    """
    _ Any Protocol Self Type as associatedtype break case catch class continue default defer deinit do else enum \
    extension fallthrough false fileprivate for func guard if import in init inout internal is let nil operator \
    precedencegroup private protocol public repeat rethrows return self static struct subscript super switch throw \
    throws true try typealias var where while
    """.split(separator: " ").map(String.init))

  private let folder: String
  private let name: String
  /// Absolute paths.
  private let sources: [String]
  private let catalogs: [String]
  /// Names of types, and absolute paths.
  private let wanted: [String]
  private let fileCount: Int
  private let oldSwiftVersion: String?
  private let library: LibrarySource

  init(folder: String, sources paths: [String], views: [String], library: String?) throws(FlipbookError) {
    self.folder = folder
    name = Files.name(of: folder)
    guard name.wholeMatch(of: /[A-Za-z_][A-Za-z0-9_]*/) != nil, !Self.takenNames.contains(name),
      !Self.keywords.contains(name), !name.hasPrefix("Flipbook")
    else {
      throw .invalid(
        "'\(name)' cannot be the name of a module; use letters and digits that are no word of Swift's own, as in 'flipbook new Spinners --ios Views'"
      )
    }
    guard !Files.exists(folder) || (try? Files.names(in: folder))?.isEmpty == true else {
      throw .invalid("'\(folder)' exists already; choose another name, or run this in another folder")
    }
    guard !paths.isEmpty else {
      throw .invalid("'--ios' needs the folders or files of the source, as in '--ios App/Views'")
    }
    if let missing = paths.first(where: { !Files.exists($0) }) {
      throw .badFile(path: missing, reason: "there is no such file or folder")
    }
    // Xcode's project is itself a folder, and its sources lie beside it.
    let sources = paths.map(Files.absolute).map {
      ["xcodeproj", "xcworkspace"].contains(Files.suffix(of: $0)) ? Files.folder(of: $0) : $0
    }
    self.sources = sources
    wanted = views.isEmpty ? sources : views.map { Files.exists($0) ? Files.absolute($0) : $0 }
    fileCount =
      Set(
        sources.flatMap {
          IOSProject.find(in: $0) { Files.suffix(of: $0) == "swift" && Files.name(of: $0) != "Package.swift" }
        }
      ).count
    guard fileCount > 0 else {
      throw .invalid("there is no Swift file in \(paths.map { "'\($0)'" }.joined(separator: " or "))")
    }
    let projects = sources.compactMap(IOSProject.init)
    catalogs = Set(projects.flatMap(\.assetCatalogs)).filter { catalog in
      !sources.contains { (catalog + "/").hasPrefix($0 + "/") }
    }.sorted()
    oldSwiftVersion = projects.first?.oldSwiftVersion
    self.library = try LibrarySource(library, for: folder)
  }

  var report: String {
    """
    Wrote the package \(folder) round \(fileCount.counting("Swift file")). \(library.note)
    To record a golden of each view and preview:
      cd \(folder) && FLIPBOOK_RECORD=missing swift test
    """
  }

  func write() throws(FlipbookError) {
    func list(_ paths: [String]) -> JSON { .list(paths.map { .string(Files.reference(to: $0, from: folder)) }) }
    // A path has a slash, which tells it from a type's name.
    let entries = wanted.map { $0.hasPrefix("/") ? "./" + Files.reference(to: $0, from: folder) : $0 }.map {
      $0.replacing(/^\.\/(?=\.\.\/|\/)/, with: "")
    }
    var keys = [
      ("sources", list(sources)), ("wanted", .list(entries.map(JSON.string))), ("resources", list(catalogs)),
      ("exclude", list([])),
    ]
    if let oldSwiftVersion { keys.append(("swiftVersion", .string(oldSwiftVersion))) }
    let files = [
      "Package.swift": manifest, ".gitignore": ".build\n",
      "Sources/\(name)/ios-sources.json": JSON.object(keys).text(indent: "") + "\n",
      "Sources/\(name)/Module.swift":
        "// The module's files are named in ios-sources.json. SwiftPM needs one here too.\n",
      "Tests/\(name)Tests/\(name)Tests.swift": tests, "Tests/\(name)Tests/Goldens/.gitkeep": "",
    ]
    for (path, text) in files { try Files.write(text.utf8, creatingFolderFor: Files.path(path, in: folder)) }
    try library.install()
  }

  private var manifest: String {
    let package = library.identity.debugDescription
    return """
      // swift-tools-version: 6.0
      import PackageDescription

      let package = Package(
        name: "\(name)",
        dependencies: [\(library.dependency)],
        targets: [
          .target(
            name: "\(name)",
            dependencies: [.product(name: "FlipbookUIKit", package: \(package))],
            exclude: ["ios-sources.json"],
            // Only Swift 6.2 needs the feature.
            swiftSettings: [.swiftLanguageMode(.v\((oldSwiftVersion ?? "5").replacing(".", with: "_"))), .enableExperimentalFeature("SymbolLinkageMarkers")],
            plugins: [.plugin(name: "FlipbookPlugin", package: \(package))]),
          .testTarget(
            name: "\(name)Tests",
            dependencies: [
              "\(name)",
              .product(name: "FlipbookUIKit", package: \(package)),
              .product(name: "FlipbookTesting", package: \(package)),
            ],
            exclude: ["Goldens"],
            swiftSettings: [.swiftLanguageMode(.v5)]),
        ])

      """
  }

  private var tests: String {
    """
    import FlipbookTesting
    import Testing
    import UIKit

    @testable import \(name)

    /// The outline of a test: make a stage, put a view on it, act, and check.
    @MainActor @Test func aTapReachesItsView() throws {
      let stage = Stage(size: CGSize(width: 200, height: 200))
      let button = UIButton(frame: stage.view.bounds)
      button.addAction(UIAction { _ in button.isSelected = true }, for: .touchUpInside)
      stage.view.addSubview(button)
      stage.tap(at: CGPoint(x: 100, y: 100))
      try stage.advanceToRest()
      #expect(button.isSelected)
    }

    /// One second of each view that has `init(frame:)`, with a tap in its middle. It is skipped until it is recorded.
    @MainActor @Test(.enabled(if: usesGoldens())) func everyView() async {
      for (name, make) in viewsInModule {
        let stage = Stage(size: CGSize(width: 200, height: 200), scale: 2, background: .systemBackground, fps: 20)
        stage.view.addSubview(make(CGRect(x: 40, y: 40, width: 120, height: 120)))
        stage.after(0.2) { stage.tap(at: CGPoint(x: 100, y: 100)) }
        await assertAnimation(playing: stage, named: name, duration: 1)
      }
    }

    /// The whole motion of each `#Preview` and `PreviewProvider`. It is skipped until it is recorded.
    @MainActor @Test(.enabled(if: usesGoldens())) func everyPreview() async {
      await assertPreviews()
    }

    """
  }
}
