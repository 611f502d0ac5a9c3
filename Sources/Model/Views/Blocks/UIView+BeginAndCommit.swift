import FlipbookAnimation
import FlipbookRenderTree
import Foundation

extension UIView {
  /// Opens an animation block of 0.2 s that ``commitAnimations()`` closes. The arguments are not used.
  public static func beginAnimations(_ animationID: String?, context: UnsafeMutableRawPointer?) {
    AnimationBlock(.animates, duration: 0.2).isOpenEnded = true
  }

  /// Closes the block that ``beginAnimations(_:context:)`` opened.
  public static func commitAnimations() {
    guard let block = AnimationBlock.innermost(on: .current), block.isOpenEnded else {
      return Timeline.current.warn("UIView.commitAnimations() was called without beginAnimations")
    }
    block.run {}
  }

  /// Sets the duration of the changes that follow in the open block.
  public static func setAnimationDuration(_ duration: TimeInterval) { openBlock()?.duration = duration }

  /// Sets the delay of the changes that follow in the open block.
  public static func setAnimationDelay(_ delay: TimeInterval) { openBlock()?.delay = delay }

  /// Sets the pace of the changes that follow in the open block.
  public static func setAnimationCurve(_ curve: AnimationCurve) { openBlock()?.curve = curve.function }

  /// Sets any pace for the changes that follow in the open block. Not in Apple's API.
  public static func setAnimationTimingFunction(_ function: CAMediaTimingFunction) { openBlock()?.curve = function }

  /// Sets how often the changes that follow in the open block run.
  public static func setAnimationRepeatCount(_ repeatCount: Float) { openBlock()?.repeatCount = repeatCount }

  /// Sets whether the changes that follow in the open block run back after each run.
  public static func setAnimationRepeatAutoreverses(_ repeatAutoreverses: Bool) {
    openBlock()?.autoreverses = repeatAutoreverses
  }

  /// Sets whether the changes that follow in the open block start from the value on screen.
  public static func setAnimationBeginsFromCurrentState(_ fromCurrentState: Bool) {
    openBlock()?.beginsFromCurrentState = fromCurrentState
  }

  private static func openBlock(for caller: String = #function) -> AnimationBlock? {
    let block = AnimationBlock.innermost(on: .current)
    if block == nil { Timeline.current.warn("UIView.\(caller) does nothing outside an animation block") }
    return block
  }
}
