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
    var insets = space?.scroller == nil ? reach(from: graph.root.safeArea, to: graph.root.bounds) : EdgeInsets()
    for case let inner as ModifierElement<InsetContent> in Array(lineage).reversed() {
      guard let whole = inner.parent, inner.space?.scroller === space?.scroller else { continue }
      let room = whole.layoutFrame.outset(by: whole.safeAreaInsets)
      insets.set(inner.modifier.edges, to: reach(from: inner.layoutFrame, to: room))
    }
    return insets
  }

  private var layoutFrame: CGRect {
    CGRect(origin: frame.origin.moved(by: space?.layoutOrigin ?? .zero), size: frame.size)
  }

  private func reach(from safe: CGRect, to room: CGRect) -> EdgeInsets {
    let own = layoutFrame
    let slack = context.environment.pixelLength / 2
    func inset(_ gap: CGFloat, safeGap: CGFloat) -> CGFloat { gap <= safeGap + slack ? max(gap, 0) : 0 }
    return EdgeInsets(
      top: inset(own.minY - room.minY, safeGap: safe.minY - room.minY),
      leading: inset(own.minX - room.minX, safeGap: safe.minX - room.minX),
      bottom: inset(room.maxY - own.maxY, safeGap: room.maxY - safe.maxY),
      trailing: inset(room.maxX - own.maxX, safeGap: room.maxX - safe.maxX))
  }
}

extension CGRect {
  fileprivate func outset(by insets: EdgeInsets) -> CGRect {
    CGRect(
      x: minX - insets.leading, y: minY - insets.top, width: width + insets.total.width,
      height: height + insets.total.height)
  }
}

/// Marks a view whose safe area is smaller than that of the view round it.
private struct InsetContent: ElementModifier {
  let edges: Edge.Set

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
      let room = frame.outset(by: insets)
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

  /// Leaves room on some sides, which the view's scroll views and backgrounds reach into.
  public func safeAreaPadding(_ edges: Edge.Set = .all, _ length: CGFloat? = nil) -> some View {
    applying(InsetContent(edges: edges)).padding(edges, length)
  }

  /// Leaves room on all sides, which the view's scroll views and backgrounds reach into.
  public func safeAreaPadding(_ length: CGFloat) -> some View { safeAreaPadding(.all, length) }

  /// Puts views above or below this one. Its scroll views and its backgrounds reach under them.
  public func safeAreaInset(
    edge: VerticalEdge, alignment: HorizontalAlignment = .center, spacing: CGFloat? = nil,
    @ViewBuilder content: () -> some View
  ) -> some View {
    let inset = ZStack { content() }.zIndex(1)
    return VStack(alignment: alignment, spacing: spacing) {
      if edge == .top { inset }
      applying(InsetContent(edges: edge == .top ? .top : .bottom))
      if edge == .bottom { inset }
    }
  }

  /// Lets the view reach the hosting view's edges, in the older spelling.
  public func edgesIgnoringSafeArea(_ edges: Edge.Set) -> some View { ignoresSafeArea(edges: edges) }
}
