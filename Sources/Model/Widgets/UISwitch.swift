import FlipbookGraphics
import FlipbookViews
import Foundation

/// A control that is on or off. It is always 51 by 31 points.
open class UISwitch: UIControl {
  /// Inert: a switch always slides.
  public enum Style: Int, Sendable { case automatic, checkbox, sliding }

  private static let size = CGSize(width: 51, height: 31)
  private let track = UIView.shape(size: Vector(UISwitch.size), radius: 15.5)
  private let knob = UIView.knob(diameter: 27)
  private var on = false
  private var isPressed = false
  /// Where a finger that has slid the knob has left it.
  private var slidTo: Bool?

  /// The colours of the track while the switch is on, and of the knob.
  open var onTintColor: UIColor? { didSet { show() } }
  /// The colours of the track while the switch is on, and of the knob.
  open var thumbTintColor: UIColor? { didSet { show() } }
  /// Inert: a switch always slides.
  open var preferredStyle = Style.automatic

  /// Makes a switch that is off, at the frame's origin.
  public override init(frame: CGRect) {
    super.init(frame: CGRect(origin: frame.origin, size: Self.size))
    [track, knob].forEach(addSubview)
    hug(.horizontal, .vertical)
    show()
  }

  /// There are no archives to decode, so this fails.
  public required init?(coder: NSCoder) { nil }

  /// Whether it is on.
  open var isOn: Bool {
    get { on }
    set { setOn(newValue, animated: false) }
  }

  /// Turns it on or off. No action is sent.
  open func setOn(_ on: Bool, animated: Bool) {
    guard on != self.on else { return }
    self.on = on
    if animated { slide() } else { show() }
  }

  /// A switch that is not enabled is faded.
  open override var isEnabled: Bool { didSet { show() } }
  /// 51 by 31 points.
  open override var intrinsicContentSize: CGSize { Self.size }
  /// The same.
  open override func sizeThatFits(_ size: CGSize) -> CGSize { Self.size }
  /// A switch keeps a tap from the views round it.
  open override func gestureRecognizerShouldBegin(_ gestureRecognizer: UIGestureRecognizer) -> Bool {
    leaves(gestureRecognizer)
  }

  /// Widens the knob.
  open override func beginTracking(_ touch: UITouch, with event: UIEvent?) -> Bool {
    isPressed = true
    slidTo = nil
    slide()
    return true
  }

  /// Lets the finger slide the knob over.
  open override func continueTracking(_ touch: UITouch, with event: UIEvent?) -> Bool {
    let travel = touch.point.x - touch.startPoint.x
    guard abs(travel) > 10, slidTo != (travel > 0) else { return true }
    slidTo = travel > 0
    slide()
    return true
  }

  /// Turns the switch over, and sends `valueChanged`.
  open override func endTracking(_ touch: UITouch?, with event: UIEvent?) {
    let before = on
    on = slidTo ?? !on
    cancelTracking(with: event)
    if on != before { sendActions(for: [.valueChanged, .primaryActionTriggered]) }
  }

  /// Lets the knob go.
  open override func cancelTracking(with event: UIEvent?) {
    isPressed = false
    slidTo = nil
    slide()
  }

  private func slide() {
    UIView.animate(springDuration: 0.3, bounce: 0.15, options: .allowUserInteraction, animations: show)
  }

  private func show() {
    let showsOn = slidTo ?? on
    let width: CGFloat = isPressed ? 34 : 27
    track.backgroundColor = showsOn ? onTintColor ?? .systemGreen : .secondarySystemFill
    knob.backgroundColor = thumbTintColor ?? .white
    knob.frame = CGRect(x: showsOn ? Self.size.width - 2 - width : 2, y: 2, width: width, height: 27)
    for part in [track, knob] { part.alpha = isEnabled ? 1 : 0.5 }
  }
}

extension UIControl {
  /// Whether a gesture of a view round the control may have the touch. A single tap may not.
  func leaves(_ recognizer: UIGestureRecognizer) -> Bool {
    recognizer.view === self || (recognizer as? UITapGestureRecognizer)?.numberOfTapsRequired != 1
  }
}
