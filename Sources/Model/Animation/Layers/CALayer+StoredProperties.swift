import FlipbookRenderTree
import FlipbookRuntime

// A subclass's `@objc` properties can be animated by name, as on iOS. The animation runs on a value of the same key in
// the layer, and each presentation copy is given the result through the property's setter.
extension CALayer {
  func hasStoredProperty(_ key: String) -> Bool { Selector.setter(forKey: key, of: self) != nil }

  /// Gives an animation the property's present value to start from, or to end at.
  func readStoredProperty(for keyPath: String?) {
    guard let keyPath, Property(name: keyPath, of: Self.kind) == nil else { return }
    if hasStoredProperty(keyPath) {
      values.custom[keyPath] = Value(any: KeyValues.property(keyPath, of: self))
    } else if values.custom[keyPath] == nil, managedZero(for: keyPath) != nil {
      values.custom[keyPath] = Value(any: value(forKey: keyPath))
    }
  }

  /// What an `@NSManaged` number or piece of geometry is until it is set. The plugin lists one for each.
  func managedZero(for key: String) -> Any? { try? Selector("zeroOf:" + key).ownCall(on: self)?(Message([])) }

  func writeAnimatedProperties(to copy: CALayer) {
    for key in copy.values.custom.keys.sorted() where hasStoredProperty(key) {
      let isAnimated = animations.all.contains { $0.effect.flattened.contains { $0.target?.name == key } }
      if isAnimated { KeyValues.setProperty(key, of: copy, to: copy.values.custom[key]?.any) }
    }
  }
}
