import FlipbookRenderTree
import Foundation

/// A property of one animation, as key-value coding reaches it.
struct KeyedProperty {
  let get: () -> Any?
  /// Returns whether the value was of the right type.
  let set: (Any?) -> Bool
}

extension CAAnimation {
  /// The properties of this animation's class, by their Objective-C names.
  var keyedProperties: [String: KeyedProperty] {
    let timing: [String: KeyedProperty] = [
      "beginTime": number(\.beginTime), "duration": number(\.duration), "speed": number(\.speed),
      "timeOffset": number(\.timeOffset), "repeatCount": number(\.repeatCount),
      "repeatDuration": number(\.repeatDuration), "autoreverses": flag(\.autoreverses), "fillMode": option(\.fillMode),
      "timingFunction": object(\.timingFunction), "removedOnCompletion": flag(\.isRemovedOnCompletion),
      "delegate": object(\.delegate),
    ]
    let ofSubclasses = [
      (self as? CAPropertyAnimation)?.propertyKeys, (self as? CABasicAnimation)?.basicKeys,
      (self as? CASpringAnimation)?.springKeys, (self as? CAKeyframeAnimation)?.keyframeKeys,
      (self as? CAAnimationGroup)?.groupKeys, (self as? CATransition)?.transitionKeys,
    ]
    return ofSubclasses.reduce(timing) { $0.merging($1 ?? [:]) { $1 } }
  }
}

extension CAPropertyAnimation {
  fileprivate var propertyKeys: [String: KeyedProperty] {
    [
      "keyPath": object(\.keyPath), "additive": flag(\.isAdditive), "cumulative": flag(\.isCumulative),
      "valueFunction": object(\.valueFunction),
    ]
  }
}

extension CABasicAnimation {
  fileprivate var basicKeys: [String: KeyedProperty] {
    ["fromValue": object(\.fromValue), "toValue": object(\.toValue), "byValue": object(\.byValue)]
  }
}

extension CASpringAnimation {
  fileprivate var springKeys: [String: KeyedProperty] {
    [
      "mass": number(\.mass), "stiffness": number(\.stiffness), "damping": number(\.damping),
      "initialVelocity": number(\.initialVelocity), "allowsOverdamping": flag(\.allowsOverdamping),
      "settlingDuration": KeyedProperty(get: { NSNumber(value: self.settlingDuration) }, set: { _ in false }),
    ]
  }
}

extension CAKeyframeAnimation {
  fileprivate var keyframeKeys: [String: KeyedProperty] {
    [
      "values": object(\.values), "path": object(\.path), "keyTimes": numbers(\.keyTimes),
      "timingFunctions": object(\.timingFunctions), "calculationMode": option(\.calculationMode),
      "rotationMode": option(\.rotationMode), "tensionValues": numbers(\.tensionValues),
      "continuityValues": numbers(\.continuityValues), "biasValues": numbers(\.biasValues),
    ]
  }
}

extension CAAnimationGroup {
  fileprivate var groupKeys: [String: KeyedProperty] { ["animations": object(\.animations)] }
}

extension CATransition {
  fileprivate var transitionKeys: [String: KeyedProperty] {
    [
      "type": option(\.type), "subtype": option(\.subtype), "startProgress": number(\.startProgress),
      "endProgress": number(\.endProgress),
    ]
  }
}

/// Gives each class's key paths their own root.
private protocol KeyCoded: AnyObject {}

extension CAAnimation: KeyCoded {}

extension KeyCoded {
  fileprivate typealias Path<Stored> = ReferenceWritableKeyPath<Self, Stored>

  private func property<Stored>(
    _ path: Path<Stored>, box: @escaping (Stored) -> Any?, unbox: @escaping (Any) -> Stored?
  )
    -> KeyedProperty
  {
    KeyedProperty {
      box(self[keyPath: path])
    } set: { given in
      guard let value = given.flatMap(unbox) else { return false }
      self[keyPath: path] = value
      return true
    }
  }

  /// One that `nil` clears.
  private func property<Stored>(
    optional path: Path<Stored?>, box: @escaping (Stored) -> Any, unbox: @escaping (Any) -> Stored?
  ) -> KeyedProperty {
    KeyedProperty {
      self[keyPath: path].map(box)
    } set: { given in
      let value = given.flatMap(unbox)
      guard value != nil || given == nil else { return false }
      self[keyPath: path] = value
      return true
    }
  }

  fileprivate func object<Stored>(_ path: Path<Stored?>) -> KeyedProperty {
    property(optional: path, box: { $0 }, unbox: { $0 as? Stored })
  }

  fileprivate func number<Number: BinaryFloatingPoint>(_ path: Path<Number>) -> KeyedProperty {
    property(
      path, box: { NSNumber(value: Double($0)) },
      unbox: { ValueKind.number.admit(Value(any: $0)).map { Number($0.number) } })
  }

  fileprivate func numbers(_ path: Path<[NSNumber]?>) -> KeyedProperty {
    property(optional: path, box: { $0 }, unbox: { Value(any: $0).numbers?.boxed })
  }

  fileprivate func flag(_ path: Path<Bool>) -> KeyedProperty {
    property(path, box: { NSNumber(value: $0) }, unbox: { ValueKind.bool.admit(Value(any: $0))?.bool })
  }

  fileprivate func option<Option: NamedOption>(_ path: Path<Option>) -> KeyedProperty {
    property(path, box: { $0.rawValue }, unbox: Option.init(any:))
  }

  fileprivate func option<Option: NamedOption>(_ path: Path<Option?>) -> KeyedProperty {
    property(optional: path, box: { $0.rawValue }, unbox: Option.init(any:))
  }
}

extension NamedOption {
  /// From the constant itself, or its name.
  fileprivate init?(any: Any) {
    guard let name = (any as? Self)?.rawValue ?? any as? String else { return nil }
    self.init(rawValue: name)
  }
}
