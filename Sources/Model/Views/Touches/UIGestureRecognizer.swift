import FlipbookAnimation
import FlipbookGraphics
import FlipbookRuntime
import FlipbookSupport
import Foundation

/// Has a say in which gestures are recognised.
@preconcurrency @MainActor public protocol UIGestureRecognizerDelegate: AnyObject {
  /// Whether the gesture may begin.
  func gestureRecognizerShouldBegin(_ gestureRecognizer: UIGestureRecognizer) -> Bool
  /// Whether the recogniser is to get a touch.
  func gestureRecognizer(_ gestureRecognizer: UIGestureRecognizer, shouldReceive touch: UITouch) -> Bool
  /// Whether both gestures may go on at once.
  func gestureRecognizer(
    _ gestureRecognizer: UIGestureRecognizer,
    shouldRecognizeSimultaneouslyWith otherGestureRecognizer: UIGestureRecognizer
  ) -> Bool
  /// Whether the gesture must wait for the other to fail.
  func gestureRecognizer(
    _ gestureRecognizer: UIGestureRecognizer, shouldRequireFailureOf otherGestureRecognizer: UIGestureRecognizer
  ) -> Bool
  /// Whether the other must wait for this gesture to fail.
  func gestureRecognizer(
    _ gestureRecognizer: UIGestureRecognizer, shouldBeRequiredToFailBy otherGestureRecognizer: UIGestureRecognizer
  ) -> Bool
}

extension UIGestureRecognizerDelegate {
  /// True.
  public func gestureRecognizerShouldBegin(_ gestureRecognizer: UIGestureRecognizer) -> Bool {
    PluginModule.call("gestureRecognizerShouldBegin:", self, [gestureRecognizer]) ?? true
  }
  /// True.
  public func gestureRecognizer(_ gestureRecognizer: UIGestureRecognizer, shouldReceive touch: UITouch) -> Bool {
    PluginModule.call("gestureRecognizer:shouldReceive:", self, [gestureRecognizer, touch]) ?? true
  }
  /// False.
  public func gestureRecognizer(
    _ gestureRecognizer: UIGestureRecognizer,
    shouldRecognizeSimultaneouslyWith otherGestureRecognizer: UIGestureRecognizer
  ) -> Bool {
    PluginModule.call(
      "gestureRecognizer:shouldRecognizeSimultaneouslyWith:", self, [gestureRecognizer, otherGestureRecognizer])
      ?? false
  }
  /// False.
  public func gestureRecognizer(
    _ gestureRecognizer: UIGestureRecognizer, shouldRequireFailureOf otherGestureRecognizer: UIGestureRecognizer
  ) -> Bool {
    PluginModule.call("gestureRecognizer:shouldRequireFailureOf:", self, [gestureRecognizer, otherGestureRecognizer])
      ?? false
  }
  /// False.
  public func gestureRecognizer(
    _ gestureRecognizer: UIGestureRecognizer, shouldBeRequiredToFailBy otherGestureRecognizer: UIGestureRecognizer
  ) -> Bool {
    PluginModule.call("gestureRecognizer:shouldBeRequiredToFailBy:", self, [gestureRecognizer, otherGestureRecognizer])
      ?? false
  }
}

/// Tells its targets when touches make a gesture. A subclass follows the touches, and sets ``state``.
@preconcurrency @MainActor open class UIGestureRecognizer: NSObject {
  /// How far a gesture has come.
  public enum State: Int, Sendable {
    case possible, began, changed, ended, cancelled, failed

    /// The same as `ended`, for a gesture that takes no time.
    public static var recognized: State { .ended }
  }

  private var targets: [TargetAction] = []
  private var requirements: [Weak<UIGestureRecognizer>] = []
  private var ownState = State.possible
  private var timeout: Alarm?
  /// While the recogniser has touches, or is waiting for more.
  weak var router: TouchRouter?
  package weak var touchedView: UIView?
  /// Those that it has had since it was last reset.
  package var touches: [UITouch] = []
  /// The states that the targets have yet to hear of.
  private(set) var unreported: [State] = []
  var isAdmitted = false
  /// For a caller that has no selector. It is called whenever a target would be.
  package var onReport: ((State) -> Void)?

