import FlipbookGraphics
import FlipbookViews
import Foundation

/// A minus and a plus, which step a number. It is always 94 by 32 points.
open class UIStepper: UIControl {
  private static let size = CGSize(width: 94, height: 32)
  private let signs = [GlyphView(.minus, color: .label, scale: 0.85), GlyphView(.plus, color: .label, scale: 0.85)]

  /// The number, within the range.
  open var value = 0.0 {
    didSet {
      value = max(min(value, maximumValue), minimumValue)
      setNeedsLayout()
    }
  }
  /// The ends of the range.
  open var minimumValue = 0.0 { didSet { value += 0 } }
  /// The ends of the range.
  open var maximumValue = 100.0 { didSet { value += 0 } }
  /// What a tap adds or takes.
  open var stepValue = 1.0
  /// Whether a step past one end goes to the other.
  open var wraps = false { didSet { setNeedsLayout() } }
  /// Inert: a finger that rests makes one step.
  open var autorepeat = true, isContinuous = true

  /// Makes a stepper at the frame's origin.
  public override init(frame: CGRect) {
    super.init(frame: CGRect(origin: frame.origin, size: Self.size))
    let divider = UIView.shape(size: [1, 18], color: .systemFill)
    ([.shape(size: Vector(Self.size), radius: 8, color: .tertiarySystemFill), divider] + signs).forEach(addSubview)
    for (place, view) in [signs[0], divider, signs[1]].enumerated() {
      view.center = CGPoint(x: 23.5 * CGFloat(place + 1), y: 16)
    }
    hug(.horizontal, .vertical)
  }

  /// There are no archives to decode, so this fails.
  public required init?(coder: NSCoder) { nil }

  /// 94 by 32 points.
  open override var intrinsicContentSize: CGSize { Self.size }
  /// The same.
  open override func sizeThatFits(_ size: CGSize) -> CGSize { Self.size }
  /// A stepper keeps a tap from the views round it.
  open override func gestureRecognizerShouldBegin(_ gestureRecognizer: UIGestureRecognizer) -> Bool {
    leaves(gestureRecognizer)
  }

  /// Fades the sign that can go no further.
  open override func layoutSubviews() {
    for (sign, end) in zip(signs, [minimumValue, maximumValue]) { sign.alpha = value == end && !wraps ? 0.3 : 1 }
  }

  /// Steps, and sends `valueChanged`.
  open override func endTracking(_ touch: UITouch?, with event: UIEvent?) {
    guard let touch, isTouchInside else { return }
    let before = value
    let wanted = value + (touch.location(in: self).x < Self.size.width / 2 ? -stepValue : stepValue)
    value = wanted
    if wraps, value != wanted { value = wanted > maximumValue ? minimumValue : maximumValue }
    if value != before { sendActions(for: [.valueChanged, .primaryActionTriggered]) }
  }
}
