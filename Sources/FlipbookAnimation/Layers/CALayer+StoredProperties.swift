// A subclass's `@objc` properties can be animated by name, as on iOS. The animation runs on a value of the same key in
// the layer, and each presentation copy is given the result through the property's setter.
extension CALayer {
  func hasStoredProperty(_ key: String) -> Bool { Selector.setter(forKey: key, of: self) != nil }

  /// Gives an animation the property's present value to start from, or to end at.
  func readStoredProperty(for keyPath: String?) {
    guard let keyPath, Property(name: keyPath, of: Self.kind) == nil, hasStoredProperty(keyPath) else { return }
    values.custom[keyPath] = Value(any: KeyValues.property(keyPath, of: self))
  }

  func writeAnimatedProperties(to copy: CALayer) {
    for key in copy.values.custom.keys.sorted() where hasStoredProperty(key) {
      let isAnimated = animations.all.contains { $0.effect.flattened.contains { $0.target?.name == key } }
      if isAnimated { KeyValues.setProperty(key, of: copy, to: copy.values.custom[key]?.any) }
    }
  }
}
