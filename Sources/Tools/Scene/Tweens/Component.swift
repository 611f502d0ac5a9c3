import FlipbookAnimation
import FlipbookRenderTree

/// One number of a point, a size, a rectangle or a transform; or all of any other value.
struct Component {
  let keyPath: LayerKeyPath
  let name: String
}

extension LayerKeyPath.Root {
  private static let suffixes: [(kind: ValueKind, suffixes: [String])] = [
    (.point, [".x", ".y"]), (.size, [".width", ".height"]),
    (.rect, [".origin.x", ".origin.y", ".size.width", ".size.height"]),
    (.transform, [".scale", ".rotation", ".translation"].flatMap { [$0 + ".x", $0 + ".y", $0 + ".z"] }),
  ]

  var components: [Component] {
    switch self {
    case .frame: return []
    case .custom(let key): return Self.components(named: [key], of: .layer)
    case .property(let property):
      let suffixes = Self.suffixes.first { $0.kind == property.definition.kind }?.suffixes ?? [""]
      return Self.components(named: suffixes.map { property.name + $0 }, of: property.owner)
    }
  }

  private static func components(named names: [String], of kind: LayerKind) -> [Component] {
    names.compactMap { name in LayerKeyPath(name, of: kind).map { Component(keyPath: $0, name: name) } }
  }
}

extension LayerKeyPath {
  /// Whether setting this changes some of what `other` names.
  func overlaps(_ other: LayerKeyPath) -> Bool {
    root == .frame ? covers(other) : root == other.root && (other.part == nil || covers(other))
  }

  /// Whether setting this sets `component`, as `bounds.size` does `bounds.size.width`.
  func covers(_ component: LayerKeyPath) -> Bool {
    guard root != .frame else {
      return part == nil && (component.property == .position || Part.size.covers(component.part))
    }
    return part?.covers(component.part) ?? true
  }
}

extension LayerKeyPath.Part {
  fileprivate func covers(_ other: Self?) -> Bool {
    switch (self, other) {
    case (.origin, .number(let index)), (.flatScale, .scale(let index)), (.flatTranslation, .translation(let index)):
      index < 2
    case (.size, .number(let index)): index >= 2
    case (.uniformScale, .scale): true
    default: self == other
    }
  }
}

extension CALayer {
  /// Removes the animations that move several of the components at once. Returns whether there were any.
  func removeAnimations(ofWhole components: [Component]) -> Bool {
    guard components.count > 1 else { return false }
    return removeAnimations { keyPath in
      keyPath.root == components[0].keyPath.root && !components.contains { $0.keyPath == keyPath }
    }
  }
}
