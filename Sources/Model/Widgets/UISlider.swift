import FlipbookControls
import FlipbookGraphics
import FlipbookSupport
import FlipbookViews
import Foundation

/// A knob on a track, which picks a number.
open class UISlider: UIControl {
  private let tracks = [UIView.shape(radius: 2), UIView.shape(radius: 2)]
  private let knob = UIView.knob(diameter: 27)
  private let thumbPicture = UIImageView()
  private let endPictures = [UIImageView(), UIImageView()]
  private var thumbImages: [State: UIImage] = [:]
  private var number: Float = 0
  /// From the knob's middle to the finger.
  private var grip: CGFloat = 0

  /// The ends of the range.
  open var minimumValue: Float = 0 { didSet { value = number } }
  /// The ends of the range.
  open var maximumValue: Float = 1 { didSet { value = number } }
  /// Whether `valueChanged` is sent while the finger moves, and not only when it lifts.
  open var isContinuous = true
  /// The colour of the track before the knob. By default the tint.
  open var minimumTrackTintColor: UIColor? { didSet { setNeedsLayout() } }
  /// The colour of the track after it.
  open var maximumTrackTintColor: UIColor? { didSet { setNeedsLayout() } }
  /// The colour of the knob.
  open var thumbTintColor: UIColor? { didSet { setNeedsLayout() } }
  /// A picture before the track.
  open var minimumValueImage: UIImage? { didSet { setNeedsLayout() } }
  /// A picture after it.
  open var maximumValueImage: UIImage? { didSet { setNeedsLayout() } }

  /// Makes a slider from 0 to 1.
  public override init(frame: CGRect) {
    super.init(frame: frame)
    (tracks + endPictures + [knob, thumbPicture]).forEach(addSubview)
    hug(.vertical)
  }

  /// There are no archives to decode, so this fails.
  public required init?(coder: NSCoder) { nil }

  /// The number, within the range.
  open var value: Float {
    get { number }
    set { setValue(newValue, animated: false) }
  }

  /// Sets the number. No action is sent.
  open func setValue(_ value: Float, animated: Bool) {
    if animated { layoutIfNeeded() }
    number = value.isNaN ? minimumValue : max(min(value, maximumValue), minimumValue)
    setNeedsLayout()
    if animated {
      UIView.animate(withDuration: 0.25, delay: 0, options: .allowUserInteraction, animations: layoutIfNeeded)
    }
  }

  /// Shows a picture in place of the knob.
  open func setThumbImage(_ image: UIImage?, for state: State) {
    thumbImages[state] = image
    setNeedsLayout()
  }

  /// The picture that shows in place of the knob now.
  open var currentThumbImage: UIImage? { thumbImages[state] ?? thumbImages[.normal] }

  /// Where the track lies.
  open func trackRect(forBounds bounds: CGRect) -> CGRect {
    let rooms = [minimumValueImage, maximumValueImage].map { ($0.map { $0.size.width + 12 } ?? 0) + 2 }
    return CGRect(
      x: bounds.minX + rooms[0], y: bounds.midY - 2, width: max(bounds.width - rooms[0] - rooms[1], 0), height: 4)
  }

  /// Where the knob lies for a value.
  open func thumbRect(forBounds bounds: CGRect, trackRect rect: CGRect, value: Float) -> CGRect {
    let share = maximumValue > minimumValue ? Double((value - minimumValue) / (maximumValue - minimumValue)) : 0
    return Rect(rect).part(of: Vector(currentThumbImage?.size ?? knob.bounds.size), at: Vector(share, 0.5)).cgRect
  }

  private func thumb(at value: Float) -> CGRect {
    thumbRect(forBounds: bounds, trackRect: trackRect(forBounds: bounds), value: value)
  }

  /// 31 points high.
  open override var intrinsicContentSize: CGSize { CGSize(width: Self.noIntrinsicMetric, height: 31) }
  /// As wide as it is.
  open override func sizeThatFits(_ size: CGSize) -> CGSize {
    CGSize(width: bounds.width > 0 ? bounds.width : 100, height: 31)
  }
  /// Colours the track again.
  open override func tintColorDidChange() { setNeedsLayout() }

  /// Places the track and the knob.
  open override func layoutSubviews() {
    let (track, thumb) = (trackRect(forBounds: bounds), thumb(at: number))
    (tracks[0].frame, tracks[1].frame) = track.divided(atDistance: thumb.midX - track.minX, from: .minXEdge)
    tracks[0].backgroundColor = minimumTrackTintColor ?? tintColor
    tracks[1].backgroundColor = maximumTrackTintColor ?? .systemFill
    knob.center = Rect(thumb).center.cgPoint
    knob.backgroundColor = thumbTintColor ?? .white
    knob.isHidden = currentThumbImage != nil
    thumbPicture.image = currentThumbImage
    thumbPicture.frame = thumb
    for (side, image) in [minimumValueImage, maximumValueImage].enumerated() {
      endPictures[side].image = image
      endPictures[side].place(in: Rect(bounds).part(of: Vector(image?.size ?? .zero), at: Vector(Double(side), 0.5)))
    }
  }

  /// A finger on the knob is the slider's alone.
  open override func gestureRecognizerShouldBegin(_ gestureRecognizer: UIGestureRecognizer) -> Bool {
    gestureRecognizer.view === self
      || !gestureRecognizer.touches.contains { isOnKnob(convert($0.startPoint.cgPoint, from: nil)) }
  }

  private func isOnKnob(_ point: CGPoint) -> Bool { thumb(at: number).insetBy(dx: -10, dy: -10).contains(point) }

  /// Follows only a finger that comes down on the knob.
  open override func beginTracking(_ touch: UITouch, with event: UIEvent?) -> Bool {
    let start = convert(touch.startPoint.cgPoint, from: nil)
    grip = start.x - thumb(at: number).midX
    return isOnKnob(start)
  }

  /// Moves the knob.
  open override func continueTracking(_ touch: UITouch, with event: UIEvent?) -> Bool {
    let (start, end) = (thumb(at: minimumValue).midX, thumb(at: maximumValue).midX)
    let before = number
    value =
      minimumValue + Float((touch.location(in: self).x - grip - start) / (end - start)) * (maximumValue - minimumValue)
    if isContinuous, number != before { sendActions(for: [.valueChanged, .primaryActionTriggered]) }
    return true
  }

  /// Sends `valueChanged` once more.
  open override func endTracking(_ touch: UITouch?, with event: UIEvent?) {
    sendActions(for: [.valueChanged, .primaryActionTriggered])
  }
}