  /// The view that the recogniser is attached to.
  open internal(set) weak var view: UIView?
  /// Has a say in whether the gesture is recognised.
  open weak var delegate: (any UIGestureRecognizerDelegate)?
  /// A name of your own.
  open var name: String?
  /// Turning it off cancels the gesture.
  open var isEnabled = true { didSet { if !isEnabled { cancel() } } }
  /// Whether the view's touches are cancelled once the gesture is recognised.
  open var cancelsTouchesInView = true
  /// Whether the view hears of a touch only once the gesture has failed.
  open var delaysTouchesBegan = false
  /// Whether the view hears of a touch's end only once the gesture has failed.
  open var delaysTouchesEnded = true

  /// Makes a recogniser that sends `action` to `target`, which it does not keep. The method may take the recogniser.
  public init(target: Any?, action: Selector?) {
    super.init()
    if let target, let action { targets = [TargetAction(target: target, action: action)] }
  }

  /// Makes a recogniser with no target.
  public override convenience init() { self.init(target: nil, action: nil) }

  /// How far the gesture has come. Once it has ended or failed, it stays so until all fingers are up.
  open var state: State {
    get { ownState }
    set {
      guard [.possible, .began, .changed].contains(ownState), newValue != .possible else { return }
      if ownState == .possible, newValue == .changed { unreported.append(.began) }
      if newValue == .failed || newValue == .cancelled, !isAdmitted {
        fail()
      } else {
        switch newValue {
        case .failed: ownState = .cancelled
        case .began where ownState != .possible: ownState = .changed
        default: ownState = newValue
        }
        if unreported.last != ownState { unreported.append(ownState) }
      }
      router?.update()
    }
  }

  /// Adds a target, which is not kept.
  open func addTarget(_ target: Any, action: Selector) {
    removeTarget(target, action: action)
    targets.append(TargetAction(target: target, action: action))
  }

  /// Removes targets, where `nil` is any.
  open func removeTarget(_ target: Any?, action: Selector?) { targets.removeAll { $0.matches(target, action) } }

  /// Makes this gesture wait until the other has failed, and fail if the other is recognised.
  open func require(toFail otherGestureRecognizer: UIGestureRecognizer) {
    requirements.append(Weak(otherGestureRecognizer))
  }

  /// How many fingers the gesture has.
  open var numberOfTouches: Int { currentTouches.count }

  /// The middle of the fingers, in `view` or else in the window.
  open func location(in view: UIView?) -> CGPoint { view?.convert(centroid.cgPoint, from: nil) ?? centroid.cgPoint }

  /// Where one of the fingers is.
  open func location(ofTouch touchIndex: Int, in view: UIView?) -> CGPoint {
    currentTouches.indices.contains(touchIndex) ? currentTouches[touchIndex].location(in: view) : .zero
  }

  // MARK: For subclasses

  /// Fingers have come down.
  open func touchesBegan(_ touches: Set<UITouch>, with event: UIEvent) {}

  /// Fingers have moved.
  open func touchesMoved(_ touches: Set<UITouch>, with event: UIEvent) {}

  /// Fingers have been lifted.
  open func touchesEnded(_ touches: Set<UITouch>, with event: UIEvent) {}

  /// Never called, since nothing interrupts a stage.
  open func touchesCancelled(_ touches: Set<UITouch>, with event: UIEvent) {}

  /// Called when the gesture is over, just before the state goes back to `possible`.
  open func reset() {}

  /// Stops following a touch.
  open func ignore(_ touch: UITouch, for event: UIEvent) { touches.removeAll { $0 === touch } }

  /// Whether this gesture, once recognised, makes the other fail.
  open func canPrevent(_ preventedGestureRecognizer: UIGestureRecognizer) -> Bool { true }

  /// Whether the other, once recognised, makes this one fail.
  open func canBePrevented(by preventingGestureRecognizer: UIGestureRecognizer) -> Bool { true }

  /// Whether this gesture must wait for the other to fail.
  open func shouldRequireFailure(of otherGestureRecognizer: UIGestureRecognizer) -> Bool { false }

  /// Whether the other must wait for this gesture to fail.
  open func shouldBeRequiredToFail(by otherGestureRecognizer: UIGestureRecognizer) -> Bool { false }

