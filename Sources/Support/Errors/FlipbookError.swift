// Users switch over this, so it can never gain a case.

import Foundation

/// Why Flipbook could not do what was asked.
///
/// ```swift
/// do {
///   try Stage(contentsOf: "card.yaml").render(to: "card.gif")
/// } catch {
///   print(error.isSystemFailure ? "try again:" : "mend the scene:", error)
/// }
/// ```
public enum FlipbookError: Error, Equatable, Sendable {
  /// An argument or an option has a value that cannot be used.
  case invalid(String)
  /// A file that was given as input is absent, or is not what it should be.
  case badFile(path: String, reason: String)
  /// The work is larger than one of Flipbook's limits.
  case overLimit(String, limit: Int)
  /// The clock was asked to go back.
  case timeGoesBackwards(from: Double, to: Double)
  /// There is no duration, and the named animation never ends.
  case neverRests(String)
  /// The system failed: a full disk, a missing permission or a missing program.
  case system(action: String, reason: String)
  /// Another error, with the place in a scene file that caused it.
  indirect case located(SceneLocation, FlipbookError)
}

extension FlipbookError: CustomStringConvertible, LocalizedError {
  /// The message for a person.
  public var description: String {
    switch self {
    case .invalid(let reason): reason
    case .badFile(let path, let reason): "cannot read '\(path)': \(reason)"
    case .overLimit(let what, let limit): "\(what): the limit is \(limit.grouped)"
    case .timeGoesBackwards(let from, let to): "the clock is at \(from.short) s and cannot go back to \(to.short) s"
    case .neverRests(let cause): "\(cause), so there is no last frame; give the scene or the stage a duration"
    case .system(let action, let reason): "cannot \(action): \(reason)"
    case .located(let place, let error): "\(place): error: \(error)"
    }
  }

  /// Whether the system failed, and not the input.
  public var isSystemFailure: Bool {
    switch self {
    case .system: true
    case .located(_, let error): error.isSystemFailure
    default: false
    }
  }

  /// The error with `place`, unless it already has one.
  package func at(_ place: SceneLocation?) -> FlipbookError {
    if case .located = self { self } else { place.map { .located($0, self) } ?? self }
  }

  /// The same as ``description``.
  public var errorDescription: String? { description }

  /// For API that passes on whatever its caller's closure throws, where that is always a `FlipbookError`.
  package static func catching<Result>(_ body: () throws -> Result) throws(FlipbookError) -> Result {
    do {
      return try body()
    } catch {
      throw error as? FlipbookError ?? .invalid("\(error)")
    }
  }

  /// The failure that the last system call left in `errno`.
  package static func lastSystemError(_ action: @autoclosure () -> String) -> FlipbookError {
    let code = errno
    return .system(action: action(), reason: String(cString: strerror(code)))
  }
}
