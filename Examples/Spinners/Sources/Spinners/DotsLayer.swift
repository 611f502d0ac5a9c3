import QuartzCore
import UIKit

/// Three dots that swell in turn.
public final class DotsLayer: CALayer {
  private let color: UIColor

  public init(color: UIColor) {
    self.color = color
    super.init()
  }

  public override init(layer: Any) {
    color = (layer as? DotsLayer)?.color ?? .black
    super.init(layer: layer)
  }

  public required init?(coder: NSCoder) { fatalError("DotsLayer is made in code") }

  public func start() {
    sublayers = nil
    let pulse = CAKeyframeAnimation(keyPath: "transform.scale")
    pulse.values = [0.4, 1, 0.4]
    pulse.keyTimes = [0, 0.3, 1]
    pulse.timingFunctions = [CAMediaTimingFunction(name: .easeOut), CAMediaTimingFunction(name: .easeInEaseOut)]
    pulse.duration = 0.6
    pulse.repeatCount = HUGE
    pulse.fillMode = .backwards

    let side = bounds.width / 3
    for index in 0..<3 {
      let dot = CALayer()
      dot.frame = CGRect(x: CGFloat(index) * side, y: bounds.midY - side / 2, width: side, height: side)
      dot.cornerRadius = side / 2
      dot.backgroundColor = color.cgColor
      pulse.beginTime = CACurrentMediaTime() + 0.15 * CFTimeInterval(index)
      dot.add(pulse, forKey: "pulse")
      addSublayer(dot)
    }
  }
}
