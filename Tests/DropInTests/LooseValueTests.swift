import Testing
import UIKit

/// Values as iOS code passes them, in Swift 5 mode. Each must animate, and raise no warning.
@MainActor struct LooseValueTests {
  private let stage = Stage(size: CGSize(width: 100, height: 100))
  private let layer = CAShapeLayer()

  init() { stage.layer.addSublayer(layer) }

  /// The layer halfway through `animation`.
  private func halfway(_ animation: CAAnimation) throws -> CAShapeLayer {
    animation.duration = 1
    layer.add(animation, forKey: "test")
    try stage.advance(by: 0.5)
    #expect(stage.warnings.isEmpty)
    return try #require(layer.presentation())
  }

  private func halfway(_ keyPath: String, from: Any? = nil, to: Any? = nil, by: Any? = nil) throws -> CAShapeLayer {
    let animation = CABasicAnimation(keyPath: keyPath)
    (animation.fromValue, animation.toValue, animation.byValue) = (from, to, by)
    return try halfway(animation)
  }

  private func halfway(_ keyPath: String, values: [Any]) throws -> CAShapeLayer {
    let animation = CAKeyframeAnimation(keyPath: keyPath)
    animation.values = values
    return try halfway(animation)
  }

  @Test func numbersOfAnyTypeMix() throws {
    let ones: [Any] = [1, 1.0, Float(1), CGFloat(1), NSNumber(value: 1), UInt8(1), Optional(CGFloat(1)) as Any]
    for one in ones {
      #expect(try halfway("lineWidth", from: one, to: 4).lineWidth == 2.5)
      #expect(try halfway("lineWidth", from: CGFloat(2), by: one).lineWidth == 2.5)
      #expect(try halfway("lineWidth", values: [0, one, 2.5]).lineWidth == 1)
    }
    #expect(try halfway("strokeEnd", to: 0).strokeEnd == 0.5)
  }

  @Test func numbersComeBackAsAnyNumber() {
    let animation = CABasicAnimation(keyPath: "opacity")
    animation.toValue = 2
    #expect((animation.toValue as? NSNumber)?.floatValue == 2)
    #expect(animation.toValue as? CGFloat == 2 && animation.toValue as? Double == 2)
    #expect(animation.toValue as? Float == 2 && animation.toValue as? Int == 2)
    layer.setValue(CGFloat.pi / 4, forKeyPath: "transform.rotation.z")
    #expect(abs((layer.value(forKeyPath: "transform.rotation.z") as? CGFloat ?? 0) - .pi / 4) < 1e-9)
  }

  @Test func optionalColorsAndPathsNeedNoUnwrapping() throws {
    let (black, white): (UIColor?, UIColor?) = (.black, .white)
    #expect(try halfway("fillColor", from: black?.cgColor, to: white?.cgColor).fillColor == UIColor.gray.cgColor)
    let paths: [CGPath?] = [0, 20].map { UIBezierPath(rect: CGRect(x: $0, y: 0, width: 10, height: 10)).cgPath }
    #expect(try halfway("path", values: paths as [Any]).path?.boundingBoxOfPath.minX == 10)
    layer.path = paths[0]
    let absent: CGPath? = nil
    #expect(try halfway("path", from: absent as Any, to: paths[1]).path?.boundingBoxOfPath.minX == 10)
  }

  @Test func geometryMayBeBareOrWrapped() throws {
    let end = NSValue(cgPoint: CGPoint(x: 10, y: 20))
    #expect(try halfway("position", from: CGPoint.zero, to: end).position == CGPoint(x: 5, y: 10))
    let shifts = [NSValue(cgSize: .zero), NSValue(cgSize: CGSize(width: 8, height: 0))]
    #expect(try halfway("transform.translation", values: shifts).transform.m41 == 4)
    let tripled = NSValue(caTransform3D: CATransform3DMakeScale(3, 3, 1))
    #expect(try halfway("transform", from: CATransform3DIdentity, to: tripled).transform.m11 == 2)
    #expect(try halfway("transform.scale.xy", from: 1, to: 3).transform.m22 == 2)
  }

  @Test func foundationsArraysAreValues() throws {
    let values = NSMutableArray()
    for scale: CGFloat in [1, 3] { values.add(NSValue(caTransform3D: CATransform3DMakeScale(scale, 1, 1))) }
    #expect(try halfway("transform", values: values as [AnyObject]).transform.m11 == 2)
    let widths = NSMutableArray(array: [CGFloat(1), 3])
    #expect(try halfway("lineWidth", values: widths as [AnyObject]).lineWidth == 2)
  }

  @Test func keyTimesMixLiteralsAndNumbers() throws {
    let (animation, late) = (CAKeyframeAnimation(keyPath: "lineWidth"), CGFloat(0.75))
    animation.values = [0, 1, 3, 9]
    animation.keyTimes = [0, NSNumber(value: 0.25), late as NSNumber, 1.0]
    #expect(try halfway(animation).lineWidth == 2)
  }

  @Test func gradientColorsAnimateAsAList() throws {
    let (gradient, animation) = (CAGradientLayer(), CABasicAnimation(keyPath: "colors"))
    gradient.colors = [UIColor.black, .white].map(\.cgColor)
    animation.toValue = [UIColor.white.cgColor, UIColor.black.cgColor]
    animation.duration = 1
    layer.addSublayer(gradient)
    gradient.add(animation, forKey: nil)
    try stage.advance(to: 0.5)
    #expect(gradient.presentation()?.colors as? [CGColor] == [UIColor.gray.cgColor, UIColor.gray.cgColor])
  }

  @Test(arguments: [HUGE, MAXFLOAT, .infinity]) func aVastRepeatCountNeverEnds(count: Float) throws {
    let animation = CABasicAnimation(keyPath: "strokeEnd")
    (animation.toValue, animation.repeatCount) = (0, count)
    _ = try halfway(animation)
    try stage.advance(to: 1000.25)
    #expect(layer.presentation()?.strokeEnd == 0.75)
    #expect(#expect(throws: FlipbookError.self) { try stage.advanceToRest() }?.description.contains("duration") == true)
  }
}
