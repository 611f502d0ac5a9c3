import FlipbookAnimation
import FlipbookRuntime
import FlipbookSupport
import Foundation

/// A view with a state, which follows a touch and tells its targets what comes of it.
open class UIControl: UIView {
  /// How a control looks.
  public struct State: OptionSet, Hashable, Sendable {
    /// The state's bits, which are Apple's.
    public let rawValue: UInt
    /// Makes a state from its bits.
    public init(rawValue: UInt) { self.rawValue = rawValue }

    /// None of the others; pressed; not to be used; chosen; and one that no control on a stage has.
    public static let normal = Self([]), highlighted = Self(rawValue: 1), disabled = Self(rawValue: 2),
      selected = Self(rawValue: 4), focused = Self(rawValue: 8)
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
    /// Never sent, unless by your test, since a stage has no keyboard and shows no menus.
    public static let menuActionTriggered = Self(rawValue: 1 << 14), editingDidBegin = Self(rawValue: 1 << 16),
      editingChanged = Self(rawValue: 1 << 17),
      editingDidEnd = Self(rawValue: 1 << 18), editingDidEndOnExit = Self(rawValue: 1 << 19),
      allEditingEvents = Self(rawValue: 0xF_0000)
    /// Several at once.
    public static let allTouchEvents = Self(rawValue: 0xFFF), allEvents = Self(rawValue: 0xFFFF_FFFF)
  }

  /// Where a button puts its contents from side to side.
  public enum ContentHorizontalAlignment: Int, Sendable { case center, left, right, fill, leading, trailing }

  /// Where a button puts its contents from top to bottom.
  public enum ContentVerticalAlignment: Int, Sendable { case center, top, bottom, fill }

  private enum Receiver {
    case closure(UIAction)
    case target(TargetAction)
  }

  /// A finger still counts as inside this far beyond the bounds.
  private static let reach: CGFloat = 70

  private var receivers: [(receiver: Receiver, events: Event)] = []

  /// Where a button puts its contents from side to side.
  open var contentHorizontalAlignment = ContentHorizontalAlignment.center { didSet { setNeedsLayout() } }

  /// Where a button puts its contents from top to bottom.
  open var contentVerticalAlignment = ContentVerticalAlignment.center { didSet { setNeedsLayout() } }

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

  /// Inert: a stage shows no menus.
  open var showsMenuAsPrimaryAction = false, isContextMenuInteractionEnabled = false

  // MARK: Targets and actions

  /// Runs `action` whenever one of `controlEvents` is sent.
  open func addAction(_ action: UIAction, for controlEvents: Event) {
    receivers.append((.closure(action), controlEvents))
  }

  /// Stops running `action` for `controlEvents`.
  open func removeAction(_ action: UIAction, for controlEvents: Event) {
    remove(controlEvents) { if case .closure(let own) = $0 { own === action } else { false } }
  }

  /// Sends `action` to `target`, which is not kept, whenever one of `controlEvents` is sent. The method may take the
  /// control and the event. With no target, it goes to the first responder from the control on that has it.
  open func addTarget(_ target: Any?, action: Selector, for controlEvents: Event) {
    if target != nil { removeTarget(target, action: action, for: controlEvents) }
    receivers.append((.target(TargetAction(target: target, action: action)), controlEvents))
  }

  /// Stops sending for `controlEvents`, where `nil` is any target or any action.
  open func removeTarget(_ target: Any?, action: Selector?, for controlEvents: Event) {
    remove(controlEvents) { if case .target(let own) = $0 { own.matches(target, action) } else { false } }
  }

  /// The targets that are still there.
  open var allTargets: Set<AnyHashable> {
    Set(targets(for: .allEvents).compactMap { $0.target?.value as? AnyHashable })
  }

  /// The events that something is sent for.
  open var allControlEvents: Event { Event(receivers.map(\.events)) }

  /// The names of the selectors that are sent to `target` for `controlEvent`.
  open func actions(forTarget target: Any?, forControlEvent controlEvent: Event) -> [String]? {
    let names = targets(for: controlEvent).filter { $0.matches(target, nil) }.map(\.action.description)
    return names.isEmpty ? nil : names
  }

  /// Runs the actions for `controlEvents`, in the order in which they were added.
  open func sendActions(for controlEvents: Event) { send(controlEvents, with: nil) }

