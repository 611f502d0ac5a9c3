import FlipbookGraphics

/// A layer's values at one moment, while its animations are applied to them one after another.
package struct Sample {
  private var values: LayerValues
  /// A transform stays taken apart from one animation of a part to the next. Putting it together would lose whole
  /// turns, and the rotation of anything that is scaled to nothing.
  private var openTransform: (root: LayerKeyPath.Root, parts: TransformParts)?
  /// The angle of the path that the layer is following.
  package var heading: Double?
  package var transition: (look: TransitionSettings, progress: Double)?

  package init(_ values: LayerValues) { self.values = values }

  /// One that is about to be changed. `storage` is empty, and saves an allocation if it has room.
  package init(_ values: LayerValues, changingIn storage: consuming [Value]) {
    self.values = values
    self.values.prepareToChange(in: storage)
  }

  /// The value that would show if no later animation were applied.
  mutating func underlying(_ target: AnimationEffect.Target) -> Value { target.input(from: self[target.keyPath]) }

  package mutating func apply(_ value: Value, to target: AnimationEffect.Target) {
    let value = target.function?.transform(value) ?? value
    self[target.keyPath] = target.isAdditive ? self[target.keyPath].adding(value) : value
  }

  /// The values, with everything applied.
  package mutating func finish() -> LayerValues {
    closeTransform()
    if let heading {
      values[.transform] = .transform(Matrix(angle: heading, axis: SIMD3(0, 0, 1)).then(values[.transform].matrix))
      self.heading = nil
    }
    return values
  }

  package subscript(keyPath: LayerKeyPath) -> Value {
    mutating get {
      guard let part = keyPath.part, part.isOfTransform else {
        if openTransform?.root == keyPath.root { closeTransform() }
        return values[keyPath]
      }
      return open(keyPath.root)[part]
    }
    set {
      guard let part = keyPath.part else {
        if openTransform?.root == keyPath.root { openTransform = nil }
        values[keyPath.root] = newValue
        return
      }
      guard part.isOfTransform else {
        values[keyPath.root][part] = newValue
        return
      }
      var parts = open(keyPath.root)
      parts[part] = newValue
      openTransform = (keyPath.root, parts)
    }
  }

  private mutating func open(_ root: LayerKeyPath.Root) -> TransformParts {
    if let openTransform, openTransform.root == root { return openTransform.parts }
    closeTransform()
    return TransformParts(values[root].matrix)
  }

  private mutating func closeTransform() {
    if let openTransform { values[openTransform.root] = .transform(openTransform.parts.matrix) }
    openTransform = nil
  }
}
