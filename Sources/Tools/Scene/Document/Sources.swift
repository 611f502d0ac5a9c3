import FlipbookSupport
import Foundation

/// Where a scene's nodes come from: its own file, an included one, one use of a component, one round of a loop, or the
/// command line. A node has the line on which it was written, and its source says which file that is, and what led there.
final class Sources {
  enum Reason {
    case component(String)
    case round(Int)
    /// A value from outside the file, and what to call it.
    case outsider(String)
  }

  struct Source {
    var file: String
    /// The folder that paths which are written here must stay in.
    var fence: String?
    var use: (reason: Reason, place: Node)?
    /// What comes before the ids that are written here.
    var idPrefix = ""
    /// The id that a component gives its top layer, and the one that its use has put in its place.
    var renamed: (from: String, to: String)?

    /// A JSON file may come from a stranger, and then so may all that it includes.
    init(file: String, includedBy includer: Source? = nil) {
      self.file = file
      fence = includer?.fence ?? (Files.suffix(of: file) == "json" ? Files.folder(of: file) : nil)
    }
  }

  private var all: [Source]
  /// By their files.
  var documents: [String: Document] = [:]

  private static let longestTrail = 6

  /// The scene's own file is number 0.
  init(file: String) { all = [Source(file: file)] }

  subscript(node: Node) -> Source { all[Int(node.source)] }

  func add(_ source: Source) -> Int32 {
    all.append(source)
    return Int32(all.count - 1)
  }

  /// A source for what is written at `node`, and is copied because of what is written at `place`.
  func copy(of node: Node, for reason: Reason, at place: Node) -> Source {
    var source = self[node]
    source.use = (reason, place.with(.null))
    return source
  }

  func location(of node: Node) -> SceneLocation {
    SceneLocation(file: self[node].file, line: Int(node.line), column: Int(node.column))
  }

  func location(of problem: Problem) -> SceneLocation {
    SceneLocation(file: all[Int(problem.source)].file, line: problem.line, column: problem.column)
  }

  /// The problem with its file, with what its line shows, and with the uses that led there.
  func error(for problem: Problem) -> FlipbookError {
    let place = location(of: problem)
    if case .outsider(let name) = all[Int(problem.source)].use?.reason {
      return .invalid("\(name): \(problem.error) (it is used at \(place))")
    }
    let more = (documents[place.file]?.hint(forLine: place.line) ?? "") + trail(from: problem.source)
    return (more.isEmpty ? problem.error : .invalid("\(problem.error)\(more)")).at(place)
  }

  /// Such as " (in the component 'card', used at scene.yaml:9:5)", or nothing.
  func trail(from source: Int32) -> String {
    let uses = sequence(first: all[Int(source)].use) { $0.map { self[$0.place].use } }.compactMap(\.self)
    let words = uses.prefix(Self.longestTrail).compactMap { reason, place -> String? in
      switch reason {
      case .component(let name): "in the component '\(name)', used at \(location(of: place))"
      case .round(let index): "for index \(index) of the 'each' at \(location(of: place))"
      case .outsider: nil
      }
    }
    return words.isEmpty ? "" : " (\(words.joined(separator: "; ")))"
  }
}