  /// Sends one action. Override it to see all that go to targets.
  open func sendAction(_ action: Selector, to target: Any?, for event: UIEvent?) {
    TargetAction(target: target, action: action).send(from: self, event: event, on: layer.governingTimeline)
  }

  private func send(_ controlEvents: Event, with event: UIEvent?) {
    for (receiver, events) in receivers where !events.isDisjoint(with: controlEvents) {
      switch receiver {
      case .closure(let action): action.perform(for: self)
      case .target(let own) where own.target == nil || own.target?.value != nil:
        sendAction(own.action, to: own.target?.value, for: event)
      case .target: break
      }
    }
  }

  private func targets(for controlEvents: Event) -> [TargetAction] {
    receivers.compactMap { if case .target(let own) = $0, !$1.isDisjoint(with: controlEvents) { own } else { nil } }
  }

  private func remove(_ controlEvents: Event, where matches: (Receiver) -> Bool) {
    for index in receivers.indices where matches(receivers[index].receiver) {
      receivers[index].events.subtract(controlEvents)
    }
    receivers.removeAll(where: \.events.isEmpty)
  }

  // MARK: Following a touch

  /// Whether the control is following a touch.
  open private(set) var isTracking = false

  /// Whether that touch is on the control, or near it.
  open private(set) var isTouchInside = false

  /// A finger has come down. Returns whether to follow it.
  open func beginTracking(_ touch: UITouch, with event: UIEvent?) -> Bool { true }

  /// The finger has moved. Returns whether to go on following it.
  open func continueTracking(_ touch: UITouch, with event: UIEvent?) -> Bool { true }

  /// The finger has been lifted.
  open func endTracking(_ touch: UITouch?, with event: UIEvent?) {}

  /// A gesture has taken the touch.
  open func cancelTracking(with event: UIEvent?) {}

  /// A control that is not enabled lets touches through.
  open override func hitTest(_ point: CGPoint, with event: UIEvent?) -> UIView? {
    isEnabled || event?.touch == nil ? super.hitTest(point, with: event) : nil
  }

  /// Starts to follow a touch that has begun in the control itself.
  open override func touchesBegan(_ touches: Set<UITouch>, with event: UIEvent?) {
    guard let touch = touches.first, touch.view === self else { return super.touchesBegan(touches, with: event) }
    isTouchInside = true
    isTracking = isEnabled && beginTracking(touch, with: event)
    guard isTracking else { return }
    isHighlighted = true
    send(touch.tapCount > 1 ? [.touchDown, .touchDownRepeat] : .touchDown, with: event)
  }

  /// Follows the touch.
  open override func touchesMoved(_ touches: Set<UITouch>, with event: UIEvent?) {
    guard let touch = touches.first, touch.view === self else { return super.touchesMoved(touches, with: event) }
    guard isTracking else { return }
    let wasInside = isTouchInside
    isTouchInside = bounds.insetBy(dx: -Self.reach, dy: -Self.reach).contains(touch.location(in: self))
    if isTouchInside != wasInside { isHighlighted = isTouchInside }
    guard continueTracking(touch, with: event) else { return stopTracking() }
    if isTouchInside != wasInside { send(isTouchInside ? .touchDragEnter : .touchDragExit, with: event) }
    send(isTouchInside ? .touchDragInside : .touchDragOutside, with: event)
  }

  /// Sends `touchUpInside` or `touchUpOutside`.
  open override func touchesEnded(_ touches: Set<UITouch>, with event: UIEvent?) {
    guard let touch = touches.first, touch.view === self else { return super.touchesEnded(touches, with: event) }
    guard isTracking else { return }
    endTracking(touch, with: event)
    send(isTouchInside ? .touchUpInside : .touchUpOutside, with: event)
    if isTouchInside, self is any StateShowing { send(.primaryActionTriggered, with: event) }
    stopTracking()
  }

  /// Sends `touchCancel`.
  open override func touchesCancelled(_ touches: Set<UITouch>, with event: UIEvent?) {
    guard touches.first?.view === self else { return super.touchesCancelled(touches, with: event) }
    guard isTracking else { return }
    cancelTracking(with: event)
    send(.touchCancel, with: event)
    stopTracking()
  }

  private func stopTracking() {
    isTracking = false
    isTouchInside = false
    if isHighlighted { isHighlighted = false }
  }

  private func stateDidChange() { (self as? any StateShowing)?.showState() }
}

/// A control from a module above this one whose look follows its state.
@MainActor package protocol StateShowing {
  func showState()
}
