import FlipbookGraphics
import FlipbookRenderTree
import FlipbookSupport
import Foundation

extension CALayer {
  package func resolve(_ keyPath: String) throws(FlipbookError) -> LayerKeyPath {
    guard let resolved = LayerKeyPath(keyPath, of: Self.kind) else {
      throw .invalid(AnimationFault.unknownKeyPath(keyPath))
    }
    return resolved
  }

  func resolveOrWarn(_ keyPath: String) -> LayerKeyPath? {
    do {
      return try resolve(keyPath)
    } catch {
      warn("\(error) on \(label)", keyPath: keyPath)
      return nil
    }
  }

  /// What ``setValue(_:forKeyPath:)`` does once the value and the key path have been read.
  package func assign(_ value: Value, to keyPath: LayerKeyPath, named name: @autoclosure () -> String) {
    guard let admitted = keyPath.kind == nil ? value : keyPath.kind?.admit(value) else {
      return warn("'\(name())' of \(label) takes \(keyPath.kind?.noun ?? ""), not \(value)", keyPath: name())
    }
    if let fault = fault(ofSetting: admitted, at: keyPath) {
      return warn("'\(name())' of \(label) is not set: \(fault)", keyPath: name())
    }
    var whole = admitted
    if let part = keyPath.part {
      whole = values[keyPath.root]
      whole[part] = admitted
    }
    // Properties that a subclass can observe go through their setters.
    switch keyPath.root {
    case .frame: frame = whole.rect.cgRect
    case .property(.bounds): bounds = whole.rect.cgRect
    case .property(.position): position = whole.vector.cgPoint
    default: change(keyPath.root, to: whole)
    }
  }

  /// Why the value of a filter or a cell cannot be set.
  func fault(ofSetting value: Value?, at keyPath: LayerKeyPath) -> String? {
    guard case .member(let path) = keyPath.part else { return nil }
    if let value, path.field.admit(value) == nil { return "it takes \(path.field.noun)" }
    return path.fault(in: values[keyPath.root])
  }

  package func change(_ property: Property, to value: Value) { change(.property(property), to: value) }

  /// The one way in which a value changes: fetch the action, store the value, run the action.
  package func change(_ root: LayerKeyPath.Root, to value: Value) {
    if let moment = commitState.moment, root == .property(.contents) { return moment.change(root, to: value) }
    timeline?.claimStagelessWork()
    let key: String
    switch root {
    case .property(let property):
      assigned.insert(property)
      key = property.name
    case .custom(let name): key = name
    case .frame:
      frame = value.rect.cgRect
      return
    }
    let old = values[root]
    guard old != value else { return }
    guard modelLayer == nil else {
      values[root] = value
      return
    }
    let action = actionForChange(of: key, from: old, to: value)
    values[root] = value
    didChange(root, from: old)
    if Self.needsDisplay(forKey: key) { setNeedsDisplay() }
    if let action {
      let outer = replacedValue
      replacedValue = (root, old)
      action.run(forKey: key, object: self, arguments: nil)
      replacedValue = outer
    }
    if case .property(.bounds) = root, old.rect.size != value.rect.size {
      (delegate as? any TreeObserver)?.layerDidResize(self, from: old.rect.size)
    }
    if commitState.reportsMoves, root == .property(.position) {
      (delegate as? any TreeObserver)?.layerDidChangePosition(self)
    }
    if commitState.isObserved {
      for object in [self, delegate] as [AnyObject?] { object.map(Observation.checkAll(of:)) }
    }
    guard case .property(.hidden) = root else { return }
    (delegate as? any TreeObserver)?.layerDidChangeHidden(self)
    guard timeline != nil else { return }
    if value.bool { runAction(forKey: kCAOnOrderOut) } else { orderIn() }
  }

  private func didChange(_ root: LayerKeyPath.Root, from old: Value) {
    markChanged()
    guard case .property(let property) = root else { return }
    if property.isTiming { commitState.hasNewTiming = true }
    if property == .transform { markNeedsLayout() }
    if property == .bounds || property == .transform { parent?.markNeedsLayout() }
    guard property == .bounds else { return }
    setNeedsLayout()
    if old.rect.size != values.bounds.size, needsDisplayOnBoundsChange || commitState.awaitsSize { setNeedsDisplay() }
  }

  // MARK: Defaults

  /// The values under `key` in the style, then in its style, and so on.
  func styleValues(for key: String) -> some Sequence<Any> {
    sequence(state: style) { style in
      defer { style = style?["style"] as? [AnyHashable: Any] }
      return style
    }.lazy.compactMap { $0[key] }
  }

  func defaultValue(for key: String) -> Any? {
    styleValues(for: key).first { _ in true } ?? Self.defaultValue(forKey: key)
  }

  func applyDefaults() {
    for property in Self.kind.properties where !assigned.contains(property) {
      let given = Value(any: defaultValue(for: property.name))
      let admitted = given == .none ? property.definition.initial : property.definition.kind.admit(given)
      guard let admitted else {
        warn(
          "the default for '\(property.name)' of \(label) must be \(property.definition.kind.noun), not \(given)",
          keyPath: property.name)
        continue
      }
      let old = values[property]
      guard old != admitted else { continue }
      values[property] = admitted
      didChange(.property(property), from: old)
    }
  }

  /// Asking a class for all its defaults would be most of the cost of making a layer, so it is done once.
  static var hasOnlyTableDefaults: Bool {
    if let known = plainClasses.withLock({ $0[ObjectIdentifier(self)] }) { return known }
    let isPlain = kind.properties.allSatisfy { property in
      let given = Value(any: defaultValue(forKey: property.name))
      return given == .none || property.definition.kind.admit(given) == property.definition.initial
    }
    plainClasses.withLock { $0[ObjectIdentifier(self)] = isPlain }
    return isPlain
  }

  private static let plainClasses = Guarded<[ObjectIdentifier: Bool]>([:])
}

// Each property's accessor is one of these.
extension CALayer {
  package subscript(number property: Property) -> CGFloat {
    get { values[property].number }
    set { change(property, to: .number(newValue.native)) }
  }

  package subscript(float property: Property) -> Float {
    get { Float(values[property].number) }
    set { change(property, to: .number(newValue.decimal)) }
  }

  package subscript(flag property: Property) -> Bool {
    get { values[property].bool }
    set { change(property, to: .bool(newValue)) }
  }

  package subscript(point property: Property) -> CGPoint {
    get { values[property].vector.cgPoint }
    set { change(property, to: .point(Vector(newValue))) }
  }

  package subscript(color property: Property) -> CGColor? {
    get { values[property].color.map(CGColor.init) }
    set { change(property, to: newValue.map { .color($0.color) } ?? .none) }
  }

  package subscript(transform property: Property) -> CATransform3D {
    get { CATransform3D(values[property].matrix) }
    set { change(property, to: .transform(newValue.matrix)) }
  }

  package subscript(path property: Property) -> CGPath? {
    get { values[property].path }
    set { change(property, to: newValue.map { .path($0.frozen) } ?? .none) }
  }

  package subscript(numbers property: Property) -> [NSNumber]? {
    get { values[property].numbers?.boxed }
    set { change(property, to: newValue.map { .numbers($0.unboxed) } ?? .none) }
  }

  package subscript<Option: NamedOption>(option property: Property) -> Option {
    get { Option(rawValue: values[property].string ?? "") }
    set { assign(.string(newValue.rawValue), to: LayerKeyPath(property), named: property.name) }
  }
}
