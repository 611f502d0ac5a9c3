/// Collects what is wrong with a scene, so that one run tells it all.
///
/// Reading goes on after a mistake with the next key, layer or step. What only follows from a mistake is not told.
final class Mistakes {
  /// Gives up on something because of a mistake that has been collected.
  struct AlreadyTold: Error {}

  private struct Place: Hashable, Comparable {
    let line: Int
    let column: Int

    static func < (a: Place, b: Place) -> Bool { (a.line, a.column) < (b.line, b.column) }
  }

  private var problems: [Place: [FlipbookError]] = [:]
  /// Those that have no place in the file.
  private var general: [FlipbookError] = []
  private var count = 0
  /// Where nothing more can be said, since the value there is unknown.
  private var silenced: Set<Place> = []
  /// Where a value from outside the file has been put, and what to call it.
  private var outsiders: [Place: String] = [:]

  /// More than this is no scene at all, or one mistake in a program that writes them.
  private static let most = 50

  var isEmpty: Bool { count == 0 }

  func add(_ problem: Problem) {
    let place = Place(line: problem.line, column: problem.column)
    // Each use of an alias finds its mistake again.
    guard !silenced.contains(place), problems[place]?.contains(problem.error) != true else { return }
    problems[place, default: []].append(problem.error)
    count += 1
  }

  func add(_ error: FlipbookError) {
    general.append(error)
    count += 1
  }

  func silence(_ node: Node) { silenced.insert(Place(line: Int(node.line), column: Int(node.column))) }

  /// Blames a mistake at `node` on `source`, and not on the file.
  func credit(_ node: Node, to source: String) {
    outsiders[Place(line: Int(node.line), column: Int(node.column))] = source
  }

  /// What `body` returns, or `nil` if it found a mistake. A limit or a failure of the system ends the reading.
  @discardableResult func attempt<Result>(_ body: () throws -> Result) throws -> Result? {
    do {
      return try body()
    } catch let problem as Problem {
      if case .overLimit = problem.error { throw problem }
      guard !problem.error.isSystemFailure else { throw problem }
      add(problem)
    } catch is AlreadyTold {}
    guard count < Self.most else { throw AlreadyTold() }
    return nil
  }

  /// All the mistakes as one error, a line for each. `hint` adds what the text of a line shows.
  func error(in file: String, hint: (_ line: Int) -> String?) -> FlipbookError? {
    let placed = problems.sorted { $0.key < $1.key }.flatMap { place, errors in
      let location = SceneLocation(file: file, line: place.line, column: place.column)
      return errors.map { error -> FlipbookError in
        if let source = outsiders[place] { return .invalid("\(source): \(error) (it is used at \(location))") }
        return (hint(place.line).map { .invalid("\(error)\($0)") } ?? error).at(location)
      }
    }
    let errors = general + placed
    guard errors.count > 1 else { return errors.first }
    let lines = errors.dropFirst().map { if case .located = $0 { "\($0)" } else { "\(file): error: \($0)" } }
    let rest = "\n" + lines.joined(separator: "\n") + (count < Self.most ? "" : "\n\(file): there may be more mistakes")
    guard case .located(let place, let first) = errors[0] else { return .invalid("\(errors[0])\(rest)") }
    return .located(place, .invalid("\(first)\(rest)"))
  }
}
