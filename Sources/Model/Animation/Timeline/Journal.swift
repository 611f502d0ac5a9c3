import FlipbookSupport
import Foundation

/// One thing that happened on a stage, in plain words.
///
/// ```swift
/// stage.recordsEvents = true
/// try stage.advanceToRest()
/// for event in stage.events { print(event.time, event.message) }
/// ```
public struct StageEvent: Hashable, Sendable, CustomStringConvertible {
  /// What sort of thing happened.
  public enum Kind: String, Sendable {
    /// A value changed, or an event occurred, and an action answered.
    case change
    /// What is on screen changed at once.
    case jump
    /// An animation began.
    case start
    /// An animation reached its end.
    case end
    /// An animation was stopped before its end.
    case interruption
    /// A completion block ran.
    case completion
    /// Something is valid, but surely not what was meant.
    case warning
  }

  /// What sort of thing happened.
  public let kind: Kind
  /// When, on the stage's clock.
  public let time: Double
  /// The name of the layer, if it concerns one that has a name.
  public let layer: String?
  /// The key path or event that it concerns.
  public let keyPath: String?
  /// The place in a scene file that it follows from.
  public let source: SceneLocation?
  /// The sentence.
  public let message: String
  /// The layer as messages call it, named or not.
  package let subject: String?

  /// The time and the sentence.
  public var description: String { "\(time.short) s: \(kind == .warning ? "warning: " : "")\(message)" }
}

/// The record of a timeline. Warnings are always kept, once each; the rest only while it is recording.
package final class Journal {
  package var isRecording = false
  package fileprivate(set) var events: [StageEvent] = []
  package var onWarning = Journal.printer()
  fileprivate var warned: Set<String> = []

  /// A loop can find new words for one mistake without end.
  fileprivate static let mostWarnings = 1000

  /// Writes warnings to standard error.
  private static func printer() -> (StageEvent) -> Void {
    var repeats = RepeatedWarnings()
    return { warning in
      let excess = repeats.count(warning) - RepeatedWarnings.shown
      guard excess <= 1 else { return }
      let more = excess == 1 ? " (any more like it are only in the stage's warnings)" : ""
      try? FileHandle.standardError.write(
        contentsOf: Data("flipbook: warning: \(warning.message.escapedForTerminal)\(more)\n".utf8))
    }
  }

  func takeOver(_ other: Journal) {
    events += other.events
    warned.formUnion(other.warned)
  }
}

extension Timeline {
  package func note(
    _ kind: StageEvent.Kind, _ layer: CALayer?, keyPath: String? = nil, source: SceneLocation? = nil,
    subject: String? = nil, _ message: @autoclosure () -> String
  ) {
    guard journal.isRecording || kind == .warning else { return }
    let event = StageEvent(
      kind: kind, time: now, layer: layer?.name, keyPath: keyPath,
      source: source ?? context.source ?? layer?.origin?.location,
      message: message(), subject: subject ?? layer?.label)
    if kind == .warning {
      guard journal.warned.count < Journal.mostWarnings, journal.warned.insert(event.message).inserted else { return }
      journal.onWarning(event)
    }
    journal.events.append(event)
  }

  package func warn(_ message: String) {
    note(.warning, nil, message)
    keepIfBusy()
  }

  /// For what raises an exception on iOS. The next move of the clock throws it.
  package func fail(_ message: String) {
    if hasStage { failure = failure ?? .invalid(message) } else { warn(message) }
  }

  /// An animation that keeps the stage from ever coming to rest, in words.
  package var endlessAnimation: (label: String, source: SceneLocation?)? {
    if let emitter = root?.subtree.first(where: \.emitsForEver) {
      return ("the stream of particles from \(emitter.label)", emitter.origin?.location)
    }
    guard liveAnimations > 0 else { return nil }
    return root?.subtree.lazy.flatMap(\.animations.all).first(where: \.isEndless).map { ($0.label, $0.source) }
  }

  /// Any animation that is running, in words.
  package var someAnimation: String? { root?.subtree.lazy.flatMap(\.animations.all).first?.label }
}

extension CALayer {
  /// For messages: the name, or else the place in a scene or the class.
  package var label: String { givenName ?? "an unnamed \(type(of: self))" }

  package func warn(_ message: String, keyPath: String? = nil) {
    model().governingTimeline.note(.warning, model(), keyPath: keyPath, message)
  }
}
