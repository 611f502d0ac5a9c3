import FlipbookSupport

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

  /// A jump that follows Apple's rules, and yet is seldom meant.
  package enum Surprise: Sendable { case snapBack, flash }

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
  package let surprise: Surprise?

  /// The time and the sentence.
  public var description: String { "\(time.short) s: \(kind == .warning ? "warning: " : "")\(message)" }
}
