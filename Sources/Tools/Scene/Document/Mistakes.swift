import FlipbookSupport

/// Collects what is wrong with a scene, so that one run tells it all.
///
/// Reading goes on after a mistake with the next key, layer or step. What only follows from a mistake is not told.
final class Mistakes {
  /// Gives up on something because of a mistake that has been collected.
  struct AlreadyTold: Error {}

  private struct Place: Hashable {
    let location: SceneLocation
    let source: Int32
  }

  let sources: Sources
  private var problems: [SceneLocation: [Problem]] = [:]
  /// Those that have no place in the file.
  private var general: [FlipbookError] = []
  private var count = 0
  /// Where nothing more can be said, since the value there is unknown.
  private var silenced: Set<Place> = []

  /// The true cause of any mistake that is found at each of these places.
  private var suspects: [Place: Problem] = [:]
  /// More than this is no scene at all, or one mistake in a program that writes them.
  private static let most = 50

  init(file: String) { sources = Sources(file: file) }

  var isEmpty: Bool { count == 0 }

  func add(_ found: Problem) {
    let location = sources.location(of: found)
    let problem = suspects[Place(location: location, source: found.source)] ?? found
    // Each use of an alias or a component finds its mistake again.
    guard !silenced.contains(Place(location: location, source: problem.source)),
      problems[location]?.contains(where: { $0.error == problem.error }) != true
    else { return }
    problems[location, default: []].append(problem)
    count += 1
  }

  func add(_ error: FlipbookError) {
    general.append(error)
    count += 1
  }

  /// Has `problem` told in place of any mistake that is later found at its place.
  func suspect(_ problem: Problem) {
    suspects[Place(location: sources.location(of: problem), source: problem.source)] = problem
  }

  func silence(_ node: Node) { silenced.insert(Place(location: sources.location(of: node), source: node.source)) }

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

  /// All the mistakes as one error, a line for each.
  func error(in file: String) -> FlipbookError? {
    let placed = problems.sorted {
      ($0.key.file, $0.key.line, $0.key.column) < ($1.key.file, $1.key.line, $1.key.column)
    }
    .flatMap { $1.map(sources.error) }
    let errors = general + placed
    guard errors.count > 1 else { return errors.first }
    let lines = errors.dropFirst().map { if case .located = $0 { "\($0)" } else { "\(file): error: \($0)" } }
    let rest = "\n" + lines.joined(separator: "\n") + (count < Self.most ? "" : "\n\(file): there may be more mistakes")
    guard case .located(let place, let first) = errors[0] else { return .invalid("\(errors[0])\(rest)") }
    return .located(place, .invalid("\(first)\(rest)"))
  }
}