  /// Whether the recogniser is to get an event's new touches.
  open func shouldReceive(_ event: UIEvent) -> Bool { true }

  // MARK: For the router

  /// The fingers that are down, or else the last one to be lifted.
  package var currentTouches: [UITouch] {
    let down = touches.filter { $0.phase != .ended }
    return down.isEmpty ? touches.suffix(1) : down
  }

  var centroid: Vector { currentTouches.reduce(.zero) { $0 + $1.point } / Double(max(currentTouches.count, 1)) }
  var isUndecided: Bool { !isAdmitted && ownState != .failed }
  var isFinished: Bool { unreported.isEmpty && [.ended, .cancelled, .failed].contains(ownState) }

  var mayBegin: Bool {
    let views = touchedView === view ? [view] : [touchedView, view]
    // A view that is its own recogniser's delegate has one method for both.
    return views.allSatisfy { $0 === delegate || $0?.gestureRecognizerShouldBegin(self) != false }
      && delegate?.gestureRecognizerShouldBegin(self) != false
  }

  func accepts(_ touch: UITouch, _ event: UIEvent) -> Bool {
    isEnabled && shouldReceive(event) && delegate?.gestureRecognizer(self, shouldReceive: touch) != false
  }

  func receive(_ touch: UITouch, _ event: UIEvent) {
    guard touches.contains(touch), [.possible, .began, .changed].contains(ownState) else { return }
    timeout.take()?.cancel()
    let before = ownState
    switch touch.phase {
    case .began: touchesBegan([touch], with: event)
    case .ended: touchesEnded([touch], with: event)
    default: touchesMoved([touch], with: event)
    }
    if touch.phase == .moved, before != .possible, ownState == before { state = .changed }
    // With no finger down, only a further tap can still decide the gesture.
    guard ownState == .possible, touches.allSatisfy({ $0.phase == .ended }), let timeline = touch.window?.layer.timeline
    else { return }
    timeout = Alarm(on: timeline, at: timeline.now + TouchSynthesizer.tapInterval) { [weak self] in
      self?.state = .failed
    }
  }

  func requiresFailure(of other: UIGestureRecognizer) -> Bool {
    requirements.contains { $0.value === other } || shouldRequireFailure(of: other)
      || other.shouldBeRequiredToFail(by: self)
      || delegate?.gestureRecognizer(self, shouldRequireFailureOf: other) == true
      || other.delegate?.gestureRecognizer(other, shouldBeRequiredToFailBy: self) == true
  }

  func sharesTouches(with other: UIGestureRecognizer) -> Bool { touches.contains(where: other.touches.contains) }

  func excludes(_ other: UIGestureRecognizer) -> Bool {
    canPrevent(other) && other.canBePrevented(by: self)
      && delegate?.gestureRecognizer(self, shouldRecognizeSimultaneouslyWith: other) != true
      && other.delegate?.gestureRecognizer(other, shouldRecognizeSimultaneouslyWith: self) != true
  }

  /// Tells the targets of the oldest change. After a wait there may be several.
  func report() {
    let reported = unreported.removeFirst()
    let latest = ownState
    let isBehind = !unreported.isEmpty
    ownState = reported
    // The gesture's owner is its first target. A delegate that hears of it may let go of the view.
    withExtendedLifetime(view) { onReport?(reported) }
    for target in targets { target.send(from: self, on: touchedView?.layer.governingTimeline ?? .current) }
    Observation.checkAll(of: self)
    if isBehind, ownState == reported { ownState = latest }
  }

  func fail() {
    ownState = .failed
    unreported = []
    timeout.take()?.cancel()
  }

  func cancel() {
    if router != nil { state = .cancelled }
  }

  func disengage() {
    reset()
    router = nil
    isAdmitted = false
    ownState = .possible
    for touch in touches { touch.gestureRecognizers?.removeAll { $0 === self } }
    touches = []
  }
}

extension UIGestureRecognizer: @MainActor BuiltInMethods {
  package var builtInMethods: [ObjCMethod] {
    [ObjCMethod("state") { (recognizer: UIGestureRecognizer, _) in recognizer.state.rawValue }]
  }
}
