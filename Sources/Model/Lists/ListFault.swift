import FlipbookSupport
import Foundation

/// What raises an exception in UIKit's tables and collections.
enum ListFault: Fault {
  case notRegistered(identifier: String)
  case noSuchItem(IndexPath, verb: String)
  case noSuchSection(Int, verb: String)
  case wrongCount(section: Int, before: Int, after: Int, added: Int, removed: Int)
  case wrongSectionCount(before: Int, after: Int, added: Int, removed: Int)
  case conflict(place: String)
  case badCount(Int)
  case noCell(IndexPath)
  case noView(kind: String, IndexPath)
  case twice(identifier: String)
  case unknown(identifier: String)
  case noSection
  case noLayout(section: Int)

  /// The most that a section, or a list's sections, can number.
  static let mostItems = 10_000_000

  var description: String {
    switch self {
    case .notRegistered(let identifier):
      "no class is registered for the reuse identifier '\(identifier)'; call register first"
    case .noSuchItem(let path, let verb): "a list cannot \(verb) the row at \(path), since it has none there"
    case .noSuchSection(let section, let verb): "a list cannot \(verb) section \(section), since it has none there"
    case .wrongCount(let section, let before, let after, let added, let removed):
      "after an update, section \(section) of a list has \(after) rows; it had \(before), with \(added) added and \(removed) removed"
    case .wrongSectionCount(let before, let after, let added, let removed):
      "after an update, a list has \(after) sections; it had \(before), with \(added) added and \(removed) removed"
    case .conflict(let place): "one update of a list deletes, moves or inserts \(place) twice"
    case .badCount(let count): "a list's data source gives a count of \(count); it must be from 0 to \(Self.mostItems)"
    case .noCell(let path): "a list's data source gives no cell for \(path)"
    case .noView(let kind, let path): "a list's data source gives no view of the kind '\(kind)' for \(path)"
    case .twice(let identifier): "a snapshot has the identifier '\(identifier)' twice"
    case .unknown(let identifier): "a snapshot does not have the identifier '\(identifier)'"
    case .noSection: "items are added to a snapshot that has no section"
    case .noLayout(let section): "a compositional layout's provider gives nothing for section \(section)"
    }
  }
}
