// Programs that were written against release 0.1.0. They must compile and draw the same for ever, so never edit them.
import Flipbook

/// Each program's stage, by the name of its golden.
@MainActor public let programs: [(name: String, makeStage: @MainActor () throws -> Stage)] = [
  ("transactions", transactions), ("explicitAnimations", explicitAnimations), ("customDrawing", customDrawing),
  ("renderedImages", renderedImages), ("customBlocks", customBlocks), ("pausing", pausing), ("iOSViews", iOSViews),
]

/// An error of each kind in a word. A new case would break a switch such as this.
public func kind(of error: FlipbookError) -> String {
  switch error {
  case .invalid: "invalid"
  case .badFile: "badFile"
  case .overLimit: "overLimit"
  case .timeGoesBackwards: "timeGoesBackwards"
  case .neverRests: "neverRests"
  case .system: "system"
  case .located(_, let error): kind(of: error)
  }
}

@MainActor func makeStage() -> Stage { Stage(size: CGSize(width: 96, height: 64), background: .white, fps: 8) }

@MainActor private func addBox(to stage: Stage, y: CGFloat) -> CALayer {
  let box = CALayer()
  box.frame = CGRect(x: 6, y: y, width: 16, height: 16)
  box.backgroundColor = UIColor.systemTeal.cgColor
  stage.layer.addSublayer(box)
  return box
}

@MainActor private func transactions() -> Stage {
  let stage = makeStage()
  let box = addBox(to: stage, y: 24)
  stage.at(0.1) {
    CATransaction.begin()
    CATransaction.setAnimationDuration(0.6)
    CATransaction.setAnimationTimingFunction(CAMediaTimingFunction(name: .easeOut))
    CATransaction.setCompletionBlock { box.setValue(CGFloat.pi / 4, forKeyPath: "transform.rotation") }
    box.position.x = 70
    box.cornerRadius = 4
    CATransaction.commit()
  }
  return stage
}

@MainActor private func explicitAnimations() -> Stage {
  let stage = makeStage()
  let (first, second) = (addBox(to: stage, y: 8), addBox(to: stage, y: 40))
  let spring = CASpringAnimation(keyPath: "position")
  spring.toValue = NSValue(cgPoint: CGPoint(x: 70, y: 16))
  spring.duration = spring.settlingDuration
  first.add(spring, forKey: "slide")
  first.addFinishAction(forKey: "slide") { $0.opacity = 0.3 }
  let turn = CAKeyframeAnimation(keyPath: "transform")
  turn.valueFunction = CAValueFunction(name: .rotateZ)
  turn.values = [0, 2, 1]
  turn.keyTimes = [0, 0.3, 1]
  turn.duration = 1
  second.add(turn, forKey: nil) { _ in second.isHidden = true }
  return stage
}

private final class Dial: CALayer {
  override class func needsDisplay(forKey key: String) -> Bool { key == "progress" }

  override func draw(in context: CGContext) {
    let progress = value(forKey: "progress") as? CGFloat ?? 0
    context.saveGState()
    context.addEllipse(in: CGRect(x: 4, y: 4, width: 40, height: 56))
    context.clip()
    let colors = [UIColor.red.cgColor, UIColor.yellow.cgColor] as CFArray
    if let gradient = CGGradient(colorsSpace: CGColorSpaceCreateDeviceRGB(), colors: colors, locations: nil) {
      context.drawRadialGradient(
        gradient, startCenter: CGPoint(x: 20, y: 20), startRadius: 2, endCenter: CGPoint(x: 24, y: 32),
        endRadius: 16 + 20 * progress, options: [.drawsBeforeStartLocation])
    }
    context.restoreGState()
    context.setShadow(offset: CGSize(width: 1, height: 2), blur: 3)
    context.setAlpha(0.8)
    context.beginTransparencyLayer(auxiliaryInfo: nil)
    context.fill(CGRect(x: 52, y: 8, width: 36 * progress, height: 8))
    context.setLineDash(phase: 0, lengths: [4, 2])
    context.setLineWidth(3)
    context.addArc(center: CGPoint(x: 70, y: 40), radius: 14, startAngle: 0, endAngle: 6 * progress, clockwise: false)
    context.strokePath()
    context.endTransparencyLayer()
  }
}

@MainActor private func customDrawing() -> Stage {
  let (stage, dial) = (makeStage(), Dial())
  dial.frame = stage.layer.bounds
  dial.setValue(1, forKey: "progress")
  stage.layer.addSublayer(dial)
  let animation = CABasicAnimation(keyPath: "progress")
  animation.fromValue = 0
  animation.duration = 1
  dial.add(animation, forKey: "progress")
  return stage
}

@MainActor private func renderedImages() throws -> Stage {
  let stage = makeStage()
  let box = addBox(to: stage, y: 4)
  box.cornerRadius = 5
  let copy = UIGraphicsImageRenderer(size: box.bounds.size, scale: 2).image { box.render(in: $0.cgContext) }
  let checks = try CGImage(width: 2, height: 1, rgba: [255, 0, 0, 255, 0, 0, 255, 128])
  let view = UIImageView(image: copy.withRenderingMode(.alwaysTemplate))
  view.frame = CGRect(x: 40, y: 10, width: 44, height: 44)
  view.tintColor = .systemPink
  view.animationImages = [copy, UIImage(cgImage: checks)]
  view.animationDuration = 0.5
  view.animationRepeatCount = 1
  stage.view.addSubview(view)
  view.startAnimating()
  return stage
}

@MainActor private func customBlocks() -> Stage {
  let stage = makeStage()
  let label = UILabel(frame: CGRect(x: 8, y: 8, width: 80, height: 24))
  label.font = UIFont(name: "Roboto-Bold", size: 14)
  label.text = "Before"
  let dot = UIView(frame: CGRect(x: 40, y: 40, width: 14, height: 14))
  dot.backgroundColor = UIColor(light: .blue, dark: .cyan)
  stage.view.addSubview(label)
  stage.view.addSubview(dot)
  stage.at(0) {
    UIView.transition(with: label, duration: 0.6, options: .transitionCrossDissolve) { label.text = "After" }
    UIView.pop(withDuration: 0.9) { dot.transform = CGAffineTransform(scaleX: 1.8, y: 1.8) }
  }
  return stage
}

@MainActor private func pausing() -> Stage {
  let stage = makeStage()
  let box = addBox(to: stage, y: 24)
  let slide = CABasicAnimation(keyPath: "position.x")
  slide.byValue = 70
  slide.duration = 0.8
  box.add(slide, forKey: "slide")
  stage.at(0.3) {
    box.timeOffset = box.convertTime(CACurrentMediaTime(), from: nil)
    box.speed = 0
  }
  stage.at(0.7) {
    let paused = box.timeOffset
    (box.speed, box.timeOffset) = (1, 0)
    box.beginTime = box.convertTime(CACurrentMediaTime(), from: nil) - paused
  }
  return stage
}
