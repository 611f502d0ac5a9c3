import Foundation
import SwiftSyntax

// Builds only what some views need, out of a whole app.
//
// Names tell what is needed, and the compiler tells what of that cannot be built. A body with an error becomes a stub that
// fails the stage if it runs, and any other declaration with one is left out. That may break its users, so the compiler is
// asked again, until it finds nothing. Each round checks only the files that the round before may have touched.

/// What a job says of pruning.
struct Pruning: Decodable {
  /// Names of types, and paths. A file stands for all in it, and a folder for its views and previews.
  var wanted: [String]?
  /// Files of which only the previews are wanted.
  var previews: [String]?
  /// Files that use the module.
  var tests: [String]?
  /// The other packages' modules that can be imported.
  var modules: [String]?
  /// With none, all that is needed is taken to build.
  var checker: TypeChecker?
}

final class Pruner {
  let outline: Outline
  let wanted: Wanted
  private let pruning: Pruning
  private let usedByTests: Set<String>
  /// By the numbers of their files, from the last round.
  private var parsedTexts: [Int: ParsedText] = [:]

  init(_ files: [SourceFile], _ pruning: Pruning) throws {
    self.pruning = pruning
    let paths = (pruning.wanted ?? []) + (pruning.previews ?? [])
    outline = Outline(files, focus: files.filter { file in paths.contains(where: file.lies) })
    wanted = try Wanted(pruning, in: outline)
    let tests = try (pruning.tests ?? []).map { try SourceFile(path: $0, number: 0) }
    usedByTests = Set(tests.flatMap { Declaration.mentions(in: Syntax($0.tree), skipping: []) }.map(\.usedName))
  }

  /// `write` rewrites the files that are left, to `outputs` and `support`. Returns those files.
  func run(outputs: [String], support: String, write: ([SourceFile]) throws -> Void) throws -> [SourceFile] {
    if let fault = outline.faultOfStandIns(usedByTests: usedByTests) { throw fault }
    var clashes = Blame(in: outline)
    clashes.take(outline.clashes)
    // Declarations are checked much sooner without their bodies, and their errors would cause others there.
    var skipsBodies = true
    /// With `nil`, all files are checked.
    var suspects: Suspects?
    while true {
      let (files, edited) = prune()
      try write(files)
      guard let checker = pruning.checker else { return files }
      func check(_ chosen: [SourceFile]) throws -> [Problem] {
        try checker.problems(
          in: chosen.map { outputs[$0.number] } + [support], of: files.map { outputs[$0.number] } + [support],
          skippingBodies: skipsBodies,
          scratch: URL(filePath: support).deletingLastPathComponent())
      }
      let chosen = files.filter { edited.contains($0.number) || suspects?.include($0) ?? true }
      var problems = TypeChecker.problems(in: files.flatMap(\.diagnostics).map(\.text).joined(separator: "\n"))
      let isChecked = problems.isEmpty
      if isChecked { problems = try check(chosen) }
      if problems.isEmpty, skipsBodies || chosen.count < files.count {
        skipsBodies = false
        problems = try check(files)
      }
      guard let first = problems.first else { return files }
      var blame = Blame(in: outline)
      blame.take(problems)
      guard !blame.changed.isEmpty else {
        throw first
      }
      suspects = isChecked ? Suspects(after: problems, losing: blame.changed) : nil
    }
  }

  /// Returns what is left of each file, and the numbers of those that differ from the round before.
  private func prune() -> (files: [SourceFile], edited: Set<Int>) {
    let reach = Reach(from: wanted.roots, names: usedByTests, in: outline)
    var edited: Set<Int> = []
    let files = outline.files.compactMap { file -> SourceFile? in
      guard let text = outline.prunedText(of: file, keeping: reach, modules: Set(pruning.modules ?? [])) else {
        return nil
      }
      let known = parsedTexts[file.number].flatMap { $0.text.utf8.elementsEqual(text.utf8) ? $0 : nil }
      let parsed = known ?? ParsedText(text, path: file.path)
      if known == nil { edited.insert(file.number) }
      parsedTexts[file.number] = parsed
      return SourceFile(path: file.path, number: file.number, parsed)
    }
    return (files, edited)
  }
}

/// The files that may have errors after a round: those that had one, and those that name something that is gone.
private struct Suspects {
  private let paths: Set<String>
  private let names: Set<String>

  init(after problems: [Problem], losing changed: [Declaration]) {
    paths = Set(problems.map(\.place.path))
    names = Set(
      changed.filter { $0.state != .stubbed }.flatMap { lost in
        [.initializer, .conformance, .unnamed].contains(lost.kind)
          ? [lost.group?.typeName ?? ""] : lost.subtree.flatMap(\.names)
      })
  }

  func include(_ file: SourceFile) -> Bool {
    paths.contains(file.path) || !file.parsed.identifiers.isDisjoint(with: names)
  }
}
