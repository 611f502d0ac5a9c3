import UIKit

extension Notification.Name {
  static let playbackDidStop = Notification.Name("playbackDidStop")
}

/// Bars that dance, frame by frame, until the music stops.
final class LevelMeter: UIView {
  private var bars: [(view: UIView, pace: Double)] = []
  private var link: CADisplayLink?

  func start() {
    bars = (0..<7).map { _ in (UIView(), Double.random(in: 4...9)) }
    for (bar, _) in bars {
      bar.backgroundColor = UIColor(named: "Accent")
      bar.setValue(3, forKeyPath: "layer.cornerRadius")
      addSubview(bar)
    }
    link = CADisplayLink(target: self, selector: #selector(step(_:)))
    link?.add(to: .main, forMode: .common)
    NotificationCenter.default.addObserver(self, selector: #selector(stop), name: .playbackDidStop, object: nil)
  }

  @objc private func step(_ link: CADisplayLink) { setLevels { abs(sin(link.targetTimestamp * $0)) } }

  @objc private func stop() {
    link?.invalidate()
    UIView.animate(withDuration: 0.2) { self.setLevels { _ in 0 } }
  }

  private func setLevels(_ level: (_ pace: Double) -> CGFloat) {
    for (index, (bar, pace)) in bars.enumerated() {
      let height = 6 + (bounds.height - 6) * level(pace)
      bar.frame = CGRect(x: CGFloat(index) * 9, y: bounds.midY - height / 2, width: 6, height: height)
    }
  }
}
