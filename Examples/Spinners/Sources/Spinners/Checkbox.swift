// swift-format-ignore-file: NoPlaygroundLiterals

import UIKit

/// A box that fills, bounces and draws a tick when it is selected.
open class Checkbox: UIButton, CAAnimationDelegate {
  public var onSettled: (() -> Void)?

  private let box = CAShapeLayer()
  private let tick = CAShapeLayer()

  public override init(frame: CGRect) {
    super.init(frame: frame)
    box.fillColor = tintColor.withAlphaComponent(0).cgColor
    box.strokeColor = tintColor.cgColor
    tick.fillColor = nil
    tick.strokeColor = #colorLiteral(red: 1, green: 1, blue: 1, alpha: 1).cgColor
    tick.strokeEnd = 0
    for shape in [box, tick] {
      shape.lineWidth = 3
      shape.lineCap = .round
      shape.lineJoin = .round
      shape.actions = ["bounds": NSNull(), "position": NSNull()]
      layer.addSublayer(shape)
    }
    addAction(UIAction { [unowned self] _ in isSelected.toggle() }, for: .touchUpInside)
  }

  public required init?(coder: NSCoder) { fatalError("Checkbox is made in code") }

  open override var intrinsicContentSize: CGSize { CGSize(width: 36, height: 36) }

  open override func layoutSubviews() {
    super.layoutSubviews()
    box.frame = bounds
    box.path = UIBezierPath(roundedRect: bounds.insetBy(dx: 2, dy: 2), cornerRadius: 8).cgPath
    let path = UIBezierPath()
    path.move(to: CGPoint(x: 0.28, y: 0.52))
    path.addLine(to: CGPoint(x: 0.44, y: 0.68))
    path.addLine(to: CGPoint(x: 0.72, y: 0.34))
    path.apply(CGAffineTransform(scaleX: bounds.width, y: bounds.height))
    tick.path = path.cgPath
  }

  open override var isSelected: Bool {
    didSet {
      CATransaction.begin()
      CATransaction.setAnimationDuration(0.3)
      box.fillColor = tintColor.withAlphaComponent(isSelected ? 1 : 0).cgColor
      tick.strokeEnd = isSelected ? 1 : 0
      CATransaction.commit()

      let bounce = CAKeyframeAnimation(keyPath: "transform")
      bounce.values = [1, 0.8, 1.15, 1].map { NSValue(caTransform3D: CATransform3DMakeScale($0, $0, 1)) }
      bounce.calculationMode = .cubic
      bounce.duration = 0.4
      bounce.delegate = self
      layer.add(bounce, forKey: "bounce")
    }
  }

  public func animationDidStop(_ anim: CAAnimation, finished flag: Bool) {
    if flag { onSettled?() }
  }
}
