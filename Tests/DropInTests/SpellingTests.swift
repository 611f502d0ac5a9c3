// swift-format-ignore-file: NoPlaygroundLiterals

import CoreGraphics
import QuartzCore
import Testing
import UIKit

/// Not on the main actor, as helpers in Swift 5 code seldom are.
private final class Decorator {
  func decorate(_ view: UIView) {
    view.layer.contentsScale = UIScreen.main.scale
    UIView.animate(
      withDuration: 1, delay: 0, options: UIViewAnimationOptions.curveLinear, animations: { view.alpha = 0 })
  }
}

@IBDesignable private class Badge: UIView, CAAnimationDelegate {
  @IBInspectable dynamic var color: UIColor = #colorLiteral(red: 0.2, green: 0.4, blue: 0.6, alpha: 1)
  var calls: [String] = []

  override func awakeFromNib() { calls.append("nib") }
  override func touchesBegan(_ touches: Set<UITouch>, with event: UIEvent?) { calls.append("touch") }

  func animationDidStop(_ anim: CAAnimation, finished flag: Bool) {
    calls.append(anim.value(forKey: "name") as? String ?? "")
  }
}

@MainActor struct SpellingTests {
  private let stage = Stage(size: CGSizeMake(40, 30), scale: 3)

  @Test func theScreenIsTheCurrentStage() throws {
    let view = UIView(frame: CGRectZero)
    stage.view.addSubview(view)
    Decorator().decorate(view)
    try stage.advance(to: 0.25)
    #expect(view.contentScaleFactor == 3 && view.layer.presentation()?.opacity == 0.75)
    #expect(UIScreen.main.bounds == CGRectMake(0, 0, 40, 30))
  }

  @Test func aViewIsItsAnimationsDelegateAndInertMethodsAreNeverCalled() throws {
    let (badge, animation) = (Badge(), CABasicAnimation(keyPath: "opacity"))
    stage.view.addSubview(badge)
    (animation.toValue, animation.delegate) = (0, badge)
    (animation.fillMode, animation.isRemovedOnCompletion) = (kCAFillModeForwards, false)
    animation.timingFunction = CAMediaTimingFunction(name: kCAMediaTimingFunctionEaseInEaseOut)
    animation.setValue("fade", forKey: "name")
    badge.layer.add(animation, forKey: nil)
    try stage.advanceToRest()
    #expect(badge.calls == ["fade"] && badge.layer.presentation()?.opacity == 0)
    #expect(badge.color == UIColor(red: 0.2, green: 0.4, blue: 0.6, alpha: 1))
  }

  @Test func geometryGoesToTextAndBack() {
    #expect(NSCoder.cgPoint(for: "{3.5, -2}") == CGPointMake(3.5, -2) && NSCoder.cgPoint(for: "{3, x}") == CGPointZero)
    #expect(NSCoder.string(for: CGRectMake(1, 2, 3.5, 4)) == "{{1, 2}, {3.5, 4}}")
    let rect = CGRect(x: 0.1, y: 1 / 3, width: 1e20, height: -7)
    #expect(NSCoder.cgRect(for: NSCoder.string(for: rect)) == rect)
  }

  @Test func aPathIsStrokedAndDashedByItsOldInitialisers() {
    let line = CGMutablePath()
    line.addLines(between: [CGPoint(x: 0, y: 5), CGPoint(x: 10, y: 5)])
    let outline = CGPath(
      __byStroking: line, transform: nil, lineWidth: 4, lineCap: .square, lineJoin: .miter, miterLimit: 4)
    #expect(outline?.boundingBoxOfPath == CGRect(x: -2, y: 3, width: 14, height: 4))
    #expect(CGPath(__byDashing: line, transform: nil, phase: 0, lengths: [3, 9], count: 2)?.description == "M0 5 L3 5")
  }

  @Test(arguments: [0, 0.1, 0.4, 0.6, 0.95] as [CGFloat]) func aColorGivesBackItsHue(hue: CGFloat) {
    var (found, saturation, brightness): (CGFloat, CGFloat, CGFloat) = (0, 0, 0)
    UIColor(hue: hue, saturation: 0.5, brightness: 0.8, alpha: 1)
      .getHue(&found, saturation: &saturation, brightness: &brightness, alpha: nil)
    let errors: [CGFloat] = [found - hue, saturation - 0.5, brightness - 0.8]
    #expect(errors.allSatisfy { abs($0) < 1e-9 })
  }
}

struct VectorTests {
  @Test func thereIsOneCGVector() {
    let vector: CGVector = .zero
    #expect(vector == CGVector(dx: 0, dy: 0))
  }
}
