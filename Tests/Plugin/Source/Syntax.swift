import Foundation
import ObjectiveC
import UIKit.UIGestureRecognizerSubclass

@MainActor @objc protocol DialDelegate {
  @objc optional func dialDidTurn(_ dial: Dial, by steps: Int)
  @objc optional func title(for dial: Dial) -> String
}

@IBDesignable class Dial: UIControl {
  @IBInspectable var steps: Int = 0
  @IBOutlet weak var delegate: DialDelegate?
  var log: [String] = []
  fileprivate var layouts = 0

  var title: String { delegate?.title?(for: self) ?? "untitled" }
  var isWatched: Bool { delegate?.dialDidTurn != nil }
  static let paths = [#keyPath(CALayer.opacity), #keyPath(CALayer.isHidden), #keyPath(Dial.layer.cornerRadius)]
  static let names = [#selector(turn(by:)), #selector(Dial.reset), #selector(setter: steps)].map(NSStringFromSelector)

  static var platform: String {
    #if os(iOS) || os(tvOS)
      return "iOS"
    #else
      return "other"
    #endif
  }

  func wire() {
    addTarget(self, action: #selector(pressed), for: .touchDown)
    addTarget(self, action: #selector(released(_:event:)), for: .touchUpInside)
    NotificationCenter.default.addObserver(
      self, selector: #selector(heard), name: UIApplication.didBecomeActiveNotification, object: nil)
    NotificationCenter.default.addObserver(
      self, selector: #selector(heardOfOld), name: UIApplication.willTerminateNotification, object: nil)
  }

  @objc private func pressed() { log.append("pressed") }
  @IBAction func released(_ sender: Dial, event: UIEvent) {
    log.append("released \(sender === self) \(event.timestamp)")
  }
  @objc func heard(_ notification: Notification) { log.append("heard \(notification.userInfo?["count"] as? Int ?? 0)") }
  @objc func heardOfOld(_ notification: NSNotification) {
    log.append("heard \(notification.name == UIApplication.willTerminateNotification)")
  }
  @objc func turn(by steps: Int) { delegate?.dialDidTurn?(self, by: steps) }
  @objc(clear) func reset() { log.append("reset") }
}

extension Dial {
  override func layoutSubviews() {
    super.layoutSubviews()
    layouts += 1
  }

  override var isSelected: Bool { didSet { log.append("selected after \(layouts) layout") } }

  @objc func describe() -> String { "dial" }
}

final class FineDial: Dial {
  override func describe() -> String { "fine " + super.describe() }
  override func reset() { log.append("fine reset") }
}

final class RingLayer: CALayer {
  @NSManaged var progress: CGFloat
  @NSManaged var tint: UIColor?
  @NSManaged weak var owner: UIView?
  static var drawn: [CGFloat] = []

  override class func needsDisplay(forKey key: String) -> Bool {
    key == #keyPath(progress) || super.needsDisplay(forKey: key)
  }
  override func draw(in ctx: CGContext) { Self.drawn.append(progress) }
}

func placeOfThisCall() -> String { "\(URL(fileURLWithPath: #filePath).lastPathComponent):\(#line)" }

class IdleDelegate: NSObject, DialDelegate {}

final class LateDelegate: IdleDelegate {
  func dialDidTurn(_ dial: Dial, by steps: Int) { dial.steps += steps }
}

/// Makes its contents itself. With no `init(layer:)`, only the model has the colour.
final class BarLayer: CALayer {
  @NSManaged var level: CGFloat
  var color = UIColor.blue

  override class func needsDisplay(forKey key: String) -> Bool { key == "level" || super.needsDisplay(forKey: key) }

  override func action(forKey event: String) -> CAAction? {
    guard event == "level" else { return nil }
    let animation = CABasicAnimation(keyPath: event)
    animation.fromValue = presentation()?.value(forKey: event)
    animation.duration = 1
    return animation
  }

  override func display() {
    contents =
      UIGraphicsImageRenderer(size: bounds.size).image { context in
        color.setFill()
        context.fill(CGRect(x: 0, y: 0, width: presentation()?.level ?? 0, height: bounds.height))
      }.cgImage
  }
}
