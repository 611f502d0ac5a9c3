import Foundation

/// Changes to a view's look that leave its layout alone.
public struct VisualEffect {
  fileprivate struct Step {
    var numbers: [Double]
    /// The numbers with which it changes nothing.
    let neutral: [Double]
    let apply: @MainActor (AnyView, [Double]) -> any View
  }

  fileprivate var steps: [Step] = []

  private func adding(
    _ numbers: [Double], neutral: Double = 0, _ apply: @escaping @MainActor (AnyView, [Double]) -> any View
  ) -> Self {
    Self(steps: steps + [Step(numbers: numbers, neutral: numbers.map { _ in neutral }, apply: apply)])
  }

  /// Fades the view.
  public func opacity(_ opacity: Double) -> Self { adding([opacity], neutral: 1) { $0.opacity($1[0]) } }

  /// Scales the view.
  public func scaleEffect(x: CGFloat = 1, y: CGFloat = 1, anchor: UnitPoint = .center) -> Self {
    adding([x.native, y.native], neutral: 1) { $0.scaleEffect(x: $1[0], y: $1[1], anchor: anchor) }
  }

  /// Scales the view.
  public func scaleEffect(_ scale: CGFloat, anchor: UnitPoint = .center) -> Self {
    scaleEffect(x: scale, y: scale, anchor: anchor)
  }

  /// Moves the view.
  public func offset(x: CGFloat = 0, y: CGFloat = 0) -> Self {
    adding([x.native, y.native]) { $0.offset(x: $1[0], y: $1[1]) }
  }

  /// Moves the view.
  public func offset(_ offset: CGSize) -> Self { self.offset(x: offset.width, y: offset.height) }

  /// Turns the view.
  public func rotationEffect(_ angle: Angle, anchor: UnitPoint = .center) -> Self {
    adding([angle.radians]) { $0.rotationEffect(.radians($1[0]), anchor: anchor) }
  }

  /// Turns the view in space.
  public func rotation3DEffect(
    _ angle: Angle, axis: (x: CGFloat, y: CGFloat, z: CGFloat), anchor: UnitPoint = .center, anchorZ: CGFloat = 0,
    perspective: CGFloat = 1
  ) -> Self {
    adding([angle.radians]) {
      $0.rotation3DEffect(.radians($1[0]), axis: axis, anchor: anchor, anchorZ: anchorZ, perspective: perspective)
    }
  }

  /// Blurs the view.
  public func blur(radius: CGFloat) -> Self { adding([radius.native]) { $0.blur(radius: $1[0]) } }

  /// Turns the view's hues.
  public func hueRotation(_ angle: Angle) -> Self { adding([angle.radians]) { $0.hueRotation(.radians($1[0])) } }

  /// Makes the view's colours stronger or weaker.
  public func saturation(_ amount: Double) -> Self { adding([amount], neutral: 1) { $0.saturation($1[0]) } }

  /// Makes the view lighter or darker.
  public func brightness(_ amount: Double) -> Self { adding([amount]) { $0.brightness($1[0]) } }

  /// Changes the view's contrast.
  public func contrast(_ amount: Double) -> Self { adding([amount], neutral: 1) { $0.contrast($1[0]) } }

  /// Makes the view grey.
  public func grayscale(_ amount: Double) -> Self { adding([amount]) { $0.grayscale($1[0]) } }

  fileprivate func blended(with other: Self, by share: Double) -> Self {
    var result = self
    for (index, step) in zip(steps.indices, other.steps) {
      result.steps[index].numbers = zip(steps[index].numbers, step.numbers + steps[index].numbers).map {
        $0 + ($1 - $0) * share
      }
    }
    return result
  }
}

/// The effect that changes nothing, which a closure starts from.
public typealias EmptyVisualEffect = VisualEffect

/// Where a view is in its scroll view.
public enum ScrollTransitionPhase: Sendable {
  case topLeading, identity, bottomTrailing

