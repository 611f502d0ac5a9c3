import FlipbookAnimation
import FlipbookGraphics
import FlipbookRenderTree
import Foundation

/// A modifier that moves, scales or turns a view, and leaves the layout alone.
@MainActor protocol TransformEffect: ElementModifier, SendableMetatype {
  static var name: String { get }
  var anchor: UnitPoint { get }
  var mapping: AnimatedLayer.Mapping { get }
  /// What is animated. `direction` is -1 in a layout from right to left.
  func numbers(size: CGSize, direction: Double) -> [Double]
  /// About the anchor.
  nonisolated static func transform(_ numbers: [Double]) -> Matrix
}

extension TransformEffect {
  static var elementType: ModifierElement<Self>.Type { BuiltInEffectElement<Self>.self }
  var anchor: UnitPoint { .center }
}

/// Gives its content coordinates of its own, in a layer with a transform.
class TransformElement<Modifier>: ModifierElement<Modifier> {
  private(set) lazy var animated = AnimatedLayer(named: name, in: context)
  private var toParent = Projection.identity

  var name: String { "effect" }
  override var layer: CALayer? { animated.layer }
  override var fadableLayer: AnimatedLayer? { animated }
  override func modifierDidChange() { setNeedsPlacement() }

  override func hitTest(_ point: CGPoint) -> [Element] {
    toParent.inverse.map { super.hitTest($0.apply(Vector(point)).cgPoint) } ?? []
  }

  /// `transform` is about the anchor.
  func placeContent(
    transformedBy transform: Matrix, anchor: UnitPoint, offset: Vector? = nil, _ change: Change, in space: Space
  ) {
    let box = pixelFrame
    animated.setFrame(box, anchor: anchor, offset: offset, change: change)
    let pivot = Vector(anchor.point(in: CGRect(origin: .zero, size: box.size)))
    toParent = Projection(translation: -pivot).then(transform.flattened).then(
      Projection(translation: Vector(box.origin) + pivot + (offset ?? .zero)))
    let inner = Space(
      owner: ObjectIdentifier(self), layoutOrigin: space.layoutOrigin.moved(by: box.origin),
      scroller: space.scroller, toContent: toParent.then(space.toContent))
    placeChildren(in: frame.offsetBy(dx: -box.origin.x, dy: -box.origin.y), of: inner)
  }
}

private final class BuiltInEffectElement<Effect: TransformEffect>: TransformElement<Effect> {
  override var name: String { Effect.name }

  override func arrange(_ change: Change, in space: Space) {
    let direction = context.environment.layoutDirection
    let numbers = modifier.numbers(size: pixelFrame.size, direction: direction == .leftToRight ? 1 : -1)
    animated.set(.transform, [numbers], modifier.mapping, Change(context: context)) { .transform(Effect.transform($0)) }
    placeContent(
      transformedBy: animated.layer.values[.transform].matrix, anchor: modifier.anchor.mirrored(for: direction), change,
      in: space)
  }
}

private struct Scale: TransformEffect {
  let scale: CGSize
  let anchor: UnitPoint

  static let name = "scaleEffect"
  var mapping: AnimatedLayer.Mapping { .function(.scale) }
  func numbers(size: CGSize, direction: Double) -> [Double] { [scale.width.native, scale.height.native, 1] }
  nonisolated static func transform(_ numbers: [Double]) -> Matrix { Matrix(scale: SIMD3(numbers)) }
}

private struct Rotation: TransformEffect {
  let angle: Angle
  let anchor: UnitPoint

  static let name = "rotationEffect"
  var mapping: AnimatedLayer.Mapping { .function(.rotateZ) }
  func numbers(size: CGSize, direction: Double) -> [Double] { [angle.radians * direction] }
  nonisolated static func transform(_ numbers: [Double]) -> Matrix { Matrix(angle: numbers[0], axis: [0, 0, 1]) }
}

private struct Rotation3D: TransformEffect {
  let angle: Angle
  let axis: SIMD3<Double>
  let anchor: UnitPoint
  let anchorZ: Double
  let perspective: Double

  static let name = "rotation3DEffect"
  var mapping: AnimatedLayer.Mapping { .other }

  /// At a perspective of 1, the eye is as far away as the view's longer side is long.
  func numbers(size: CGSize, direction: Double) -> [Double] {
    let side = max(size.width, size.height).native
    return [angle.radians, axis.x, axis.y * direction, axis.z * direction, anchorZ, side > 0 ? perspective / side : 0]
  }

