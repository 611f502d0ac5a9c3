import FlipbookViews
import Foundation

struct RelativeFrame: ElementModifier {
  let axes: Axis.Set
  let alignment: Alignment
  let length: (CGFloat, Axis) -> CGFloat

  static var elementType: ModifierElement<Self>.Type { Framer.self }

  private final class Framer: ModifierElement<RelativeFrame> {
    private var measuredIn: CGSize?

    private var containerSize: CGSize {
      scroller()?.containerSize ?? graph.host.bounds.inset(by: graph.host.safeAreaInsets).size
    }

    private var given: ProposedViewSize {
      let size = containerSize
      func length(along axis: Axis, _ member: Axis.Set) -> CGFloat? {
        modifier.axes.contains(member) ? max(tracking { modifier.length(size[axis], axis) }, 0) : nil
      }
      return ProposedViewSize(
        width: length(along: .horizontal, .horizontal), height: length(along: .vertical, .vertical))
    }

    private func offer(in proposal: ProposedViewSize) -> ProposedViewSize {
      ProposedViewSize(width: given.width ?? proposal.width, height: given.height ?? proposal.height)
    }

    override func measure(_ proposal: ProposedViewSize) -> CGSize {
      measuredIn = measuredIn ?? containerSize
      return given.replacingUnspecifiedDimensions(by: content.size(for: offer(in: proposal)))
    }

    override func forgetLayout() {
      super.forgetLayout()
      measuredIn = nil
    }

    override func placements(in size: CGSize, for proposal: ProposedViewSize) -> [Placement] {
      let offer = offer(in: proposal)
      return [
        Placement(
          element: content, origin: modifier.alignment.origin(of: content.size(for: offer), in: size), proposal: offer)
      ]
    }

    /// A scroll view's size is known only after its content has been measured.
    override func arrange(_ change: Change, in space: Space) {
      super.arrange(change, in: space)

      if measuredIn != containerSize { graph.afterLayout { [weak self] in self?.setNeedsLayout() } }
    }
  }
}

extension View {
  /// Gives the view a length that follows from that of its scroll view, or else of its hosting view.
  public func containerRelativeFrame(
    _ axes: Axis.Set, alignment: Alignment = .center, _ length: @escaping (CGFloat, Axis) -> CGFloat
  ) -> some View {
    applying(RelativeFrame(axes: axes, alignment: alignment, length: length))
  }

  /// Gives the view the length of its scroll view, or else of its hosting view.
  public func containerRelativeFrame(_ axes: Axis.Set, alignment: Alignment = .center) -> some View {
    containerRelativeFrame(axes, alignment: alignment) { length, _ in length }
  }

  /// Gives the view `span` of `count` equal parts of that length.
  public func containerRelativeFrame(
    _ axes: Axis.Set, count: Int, span: Int = 1, spacing: CGFloat, alignment: Alignment = .center
  ) -> some View {
    containerRelativeFrame(axes, alignment: alignment) { length, _ in
      (length + spacing) / CGFloat(max(count, 1)) * CGFloat(span) - spacing
    }
  }
}
