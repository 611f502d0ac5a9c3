/// A view with a state. Nothing touches it, so a test sets its state or calls ``sendActions(for:)``.
open class UIControl: UIView {
  /// How a control looks.
  public struct State: OptionSet, Hashable, Sendable {
    /// The state's bits, which are Apple's.
    public let rawValue: UInt
    /// Makes a state from its bits.
    public init(rawValue: UInt) { self.rawValue = rawValue }

    /// None of the others; pressed; not to be used; chosen.
    public static let normal = Self([]), highlighted = Self(rawValue: 1), disabled = Self(rawValue: 2),
      selected = Self(rawValue: 4)
  }

  /// What a control tells its actions of.
  public struct Event: OptionSet, Sendable {
    /// The events' bits, which are Apple's.
    public let rawValue: UInt
    /// Makes events from their bits.
    public init(rawValue: UInt) { self.rawValue = rawValue }

    /// The stages of a touch.
    public static let touchDown = Self(rawValue: 1 << 0), touchDownRepeat = Self(rawValue: 1 << 1),
      touchDragInside = Self(rawValue: 1 << 2), touchDragOutside = Self(rawValue: 1 << 3),
      touchDragEnter = Self(rawValue: 1 << 4), touchDragExit = Self(rawValue: 1 << 5),
      touchUpInside = Self(rawValue: 1 << 6), touchUpOutside = Self(rawValue: 1 << 7),
      touchCancel = Self(rawValue: 1 << 8)
    /// What a touch led to.
    public static let valueChanged = Self(rawValue: 1 << 12), primaryActionTriggered = Self(rawValue: 1 << 13)
    /// Several at once.
    public static let allTouchEvents = Self(rawValue: 0xFFF), allEvents = Self(rawValue: 0xFFFF_FFFF)
  }

  private var actions: [(action: UIAction, events: Event)] = []

  /// Whether the control can be used.
  open var isEnabled = true { didSet { stateDidChange() } }

  /// Whether the control is chosen.
  open var isSelected = false { didSet { stateDidChange() } }

  /// Whether the control is pressed.
  open var isHighlighted = false { didSet { stateDidChange() } }

  /// The three flags together.
  open var state: State {
    [isEnabled ? [] : .disabled, isSelected ? .selected : [], isHighlighted ? .highlighted : []]
  }

  /// Runs `action` whenever one of `controlEvents` is sent.
  open func addAction(_ action: UIAction, for controlEvents: Event) { actions.append((action, controlEvents)) }

  /// Stops running `action` for `controlEvents`.
  open func removeAction(_ action: UIAction, for controlEvents: Event) {
    for index in actions.indices where actions[index].action === action {
      actions[index].events.subtract(controlEvents)
    }
    actions.removeAll(where: \.events.isEmpty)
  }

  /// Runs the actions for `controlEvents`, in the order in which they were added.
  open func sendActions(for controlEvents: Event) {
    for (action, events) in actions where !events.isDisjoint(with: controlEvents) { action.run(for: self) }
  }

  /// Inert: there are no touches.
  open var isTracking: Bool { false }

  /// Inert: there are no touches, so it is never called.
  open func beginTracking(_ touch: UITouch, with event: UIEvent?) -> Bool { true }

  /// Inert: there are no touches, so it is never called.
  open func continueTracking(_ touch: UITouch, with event: UIEvent?) -> Bool { true }

  /// Inert: there are no touches, so it is never called.
  open func endTracking(_ touch: UITouch?, with event: UIEvent?) {}

  /// Inert: there are no touches, so it is never called.
  open func cancelTracking(with event: UIEvent?) {}

  private func stateDidChange() { (self as? any StateShowing)?.showState() }
}

/// A closure for a control to run.
@preconcurrency @MainActor public final class UIAction {
  private let handler: (UIAction) -> Void
  /// While the closure runs, the control that runs it.
  public private(set) var sender: Any?

  /// Makes an action.
  public init(handler: @escaping (UIAction) -> Void) { self.handler = handler }

  fileprivate func run(for control: UIControl) {
    let outer = sender
    sender = control
    handler(self)
    sender = outer
  }
}

/// A control from a module above this one whose look follows its state.
@MainActor package protocol StateShowing {
  func showState()
}
