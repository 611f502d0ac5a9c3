import FlipbookSupport
import Foundation

/// Whether one view, preview or other declaration of an app builds.
package struct ViewVerdict: Decodable {
  /// As `FILE:LINE:COLUMN`.
  package let place: String
  package let name: String
  /// The chain to what is missing, if nothing can be made of it.
  package let failure: String?
  /// The same for each of its parts that fails if it runs.
  package let gaps: [String]

  /// Those of the views in the files and folders at `paths`. `more` has the rest of their app.
  @MainActor package static func all(at paths: [String], with more: [String]) throws(FlipbookError) -> [ViewVerdict] {
    if let missing = paths.first(where: { !Files.exists($0) }) {
      throw .badFile(path: missing, reason: "there is no such file or folder")
    }
    guard
      let first = paths.flatMap({
        IOSProject.find(in: Files.absolute($0)) {
          Files.suffix(of: $0) == "swift" && Files.name(of: $0) != "Package.swift"
        }
      }).first
    else {
      throw .invalid("there is no Swift file in \(paths.map { "'\($0)'" }.joined(separator: " or "))")
    }
    return try Compiler().verdicts(on: paths, in: SourceSet(first, with: paths + more))
  }
}
