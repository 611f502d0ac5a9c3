import FlipbookAnimation
import FlipbookControls
import FlipbookRenderTree

/// What a scene's steps and animations do to one layer, at any time.
@MainActor struct LayerActivity {
  private(set) var properties = PropertySet()
  /// The keys that animations are added under.
  private(set) var animationKeys: Set<String> = []
  /// The view's own properties that are set, and the verbs that are used on it.
  var viewKeys: Set<String> = []

  mutating func change(_ target: Target) {
    switch target {
    case .view(let property): viewKeys.insert(property.name)
    case .layer(let keyPath, let name) where keyPath.kind == nil: viewKeys.insert(name)
    case .layer(let keyPath, _): for property in keyPath.properties { properties.insert(property) }
    }
  }

  mutating func add(_ plan: AnimationPlan, forKey key: String? = nil) {
    if let key = key ?? plan.key { animationKeys.insert(key) }
    add(plan.template)
  }

  private mutating func add(_ animation: CAAnimation) {
    for child in animation.settings.children ?? [] { add(child) }
    guard let name = animation.settings.keyPath?.prefix(while: { $0 != "." }) else { return }
    if AnimatedLabel.keys.contains(String(name)) { viewKeys.insert(String(name)) }
    if let property = LayerKind.allCases.lazy.compactMap({ Property(name: String(name), of: $0) }).first {
      properties.insert(property)
    }
  }

  mutating func formUnion(_ other: LayerActivity) {
    properties.formUnion(other.properties)
    animationKeys.formUnion(other.animationKeys)
    viewKeys.formUnion(other.viewKeys)
  }
}

extension LayerKeyPath {
  /// What setting it changes.
  var properties: [Property] { root == .frame ? [.bounds, .position] : property.map { [$0] } ?? [] }
}
