import FlipbookSupport
import Foundation

/// Turns Swift files into a shared object that the host can load, by way of the rewriter and the cache.
@MainActor struct Compiler {
  private let library: PrebuiltLibrary
  let cache: BuildCache

  /// A test asks for one file many times, and the cache keeps no failure.
  private static var failures: [BuildCache.Key: FlipbookError] = [:]

  private static let languageFlags = [
    "-module-name", "SwiftScene", "-swift-version", "5", "-D", "DEBUG",
    // Only Swift 6.2 needs the feature.
    "-enable-experimental-feature", "SymbolLinkageMarkers",
  ]
  private static let linkingFlags = [
    "-emit-library", "-parse-as-library", "-Onone", "-whole-module-optimization", "-suppress-warnings",
    "-diagnostic-style", "llvm",
    // Several copies are loaded, and each is to use its own symbols.
    "-use-ld=lld", "-Xlinker", "-Bsymbolic", "-Xlinker", "--strip-all",
  ]

  init() throws(FlipbookError) {
    library = try PrebuiltLibrary()
    cache = try .standard()
  }

  func compile(_ set: SourceSet) throws(FlipbookError) -> CompiledModule {
    let key = try key(for: set)
    if let failure = Self.failures[key] { throw failure }
    let entry: String
    do {
      entry = try cache.entry(for: key) { entry, scratch throws(FlipbookError) in
        try build(set, into: entry, scratch)
        guard try self.key(for: set) == key else {
          throw .invalid("'\(set.file)' or its sources were saved while they were compiled; try again")
        }
      }
    } catch {
      if try self.key(for: set) == key, !error.isSystemFailure { Self.failures[key] = error }
      throw error
    }
    let said = String(decoding: try Files.read(entry + "/messages.txt"), as: UTF8.self)
    return CompiledModule(
      key: key, path: entry + "/module.so", resources: try bundle(for: set, key),
      warnings: CompilerMessages(said).warnings, scratchParent: cache.folder)
  }

  private func key(for set: SourceSet) throws(FlipbookError) -> BuildCache.Key {
    var key = BuildCache.Key(
      ["module", library.identity, set.file] + set.sources + set.sources.map(Files.absolute) + set.assets)
    for source in set.sources { key.add(try Files.read(source, limit: Limits.textFileBytes)) }
    return key
  }

  private func build(_ set: SourceSet, into entry: String, _ scratch: ScratchFolder) throws(FlipbookError) {
    guard set.isPruned else { return try build(set, pruning: nil, into: entry, scratch) }
    let previews = ["previews": Self.list([set.file])]
    // Most often all that is needed builds, and need not be checked first.
    guard (try? build(set, pruning: previews, into: entry, scratch)) == nil else { return }
    try build(set, pruning: previews.merging(["checker": try checker()]) { $1 }, into: entry, scratch)
  }

  private func build(_ set: SourceSet, pruning: [String: JSON]?, into entry: String, _ scratch: ScratchFolder)
    throws(FlipbookError)
  {
    var job = job(for: set, in: scratch)
    job["pruning"] = pruning.map(Self.object)
    try Files.write(try rewrite(set, job, in: scratch).utf8, creatingFolderFor: entry + "/messages.txt")
    let outputs = (outputs(for: set, in: scratch) + [scratch["Support.swift"]]).filter { Files.size(of: $0) != 0 }
    try run(
      library.compiler, try Self.linkingFlags + checkingFlags() + ["-o", entry + "/module.so"] + outputs, on: set,
      in: scratch)
  }

  /// Which of the views at `paths` build, with what they need of the set.
  func verdicts(on paths: [String], in set: SourceSet) throws(FlipbookError) -> [ViewVerdict] {
    let scratch = try ScratchFolder(in: cache.folder)
    defer { withExtendedLifetime(scratch) {} }
    var job = job(for: set, in: scratch)
    job["pruning"] = Self.object(["wanted": Self.list(paths.map(Files.absolute)), "checker": try checker()])
    job["report"] = .string(scratch["report.json"])
    _ = try rewrite(set, job, in: scratch)
    let report = Data(try Files.read(scratch["report.json"]))
    return try FlipbookError.catching { try JSONDecoder().decode([ViewVerdict].self, from: report) }
  }

  private func outputs(for set: SourceSet, in scratch: ScratchFolder) -> [String] {
    set.sources.indices.map { scratch["\($0).swift"] }
  }

  private func job(for set: SourceSet, in scratch: ScratchFolder) -> [String: JSON] {
    [
      "outputs": Self.list(outputs(for: set, in: scratch)), "resources": Self.list(set.catalogs),
      "support": .string(scratch["Support.swift"]),
    ]
  }

  private func checker() throws(FlipbookError) -> JSON {
    Self.object(["compiler": .string(library.compiler), "flags": Self.list(try checkingFlags())])
  }

  private func checkingFlags() throws(FlipbookError) -> [String] {
    // The compiler itself fills this, with what it has made of the system's headers.
    let headers = try cache.entry(for: BuildCache.Key(["headers", library.identity])) { _, _ in }
    return try Self.languageFlags + library.searchFlags() + ["-module-cache-path", headers]
  }

  /// The folder that stands for the module's bundle. It is apart from the code, so that a new image compiles nothing.
  private func bundle(for set: SourceSet, _ module: BuildCache.Key) throws(FlipbookError) -> String {
    let localized = set.resources.filter { $0.hasSuffix(".lproj") }.flatMap { (try? Files.names(in: $0)) ?? [] }
    let key = BuildCache.Key(["bundle", module.name] + set.resources + localized)
    return try cache.entry(for: key) { entry, scratch throws(FlipbookError) in
      guard !set.resources.isEmpty else { return }
      let job = ["outputs": .list([]), "resources": Self.list(set.resources), "bundle": JSON.string(entry)]
      _ = try rewrite(set, job, in: scratch)
    }
  }

  private func rewrite(_ set: SourceSet, _ job: [String: JSON], in scratch: ScratchFolder) throws(FlipbookError)
    -> String
  {
    let members = [("sources", Self.list(set.sources))] + job.map { ($0.key, $0.value) }
    try Files.write(JSON.object(members).text().utf8, creatingFolderFor: scratch["job.json"])
    return try run(library.rewriter, [scratch["job.json"]], on: set, in: scratch)
  }

  /// Returns what it has printed.
  @discardableResult private func run(_ tool: String, _ words: [String], on set: SourceSet, in scratch: ScratchFolder)
    throws(FlipbookError) -> String
  {
    let process = try Subprocess(
      tool, arguments: words, environment: ["TMPDIR": scratch.path], cure: "build and install Flipbook again")
    let ending = try process.finish()
    let said = try process.messages()
    guard let failure = ending.failure else { return said }
    // When the compiler crashes, its first lines say what it was working on.
    let firstLines = said.split(separator: "\n").prefix(8).map { String($0.prefix(200)) }
    let reason = (["\(Files.name(of: tool)) \(failure)"] + firstLines).joined(separator: "\n")
    throw CompilerMessages(said).error(in: set.sources) ?? .system(action: "compile '\(set.file)'", reason: reason)
  }

  private static func object(_ members: [String: JSON]) -> JSON { .object(members.map { ($0.key, $0.value) }) }
  private static func list(_ texts: [String]) -> JSON { .list(texts.map(JSON.string)) }
}
