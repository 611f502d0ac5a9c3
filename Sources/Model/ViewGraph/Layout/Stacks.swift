import Foundation

/// A row of views.
public struct HStack<Content: View>: View, PrimitiveView {
  /// It is built in.
  public typealias Body = Never

  let container: Container

  /// Makes a row. With no `spacing`, most views are 8 points apart.
  public init(alignment: VerticalAlignment = .center, spacing: CGFloat? = nil, @ViewBuilder content: () -> Content) {
    container = Container(HStackLayout(alignment: alignment, spacing: spacing), content: content)
  }

  func update(_ node: ViewNode) { container.update(node) }
}

/// A column of views.
public struct VStack<Content: View>: View, PrimitiveView {
  /// It is built in.
  public typealias Body = Never

  let container: Container

  /// Makes a column. With no `spacing`, most views are 8 points apart.
  public init(alignment: HorizontalAlignment = .center, spacing: CGFloat? = nil, @ViewBuilder content: () -> Content) {
    container = Container(VStackLayout(alignment: alignment, spacing: spacing), content: content)
  }

  func update(_ node: ViewNode) { container.update(node) }
}

/// Views that lie on one another, the first at the back.
public struct ZStack<Content: View>: View, PrimitiveView {
  /// It is built in.
  public typealias Body = Never

  let container: Container

  /// Makes the stack.
  public init(alignment: Alignment = .center, @ViewBuilder content: () -> Content) {
    container = Container(ZStackLayout(alignment: alignment), content: content)
  }

  func update(_ node: ViewNode) { container.update(node) }
}

/// Room that grows along its stack, once the other views have what they want.
public struct Spacer: LeafView {
  /// It is built in.
  public typealias Body = Never

  /// The least room, or `nil` for 8 points.
  public var minLength: CGFloat?

  /// Makes a spacer.
  public init(minLength: CGFloat? = nil) { self.minLength = minLength }

  static var elementType: LeafElement<Spacer>.Type { SpacerElement.self }
}

private final class SpacerElement: LeafElement<Spacer> {
  override var traits: Traits { Traits(priority: context.stackAxis == nil ? 0 : -.infinity) }

  override func measure(_ proposal: ProposedViewSize) -> CGSize {
    func length(along axis: Axis) -> CGFloat {
      context.stackAxis == axis.other ? 0 : max(proposal[axis] ?? 0, view.minLength ?? ViewSpacing.standardDistance)
    }
    return CGSize(width: length(along: .horizontal), height: length(along: .vertical))
  }

  override func findSpacing() -> ViewSpacing { .zero }
}

/// A hairline across its stack.
public struct Divider: View, PrimitiveView {
  /// It is built in.
  public typealias Body = Never

  /// Makes a divider.
  public init() {}

  func update(_ node: ViewNode) {
    let pixel = node.environment.pixelLength
    let isUpright = node.context.stackAxis == .horizontal
    node.show(Color.separator.frame(width: isUpright ? pixel : nil, height: isUpright ? nil : pixel))
  }
}