  /// Whether it is in sight.
  public var isIdentity: Bool { self == .identity }
  /// -1, 0 or 1.
  public var value: Double { [.topLeading: -1, .bottomTrailing: 1][self] ?? 0 }
}

/// How a view goes from one phase of a scroll transition to the next.
public struct ScrollTransitionConfiguration: Sendable {
  /// With `nil`, it follows the scroll position.
  fileprivate let animation: Animation?

  /// As far as it is out of sight.
  public static let interactive = Self(animation: nil)
  /// With an animation, once half of it is out of sight.
  public static let animated = animated()

  /// With an animation, once half of it is out of sight.
  public static func animated(_ animation: Animation = .default) -> Self { Self(animation: animation) }
}

/// Works an effect out once its view has been placed, and shows it in a second step of the same update.
private struct PlacedEffect: NodeModifier {
  private final class Latest {
    var effect: VisualEffect?
    /// Counts the changes but the first, for an animation to go by.
    var changes = 0
  }

  var animation: Animation?
  let effect: (Element) -> VisualEffect

  func update(_ node: ViewNode, content: some View) {
    let latest = node.keep(Latest.init)
    // The modifiers are there from the start, so that the content keeps its identity.
    let steps = (latest.effect ?? effect(node.graph.root)).steps
    var view = AnyView(content)
    for step in steps { view = AnyView(step.apply(view, latest.effect == nil ? step.neutral : step.numbers)) }
    let watch = Watch { [weak node] element in
      let new = element.tracking { effect(element) }
      guard let node, !isSame(new.steps.map(\.numbers), latest.effect?.steps.map(\.numbers) ?? []) else { return }
      if latest.effect != nil { latest.changes += 1 }
      latest.effect = new
      node.graph.afterLayout { node.graph.markStale(node) }
    }
    let animated = view.transaction(value: latest.changes) { $0.animation = animation ?? $0.animation }
    node.show(ZStack { animated }.applying(watch))
  }

  private struct Watch: ElementModifier {
    let action: (Element) -> Void

    static var elementType: ModifierElement<Self>.Type { Watcher.self }

    private final class Watcher: ModifierElement<Watch> {
      override func modifierDidChange() { setNeedsPlacement() }

      override func arrange(_ change: Change, in space: Space) {
        super.arrange(change, in: space)
        modifier.action(self)
      }
    }
  }
}

extension View {
  /// Changes the view's look by its size and its place.
  public func visualEffect(_ effect: @escaping (EmptyVisualEffect, GeometryProxy) -> VisualEffect) -> some View {
    applying(PlacedEffect { effect(VisualEffect(), GeometryProxy(of: $0)) })
  }

  /// Changes the view's look as it comes into its scroll view and leaves it.
  public func scrollTransition(
    _ configuration: ScrollTransitionConfiguration = .interactive, axis: Axis? = nil,
    transition: @escaping (EmptyVisualEffect, ScrollTransitionPhase) -> VisualEffect
  ) -> some View {
    applying(
      PlacedEffect(animation: configuration.animation) { element in
        let hidden = element.hiddenShare(along: axis)
        let share = configuration.animation == nil ? abs(hidden) : abs(hidden).rounded()
        let away = transition(VisualEffect(), hidden < 0 ? .topLeading : .bottomTrailing)
        return transition(VisualEffect(), .identity).blended(with: away, by: share)
      })
  }
}

extension Element {
  /// How much of it lies outside its scroll view: down to -1 before that, and up to 1 after it.
  fileprivate func hiddenShare(along given: Axis?) -> Double {
    guard let scroller = scroller(along: given) else { return 0 }
    let axis = given ?? (scroller.scrolls(along: .vertical) ? .vertical : .horizontal)
    let own = GeometryProxy(of: self).frame(in: .scrollView(axis: axis))
    let before = max(-own.origin[axis], 0)
    let after = max(own.origin[axis] + own.size[axis] - scroller.frame.size[axis], 0)
    return own.size[axis] > 0 ? min(max(((after - before) / own.size[axis]).native, -1), 1) : 0
  }
}
