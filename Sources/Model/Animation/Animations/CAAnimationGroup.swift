import FlipbookRenderTree
import FlipbookSupport

/// Runs animations in its own time. They are cut off at its end, not scaled to fit, and their delegates are not told.
open class CAAnimationGroup: CAAnimation {
  /// The animations. One with no duration takes the group's.
  open var animations: [CAAnimation]? {
    get { settings.children }
    set { settings.children = newValue }
  }

  override func makeBlank() -> CAAnimation { CAAnimationGroup() }

  override func motion(for layer: CALayer, duration: Double, depth: Int) throws(FlipbookError) -> AnimationEffect.Motion
  {
    guard depth < Limits.nesting else { throw .overLimit("its groups are nested too deeply", limit: Limits.nesting) }
    var effects: [AnimationEffect] = []
    for child in animations ?? [] {
      effects.append(try AnimationEffect(child, on: layer, defaultDuration: duration, depth: depth + 1))
    }
    return .group(effects)
  }
}
