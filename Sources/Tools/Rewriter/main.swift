// Turns a module of iOS source into Swift that compiles on Linux. The plugin and the command run it on a job file.
//
// Objective-C's part in Swift cannot be had on Linux by any flag, so it is rewritten. The rewrite has syntax to go by
// and no types. It edits each file's text in place and keeps every line where it was, so that with one
// `#sourceLocation` at the top the compiler's messages point at the user's own file.
import Foundation
import SwiftSyntax

struct Job: Decodable {
  let sources: [String]
  /// One for each source. With no `support`, only the bundle is made.
  let outputs: [String]
  let resources: [String]
  let support: String?
  /// With none, the module is told of its bundle as it is loaded.
  let bundle: String?
  /// With none, all of the source is built.
  let pruning: Pruning?
  /// Where to write which of the wanted views build. With none, those that do not are warnings.
  let report: String?
}

/// Returns whether all could be turned.
func run(_ job: Job) throws -> Bool {
  var files = try job.sources.enumerated().map { try SourceFile(path: $1, number: $0) }
  Omissions(files).apply()
  if let bundle = job.bundle { try linkResources(job.resources, into: bundle, for: files) }
  guard let support = job.support else { return true }
  if let pruning = job.pruning {
    files = try prune(files, pruning, for: job, support: support)
  } else {
    try write(files, support: rewrite(files, for: job), for: job)
  }
  for diagnostic in files.flatMap(\.diagnostics) { print(diagnostic.text) }
  return !files.contains { $0.diagnostics.contains { $0.severity == .error } }
}

/// Returns the files that are left.
func prune(_ files: [SourceFile], _ pruning: Pruning, for job: Job, support: String) throws -> [SourceFile] {
  let pruner = try Pruner(files, pruning)
  let index = ModuleIndex(files, folders: job.sources)
  let views = pruner.wanted.subjects.filter {
    $0.node.as(ClassDeclSyntax.self).map { canBeMade($0, of: index) } == true
  }
  let left = try pruner.run(outputs: job.outputs, support: support) { files in
    let unbuilt = views.compactMap { view in
      pruner.wanted.failure(ofMaking: view).map { (name: view.title, reason: $0.description) }
    }
    let listed = Set(views.map(\.title)).subtracting(unbuilt.map(\.name))
    try write(
      files, support: rewrite(files, for: job, listing: { listed.contains($0.node.qualifiedName) }, unbuilt: unbuilt),
      for: job)

  }
  if let report = job.report {
    try JSONEncoder().encode(pruner.wanted.verdicts).write(to: URL(filePath: report))
  } else {
    for warning in pruner.wanted.verdicts.compactMap(\.warning) { print(warning) }
  }
  return left
}

/// The output of a source that is not among `files` is empty.
func write(_ files: [SourceFile], support: String, for job: Job) throws {
  let texts = Dictionary(uniqueKeysWithValues: files.map { ($0.number, $0.output) })
  for (number, output) in job.outputs.enumerated() { try writeIfChanged(texts[number] ?? "", to: output) }
  try job.support.map { try writeIfChanged(support, to: $0) }
}

/// A file that is left alone is not compiled again.
func writeIfChanged(_ text: String, to path: String) throws {
  let url = URL(filePath: path)
  let data = Data(text.utf8)
  if (try? Data(contentsOf: url)) != data { try data.write(to: url) }
}

do {
  let job = try JSONDecoder().decode(Job.self, from: Data(contentsOf: URL(filePath: CommandLine.arguments.last ?? "")))
  exit(try run(job) ? 0 : 1)
} catch let problem as Problem {
  print("\(problem.place): error: \(problem.message)")
  exit(1)
} catch {
  print("error: \(error)")
  exit(1)
}
