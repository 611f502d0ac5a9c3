import UIKit

final class RingLayer: CALayer {
  @NSManaged var progress: CGFloat

  override class func needsDisplay(forKey key: String) -> Bool {
    key == #keyPath(progress) || super.needsDisplay(forKey: key)
  }

  override func draw(in context: CGContext) {
    let top = -CGFloat.pi / 2
    context.addArc(
      center: CGPoint(x: bounds.midX, y: bounds.midY), radius: bounds.width / 2 - 3, startAngle: top,
      endAngle: top + 2 * .pi * progress, clockwise: false)
    context.setLineWidth(6)
    context.setLineCap(.round)
    context.setStrokeColor(UIColor.systemIndigo.cgColor)
    context.strokePath()
  }
}

/// Counts down to a date, inside a ring that empties.
final class SleepTimerView: UIView {
  private let label = UILabel()
  private var end = Date()

  override class var layerClass: AnyClass { RingLayer.self }

  func start(seconds: TimeInterval) {
    label.frame = bounds
    label.font = .monospacedDigitSystemFont(ofSize: 22, weight: .semibold)
    label.textAlignment = .center
    addSubview(label)
    end = Date(timeIntervalSinceNow: seconds)
    Timer.scheduledTimer(timeInterval: 0.1, target: self, selector: #selector(tick), userInfo: nil, repeats: true)
      .fire()
    let emptying = CABasicAnimation(keyPath: #keyPath(RingLayer.progress))
    emptying.fromValue = 1
    emptying.duration = seconds
    layer.contentsScale = UIScreen.main.scale
    layer.add(emptying, forKey: nil)
  }

  @objc private func tick(_ timer: Timer) {
    label.text = String(format: "%.1f", max(end.timeIntervalSinceNow, 0))
    if end.timeIntervalSinceNow < 0.05 { timer.invalidate() }
  }
}
