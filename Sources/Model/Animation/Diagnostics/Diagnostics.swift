import FlipbookSupport
import Foundation

/// The record of a timeline. Warnings are always kept, once each; the other events only while it is recording.
package struct Diagnostics {
  /// A loop can find new words for one mistake without end.
  private static let mostWarnings = 1000

  package var isRecording = false
  package private(set) var events: [StageEvent] = []
  package var onWarning = Self.printer()
  package var adviser: (any Adviser)?
  package var namer: LayerNamer?
  /// What went wrong where nothing could be thrown. The next move of the clock throws it.
  package var failure: FlipbookError?
  private var warned: Set<String> = []

  var isIdle: Bool { events.isEmpty && failure == nil }

  /// Returns whether the event is kept.
  fileprivate mutating func add(_ event: StageEvent) -> Bool {
    if event.kind == .warning {
      guard warned.count < Self.mostWarnings, warned.insert(event.message).inserted else { return false }
    }
    events.append(event)
    return true
  }

  package mutating func throwFailure() throws(FlipbookError) {
    if let failure = failure.take() { throw failure }
  }

  mutating func takeOver(_ earlier: Diagnostics) {
    events += earlier.events
    failure = failure ?? earlier.failure
    warned.formUnion(earlier.warned)
  }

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
}

extension Timeline {
  package func note(
    _ kind: StageEvent.Kind, _ layer: CALayer?, keyPath: String? = nil, source: SceneLocation? = nil,
    subject: String? = nil, surprise: StageEvent.Surprise? = nil, _ message: @autoclosure () -> String
  ) {
    guard diagnostics.isRecording && layer?.isInternal != true || kind == .warning else { return }
    let event = StageEvent(
      kind: kind, time: now, layer: layer?.name, keyPath: keyPath,
      source: source ?? clock.context.source ?? layer?.origin?.location,
      message: message(), subject: subject ?? layer?.label, surprise: surprise)
    guard diagnostics.add(event), kind == .warning else { return }
    let onWarning = diagnostics.onWarning
    onWarning(event)
  }

  package func warn(_ message: String) { note(.warning, nil, message) }

  /// For what raises an exception on iOS. The next move of the clock throws it.
  package func fail(_ error: FlipbookError) {
    guard hasStage else { return warn(error.description) }
    failOnceStaged(error)
  }

  /// The same, but with no stage yet it waits for the one that takes this timeline over.
  package func failOnceStaged(_ error: FlipbookError) { if diagnostics.failure == nil { diagnostics.failure = error } }
}

extension CALayer {
  /// For messages: the name, or else the place in a scene or the class.
  package var label: String { givenName ?? "an unnamed \(type(of: self))" }

  package func warn(_ message: String, keyPath: String? = nil) {
    model().governingTimeline.note(.warning, model(), keyPath: keyPath, message)
  }
}
