import Foundation

/// What the safe area keeps clear of.
public struct SafeAreaRegions: OptionSet, Sendable {
  /// The bits.
  public let rawValue: UInt

  /// Makes a set from its bits.
  public init(rawValue: UInt) { self.rawValue = rawValue }

  /// The edges of the screen; the keyboard, which a stage never has; and both.
  public static let container = Self(rawValue: 1), keyboard = Self(rawValue: 2), all = Self(rawValue: .max)
}

extension Element {
  /// How far it is from the frame to the hosting view's edge, on the sides where it touches the safe area's.
  var safeAreaInsets: EdgeInsets {
    guard space?.scroller == nil else { return EdgeInsets() }
    let root = graph.root
    let origin = frame.origin.moved(by: space?.layoutOrigin ?? .zero)
    let own = CGRect(origin: origin, size: frame.size)
    let slack = context.environment.pixelLength / 2
    func inset(_ gap: CGFloat, safeGap: CGFloat) -> CGFloat { gap <= safeGap + slack ? max(gap, 0) : 0 }
    var insets = EdgeInsets(
      top: inset(own.minY - root.bounds.minY, safeGap: root.safeArea.minY - root.bounds.minY),
      leading: inset(own.minX - root.bounds.minX, safeGap: root.safeArea.minX - root.bounds.minX),
      bottom: inset(root.bounds.maxY - own.maxY, safeGap: root.bounds.maxY - root.safeArea.maxY),
      trailing: inset(root.bounds.maxX - own.maxX, safeGap: root.bounds.maxX - root.safeArea.maxX))
    for case let inner as ModifierElement<InsetContent> in Array(lineage).reversed() {
      guard let whole = inner.parent else { continue }
      let edge = inner.modifier.edge
      func place(_ element: Element) -> CGFloat {
        let top = element.frame.minY + (element.space?.layoutOrigin.y ?? 0)
        return edge == .top ? -top : top + element.frame.height
      }
      let room = place(whole) + (edge == .top ? whole.safeAreaInsets.top : whole.safeAreaInsets.bottom)
      let found = inset(room - place(self), safeGap: room - place(inner))
      if edge == .top { insets.top = found } else { insets.bottom = found }
    }
    return insets
  }
}

/// Marks the view whose safe area a `safeAreaInset` has made smaller.
private struct InsetContent: ElementModifier {
  let edge: VerticalEdge

  static var elementType: ModifierElement<Self>.Type { ModifierElement<Self>.self }
}

private struct SafeAreaIgnoring: ElementModifier {
  let edges: Edge.Set

  static var elementType: ModifierElement<Self>.Type { Expander.self }

  private final class Expander: ModifierElement<SafeAreaIgnoring> {
    override func arrange(_ change: Change, in space: Space) {
      let all = safeAreaInsets
      let wanted = EdgeInsets(1, on: modifier.edges)
      let insets = EdgeInsets(
        top: all.top * wanted.top, leading: all.leading * wanted.leading, bottom: all.bottom * wanted.bottom,
        trailing: all.trailing * wanted.trailing)
      guard insets != EdgeInsets() else { return super.arrange(change, in: space) }
      let room = CGRect(
        x: frame.minX - insets.leading, y: frame.minY - insets.top, width: frame.width + insets.total.width,
        height: frame.height + insets.total.height)
      // A view that does not grow stays at the edge that it has touched.
      func share(before: CGFloat, after: CGFloat) -> CGFloat { before + after > 0 ? after / (before + after) : 0.5 }
      let anchor = UnitPoint(
        x: share(before: insets.leading, after: insets.trailing), y: share(before: insets.top, after: insets.bottom))
      let offer = ProposedViewSize(room.size)
      content.place(
        at: anchor.origin(of: content.size(for: offer), at: anchor.point(in: room)), proposal: offer, in: space)
    }
  }
}

extension View {
  /// Lets the view reach the hosting view's edges, where it touches those of the safe area.
  public func ignoresSafeArea(_ regions: SafeAreaRegions = .all, edges: Edge.Set = .all) -> some View {
    applying(SafeAreaIgnoring(edges: regions.contains(.container) ? edges : []))
  }

  /// Puts views above or below this one. Its scroll views and its backgrounds reach under them.
  public func safeAreaInset(
    edge: VerticalEdge, alignment: HorizontalAlignment = .center, spacing: CGFloat? = nil,
    @ViewBuilder content: () -> some View
  ) -> some View {
    let inset = ZStack { content() }.zIndex(1)
    return VStack(alignment: alignment, spacing: spacing) {
      if edge == .top { inset }
      applying(InsetContent(edge: edge))
      if edge == .bottom { inset }
    }
  }

  /// Lets the view reach the hosting view's edges, in the older spelling.
  public func edgesIgnoringSafeArea(_ edges: Edge.Set) -> some View { ignoresSafeArea(edges: edges) }
}