  nonisolated static func transform(_ numbers: [Double]) -> Matrix {
    let axis = SIMD3(numbers[1...3])
    guard axis != .zero else { return .identity }
    var eye = Matrix.identity
    eye.z.w = -numbers[5]
    let turn = Matrix(translation: [0, 0, -numbers[4]]).then(Matrix(angle: numbers[0], axis: axis))
    // It is flattened, so that it does not cut through its siblings as a layer would.
    return Matrix(turn.then(eye).then(Matrix(translation: [0, 0, numbers[4]])).flattened)
  }
}

/// A transform that is not animated.
private struct FixedTransform: GeometryEffect {
  let transform: ProjectionTransform

  func effectValue(size: CGSize) -> ProjectionTransform { transform }
}

/// A transform of your own, which is worked out for each frame of an animation.
public nonisolated protocol GeometryEffect: Animatable, ViewModifier where Body == Never {
  /// The transform, about the view's top leading corner.
  func effectValue(size: CGSize) -> ProjectionTransform
}

extension GeometryEffect {
  /// The same effect. Here it counts for a `GeometryProxy` either way.
  public func ignoredByLayout() -> Self { self }

  @MainActor func applied(to content: some View) -> any View { content.applying(CustomEffect(effect: self)) }
}

private struct CustomEffect<Effect: GeometryEffect>: ElementModifier {
  let effect: Effect

  static var elementType: ModifierElement<Self>.Type { EffectElement.self }

  private final class EffectElement: TransformElement<CustomEffect> {
    private let data = FrameDriver<Effect.AnimatableData>()
    private let size = FrameDriver<CGSize.AnimatableData>()

    override var name: String { TypeLayout.of(Effect.self).name }

    override func arrange(_ change: Change, in space: Space) {
      let wake: () -> Void = { [weak self] in self?.scheduleArrangement() }
      let effect = modifier.effect.with(data.follow(modifier.effect.animatableData, in: context, wake: wake))
      let shownSize = CGSize.zero.with(size.follow(pixelFrame.size.animatableData, in: context, wake: wake))
      let projection = tracking { effect.effectValue(size: shownSize) }.projection
      if !projection.isFinite { context.warn("the transform of \(name) is not finite, and is left out") }
      let transform = projection.isFinite ? Matrix(projection) : .identity
      animated.jump(.transform, to: .transform(transform))
      placeContent(transformedBy: transform, anchor: .topLeading, change, in: space)
    }

    override func end() {
      data.end()
      size.end()
    }
  }
}

extension View {
  /// Scales the view about `anchor`.
  public func scaleEffect(_ scale: CGSize, anchor: UnitPoint = .center) -> some View {
    applying(Scale(scale: scale, anchor: anchor))
  }

  /// Scales the view about `anchor`.
  public func scaleEffect(_ scale: CGFloat, anchor: UnitPoint = .center) -> some View {
    scaleEffect(x: scale, y: scale, anchor: anchor)
  }

  /// Scales the view about `anchor`.
  public func scaleEffect(x: CGFloat = 1, y: CGFloat = 1, anchor: UnitPoint = .center) -> some View {
    scaleEffect(CGSize(width: x, height: y), anchor: anchor)
  }

  /// Turns the view clockwise about `anchor`.
  public func rotationEffect(_ angle: Angle, anchor: UnitPoint = .center) -> some View {
    applying(Rotation(angle: angle, anchor: anchor))
  }

  /// Turns the view in space, about `axis`.
  public func rotation3DEffect(
    _ angle: Angle, axis: (x: CGFloat, y: CGFloat, z: CGFloat), anchor: UnitPoint = .center, anchorZ: CGFloat = 0,
    perspective: CGFloat = 1
  ) -> some View {
    applying(
      Rotation3D(
        angle: angle, axis: [axis.x.native, axis.y.native, axis.z.native], anchor: anchor, anchorZ: anchorZ.native,
        perspective: perspective.native))
  }

  /// Transforms the view about its top leading corner. A change is not animated.
  public func transformEffect(_ transform: CGAffineTransform) -> some View {
    projectionEffect(ProjectionTransform(transform))
  }

  /// The same, with perspective.
  public func projectionEffect(_ transform: ProjectionTransform) -> some View {
    applying(CustomEffect(effect: FixedTransform(transform: transform)))
  }
}
