// Code as it is written for iOS, against release 0.1.0. Never edit it.
import UIKit

private final class Badge: UIView {
  override class var layerClass: AnyClass { CAGradientLayer.self }

  override func layoutSubviews() {
    layer.cornerRadius = bounds.height / 2
    (layer as? CAGradientLayer)?.colors = [UIColor.systemOrange.cgColor, UIColor.systemPurple.cgColor]
  }

  override func draw(_ rect: CGRect) {
    UIColor.white.setStroke()
    UIBezierPath(roundedRect: rect.insetBy(dx: 6, dy: 6), cornerRadius: 3).stroke()
  }
}

@MainActor func iOSViews() -> Stage {
  let stage = makeStage()
  let badge = Badge(frame: CGRectMake(4, 4, 40, 24))
  let button = UIButton(frame: CGRect(x: 4, y: 34, width: 88, height: 26))
  button.setTitle("Send", for: .normal)
  button.setTitleColor(.black, for: .normal)
  stage.view.addSubview(badge)
  stage.view.addSubview(button)
  stage.at(0) {
    UIViewPropertyAnimator(duration: 0.5, curve: .easeIn) { badge.center.x = 70 }.startAnimation()
    UIView.animate(withDuration: 0.5, delay: 0.25, options: [.curveLinear]) { button.alpha = 0.3 }
  }
  return stage
}
