import FlipbookSupport

/// Where a new package finds Flipbook, so that it builds in any clone of its repository.
struct LibrarySource {
  private enum Place {
    case url(String)
    case folder(String)
    /// A folder that is copied into the package.
    case copy(of: String)
  }

  private let place: Place
  private let package: String

  /// The plugin leaves this out of the user's sources.
  private static let copyPath = "Vendor/Flipbook"
  /// All that a package needs of Flipbook's checkout.
  private static let copiedNames = ["Package.swift", "CHANGELOG.md", "Plugins", "Sources"]

  /// `given` is a folder or a git URL. By default it is the checkout that the command was built from.
  init(_ given: String?, for package: String) throws(FlipbookError) {
    self.package = package
    if let given, given.contains("://") || given.hasPrefix("git@") {
      place = .url(given)
      return
    }
    let path = given ?? (0..<5).reduce(#filePath) { path, _ in Files.folder(of: path) }
    guard Files.exists(Files.path("Sources/Tools/Rewriter", in: path)) else {
      let problem =
        given.map { "'\($0)' is not a folder of Flipbook's source" } ?? "the package needs Flipbook's source"
      throw .invalid("\(problem); give its folder or its git URL with '--library'")
    }
    place = given != nil || Self.isInRepository(path, of: package) ? .folder(path) : .copy(of: path)
  }

  /// For the manifest.
  var dependency: String {
    func local(_ path: String) -> String { ".package(name: \"Flipbook\", path: \(path.debugDescription))" }
    return switch place {
    case .url(let url): ".package(url: \(url.debugDescription), branch: \"main\")"
    case .folder(let path): local(Files.reference(to: path, from: package))
    case .copy: local(Self.copyPath)
    }
  }

  /// What SwiftPM calls it.
  var identity: String {
    guard case .url(let url) = place else { return "Flipbook" }
    return Files.suffix(of: url) == "git" ? Files.stem(of: url) : Files.name(of: url)
  }

  var note: String {
    switch place {
    case .url(let url): "It gets Flipbook from \(url)."
    case .folder(let path):
      "It needs Flipbook at \(Files.reference(to: path, from: package)) from it, in each clone too."
    case .copy: "It has its own copy of Flipbook, in \(Self.copyPath); commit that too."
    }
  }

  func install() throws(FlipbookError) {
    guard case .copy(let source) = place else { return }
    let copy = Files.path(Self.copyPath, in: package)
    try Files.makeFolder(copy)
    for name in Self.copiedNames { try Files.copy(Files.path(name, in: source), to: Files.path(name, in: copy)) }
  }

  private static func isInRepository(_ path: String, of package: String) -> Bool {
    let folders = sequence(first: Files.absolute(package)) { $0 == "/" ? nil : Files.folder(of: $0) }
    return folders.first { Files.exists(Files.path(".git", in: $0)) }.map { Files.lies(path, inside: [$0]) } ?? false
  }
}
