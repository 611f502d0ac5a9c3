import FlipbookGraphics
import FlipbookRenderTree
import FlipbookSupport
import Foundation

/// What an emitter layer emits from.
public struct CAEmitterLayerEmitterShape: NamedOption {
  /// The constant's name.
  public let rawValue: String
  /// Makes the constant with this name.
  public init(rawValue: String) { self.rawValue = rawValue }

  /// The flat shapes. A line is level.
  public static let point = named("point"), line = named("line"), rectangle = named("rectangle"),
    circle = named("circle")
  /// The solid shapes.
  public static let cuboid = named("cuboid"), sphere = named("sphere")
}

/// Which part of an emitter layer's shape emits.
public struct CAEmitterLayerEmitterMode: NamedOption {
  /// The constant's name.
  public let rawValue: String
  /// Makes the constant with this name.
  public init(rawValue: String) { self.rawValue = rawValue }

  /// Its corners, its edges, its faces, or all of it.
  public static let points = named("points"), outline = named("outline"), surface = named("surface"),
    volume = named("volume")
}

/// How an emitter layer's particles lie on one another.
public struct CAEmitterLayerRenderMode: NamedOption {
  /// The constant's name.
  public let rawValue: String
  /// Makes the constant with this name.
  public init(rawValue: String) { self.rawValue = rawValue }

  /// Cell by cell; or by age, with the first drawn lowest.
  public static let unordered = named("unordered"), oldestFirst = named("oldestFirst"), oldestLast = named("oldestLast")
  /// By depth; or adding their light together.
  public static let backToFront = named("backToFront"), additive = named("additive")
}

/// Emits particles, above its background and its border.
///
/// It has been emitting since its own time 0. To start one later, set `beginTime = CACurrentMediaTime()`.
open class CAEmitterLayer: CALayer {
  package override class var kind: LayerKind { .emitter }

  /// The kinds of particle. The layer keeps copies.
  open var emitterCells: [CAEmitterCell]? {
    get { values[.emitterCells].any as? [CAEmitterCell] }
    set { assign(Value(any: newValue), to: LayerKeyPath(.emitterCells), named: "emitterCells") }
  }

  /// The centre of the shape that emits.
  open var emitterPosition: CGPoint {
    get { self[point: .emitterPosition] }
    set { self[point: .emitterPosition] = newValue }
  }

  /// The depth of that centre.
  open var emitterZPosition: CGFloat {
    get { self[number: .emitterZPosition] }
    set { self[number: .emitterZPosition] = newValue }
  }

  /// The shape's size. The width is a circle's or a sphere's radius.
  open var emitterSize: CGSize {
    get { values[.emitterSize].vector.cgSize }
    set { change(.emitterSize, to: .size(Vector(newValue))) }
  }

  /// A cuboid's depth.
  open var emitterDepth: CGFloat {
    get { self[number: .emitterDepth] }
    set { self[number: .emitterDepth] = newValue }
  }

  /// What emits.
  open var emitterShape: CAEmitterLayerEmitterShape {
    get { self[option: .emitterShape] }
    set { self[option: .emitterShape] = newValue }
  }

  /// Which part of the shape emits.
  open var emitterMode: CAEmitterLayerEmitterMode {
    get { self[option: .emitterMode] }
    set { self[option: .emitterMode] = newValue }
  }

  /// How particles lie on one another.
  open var renderMode: CAEmitterLayerRenderMode {
    get { self[option: .renderMode] }
    set { self[option: .renderMode] = newValue }
  }

  /// Whether the superlayer's perspective acts on each particle's depth.
  open var preservesDepth: Bool {
    get { self[flag: .preservesDepth] }
    set { self[flag: .preservesDepth] = newValue }
  }

  /// Multiplies the cells' birth rates.
  open var birthRate: Float {
    get { self[float: .birthRate] }
    set { self[float: .birthRate] = newValue }
  }

  /// Multiplies the cells' lifetimes.
  open var lifetime: Float {
    get { self[float: .lifetime] }
    set { self[float: .lifetime] = newValue }
  }

  /// Multiplies the cells' velocities.
  open var velocity: Float {
    get { self[float: .velocity] }
    set { self[float: .velocity] = newValue }
  }

  /// Multiplies the cells' scales.
  open var scale: Float {
    get { self[float: .scale] }
    set { self[float: .scale] = newValue }
  }

  /// Multiplies the cells' spins.
  open var spin: Float {
    get { self[float: .spin] }
    set { self[float: .spin] = newValue }
  }

  /// Decides all that is random.
  open var seed: UInt32 {
    get { UInt32(values[.seed].number.clamped(to: 0...Double(UInt32.max))) }
    set { change(.seed, to: .number(Double(newValue))) }
  }
}
