import FlipbookAnimation
import FlipbookGraphics
import FlipbookRenderTree

/// What a scene says of one layer, from which to tell whether it surely does not show what was meant.
///
/// A property that is mentioned at all, even by a step that never runs, is taken to be meant.
@MainActor struct LayerReview {
  let node: Node
  let type: LayerType
  let origin: LayerOrigin
  var activity = LayerActivity()
  var finishKeys: [Node] = []
  var sublayerCount = 0
  var isArranged = false
  var hasStyle = false
  /// A label's first one, if it is given.
  var textColor: Color?
  /// The layer's first values. One that is given part by part counts as activity instead.
  private(set) var values = LayerValues()
  private var keys: [(name: String, node: Node)] = []

  init(node: Node, type: LayerType, origin: LayerOrigin) {
    self.node = node
    self.type = type
    self.origin = origin
  }

  mutating func give(_ target: Target, _ value: Value?, at key: Node) {
    keys.append((target.name, key))
    if case .layer(let keyPath, _) = target, keyPath.part == nil, let value {
      values[keyPath.root] = value
    } else if case .layer = target {
      activity.change(target)
    }
  }

  /// Where a key is written, or else the layer.
  func place(of name: String) -> Node { keys.first { $0.name == name }?.node ?? node }

  func mentions(_ property: Property) -> Bool { values.has(property) || activity.properties.contains(property) }

  func mentions(viewKey name: String) -> Bool { activity.viewKeys.contains(name) || keys.contains { $0.name == name } }

  /// Whether it is ever other than its default.
  func uses(_ property: Property) -> Bool {
    activity.properties.contains(property) || (values.has(property) && values[property] != property.definition.initial)
  }

  /// The value, if it is the same all through the scene.
  func constant(_ property: Property) -> Value? { activity.properties.contains(property) ? nil : values[property] }
}
