import FlipbookAnimation
import FlipbookRenderTree

extension CALayer {
  /// What a property would show if the layer were committed now.
  func pendingValue(of property: Property) -> Value {
    var shown = pendingSample
    return shown[LayerKeyPath(property)]
  }

  /// Takes a whole property from what shows to `value`; with no pace, at once.
  func glide(_ property: Property, to value: Value, at pace: Pace?) {
    let from = pendingValue(of: property)
    follow(property, at: from == value ? nil : pace) { from.mixed(with: value, $0) }
  }

  /// Takes a whole property through the values of a progress from 0 to 1.
  func follow(_ property: Property, at pace: Pace?, value: @escaping @Sendable (Double) -> Value) {
    removeAnimations { $0.property == property }
    governingTimeline.withoutActions(animatedBy: pace) {
      change(property, to: value(pace?.autoreverses == true ? 0 : 1))
    }
    if let pace { add(pace.animation(of: property.name, value: value), forKey: property.name) }
  }
}

extension Timeline {
  /// For changes that get an animation of the scene's own, unless there is no pace.
  func withoutActions(animatedBy pace: Pace?, _ body: () -> Void) {
    withoutActions(because: pace == nil ? "the scene sets it" : nil, isAnimated: pace != nil, body)
  }
}
