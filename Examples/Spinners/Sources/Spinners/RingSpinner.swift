import UIKit

/// An arc that chases its own tail.
@IBDesignable open class RingSpinner: UIView {
  @IBInspectable public var lineWidth: CGFloat = 4 { didSet { setNeedsLayout() } }

  open override class var layerClass: AnyClass { CAShapeLayer.self }
  private var ring: CAShapeLayer { layer as! CAShapeLayer }

  public override init(frame: CGRect) {
    super.init(frame: frame)
    setUp()
  }

  public required init?(coder: NSCoder) {
    super.init(coder: coder)
    setUp()
  }

  private func setUp() {
    isUserInteractionEnabled = false
    ring.contentsScale = UIScreen.main.scale
    ring.fillColor = nil
    ring.lineCap = .round
    tintColorDidChange()
  }

  open override func tintColorDidChange() { ring.strokeColor = tintColor.cgColor }

  open override func layoutSubviews() {
    super.layoutSubviews()
    ring.lineWidth = lineWidth
    ring.path = UIBezierPath(ovalIn: bounds.insetBy(dx: lineWidth / 2, dy: lineWidth / 2)).cgPath
  }

  open override func didMoveToWindow() {
    super.didMoveToWindow()
    guard window != nil else { return layer.removeAllAnimations() }

    let head = CABasicAnimation(keyPath: "strokeEnd")
    head.fromValue = 0
    head.toValue = 1
    head.duration = 0.7
    head.timingFunction = CAMediaTimingFunction(controlPoints: 0.4, 0, 0.2, 1)

    let tail = head.copy() as! CABasicAnimation
    tail.keyPath = "strokeStart"
    tail.beginTime = 0.3

    let turn = CABasicAnimation(keyPath: "transform.rotation")
    turn.byValue = 2 * Float.pi

    let group = CAAnimationGroup()
    group.animations = [head, tail, turn]
    group.duration = 1
    group.repeatCount = .infinity
    layer.add(group, forKey: "spin")
  }
}
