import UIKit

@objc protocol ScrubberDelegate {
  @objc optional func scrubberWillBegin(_ scrubber: Scrubber)
  @objc optional func scrubber(_ scrubber: Scrubber, didEndAt fraction: CGFloat)
}

/// A track with a knob. A drag moves the knob, and a long press sends it back to the start.
final class Scrubber: UIView {
  weak var delegate: ScrubberDelegate?
  private let knob = UIView(frame: CGRect(x: 0, y: 0, width: 20, height: 20))

  override init(frame: CGRect) {
    super.init(frame: frame)
    let track = UIView(frame: bounds.insetBy(dx: 0, dy: bounds.midY - 2))
    track.backgroundColor = .systemGray4
    knob.backgroundColor = UIColor(named: "Accent")
    knob.layer.cornerRadius = 10
    knob.center = CGPoint(x: 0, y: bounds.midY)
    addSubview(track)
    addSubview(knob)
    addGestureRecognizer(UIPanGestureRecognizer(target: self, action: #selector(dragged)))
    addGestureRecognizer(UILongPressGestureRecognizer(target: self, action: #selector(held)))
  }

  required init?(coder: NSCoder) { fatalError("not used") }

  override func touchesBegan(_ touches: Set<UITouch>, with event: UIEvent?) { scaleKnob(1.4) }
  override func touchesEnded(_ touches: Set<UITouch>, with event: UIEvent?) { scaleKnob(1) }

  @objc private func dragged(_ pan: UIPanGestureRecognizer) {
    if pan.state == .began { delegate?.scrubberWillBegin?(self) }
    knob.center.x = min(max(pan.location(in: self).x, 0), bounds.width)
    guard pan.state == .ended else { return }
    scaleKnob(1)
    delegate?.scrubber?(self, didEndAt: knob.center.x / bounds.width)
  }

  @objc private func held(_ press: UILongPressGestureRecognizer) {
    guard press.state == .began else { return }
    scaleKnob(1)
    UIView.animate(withDuration: 0.25) { self.knob.center.x = 0 }
  }

  private func scaleKnob(_ scale: CGFloat) {
    UIView.animate(withDuration: 0.15) { self.knob.transform = CGAffineTransform(scaleX: scale, y: scale) }
  }
}
