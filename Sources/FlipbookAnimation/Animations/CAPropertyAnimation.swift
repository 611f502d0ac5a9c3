/// An animation of the value at a key path.
open class CAPropertyAnimation: CAAnimation {
  /// Makes an animation of `path`, such as `"opacity"` or `"transform.rotation.z"`.
  public convenience init(keyPath path: String?) {
    self.init()
    keyPath = path
  }

  /// What is animated.
  public var keyPath: String? {
    get { settings.keyPath }
    set { settings.keyPath = newValue }
  }

  /// Whether the animation's value is added to the one that would show without it.
  public var isAdditive: Bool {
    get { settings.isAdditive }
    set { settings.isAdditive = newValue }
  }

  /// Whether each repeat goes on from where the one before ended.
  public var isCumulative: Bool {
    get { settings.isCumulative }
    set { settings.isCumulative = newValue }
  }

  /// Makes a transform of the interpolated numbers.
  public var valueFunction: CAValueFunction? {
    get { settings.valueFunction }
    set { settings.valueFunction = newValue }
  }

  override func makeBlank() -> CAAnimation { CAPropertyAnimation() }

  override func prepare(asActionFor event: String, on layer: CALayer) {
    if keyPath == nil { keyPath = event }
  }

  /// Where the animation's values go.
  func target(on layer: CALayer) throws(FlipbookError) -> Effect.Target {
    guard let keyPath else { throw .invalid("it has no key path") }
    let resolved = try layer.resolve(keyPath)
    if resolved.root == .frame { throw .invalid("'frame' cannot be animated; animate 'position' and 'bounds'") }
    if let property = resolved.property, property.definition.motion == .none {
      throw .invalid("'\(property.name)' cannot be animated")
    }
    if valueFunction != nil, resolved.kind != .transform {
      throw .invalid("a value function needs a transform's key path")
    }
    return Effect.Target(
      keyPath: resolved, name: keyPath, isAdditive: isAdditive, isCumulative: isCumulative, function: valueFunction)
  }
}

/// The name of a ``CAValueFunction``.
public struct CAValueFunctionName: NamedOption {
  /// The constant's name.
  public let rawValue: String
  /// Makes the constant with this name.
  public init(rawValue: String) { self.rawValue = rawValue }

  /// Takes one angle.
  public static let rotateX = named("rotateX"), rotateY = named("rotateY"), rotateZ = named("rotateZ")
  /// Takes one factor.
  public static let scaleX = named("scaleX"), scaleY = named("scaleY"), scaleZ = named("scaleZ")
  /// Takes one distance.
  public static let translateX = named("translateX"), translateY = named("translateY"), translateZ = named("translateZ")
  /// Takes an array of three numbers.
  public static let scale = named("scale"), translate = named("translate")

  package static let all = [
    rotateX, rotateY, rotateZ, scaleX, scaleY, scaleZ, translateX, translateY, translateZ, scale, translate,
  ]
}

/// Makes a transform of the numbers that an animation interpolates.
public final class CAValueFunction: Sendable {
  /// Which transform is made.
  public let name: CAValueFunctionName
  /// The part of the transform that each input is.
  private let parts: [LayerKeyPath.Part]

  /// Makes the function with this name, if there is one.
  public init?(name: CAValueFunctionName) {
    guard let index = CAValueFunctionName.all.firstIndex(of: name) else { return nil }
    let singles = [LayerKeyPath.Part.rotation, LayerKeyPath.Part.scale, LayerKeyPath.Part.translation].flatMap {
      (0..<3).map($0)
    }
    self.name = name
    parts = index < 9 ? [singles[index]] : Array(name == .scale ? singles[3..<6] : singles[6..<9])
  }

  package var inputKind: ValueKind { parts.count == 1 ? parts[0].kind : .numbers }

  func accepts(_ value: Value) -> Bool { parts.count == 1 || value.numbers?.count == parts.count }

  /// The inputs that come nearest to making `transform`.
  func inputs(for transform: Matrix) -> Value {
    let whole = TransformParts(transform)
    return parts.count == 1 ? whole[parts[0]] : .numbers(parts.map { whole[$0].number })
  }

  func transform(_ inputs: Value) -> Value {
    var whole = TransformParts()
    for (part, number) in zip(parts, inputs.numbers ?? [inputs.number]) { whole[part] = .number(number) }
    return .transform(whole.matrix)
  }
}
