import Foundation

/// Shows the first of its views whose ideal size fits, or else the last.
public struct ViewThatFits<Content: View>: LeafView {
  /// It is built in.
  public typealias Body = Never
  private let axes: Axis.Set
  private let content: Content

  /// Makes a choice among views.
  public init(in axes: Axis.Set = [.horizontal, .vertical], @ViewBuilder content: () -> Content) {
    self.axes = axes
    self.content = content()
  }

  static var elementType: LeafElement<Self>.Type { Chooser.self }

  private final class Chooser: LeafElement<ViewThatFits> {
    /// Its container only finds the members, and is never placed.
    private var tree: Subtree?
    private var shown: Element?

    override var children: [Element] { shown.map { [$0] } ?? [] }

    override func viewDidChange() {
      let choices = ZStack { view.content }
      if let tree { tree.update(to: choices, in: self) } else { tree = Subtree(choices, in: self) }
      setNeedsLayout()
    }

    private func choice(for proposal: ProposedViewSize) -> Element? {
      let members = (tree?.element as? ContainerElement)?.members ?? []
      let limit = ProposedViewSize(
        width: view.axes.contains(.horizontal) ? proposal.width : nil,
        height: view.axes.contains(.vertical) ? proposal.height : nil)
      let offer = ProposedViewSize(
        width: limit.width == nil ? proposal.width : nil, height: limit.height == nil ? proposal.height : nil)
      return members.first { member in
        Axis.allCases.allSatisfy { member.size(for: offer)[$0] <= limit[$0] ?? .infinity }
      } ?? members.last
    }

    override func measure(_ proposal: ProposedViewSize) -> CGSize {
      choice(for: proposal)?.size(for: proposal) ?? .zero
    }

    override func placements(in size: CGSize, for proposal: ProposedViewSize) -> [Placement] {
      choice(for: proposal).map { [Placement(element: $0, proposal: proposal)] } ?? []
    }

    override func arrange(_ change: Change, in space: Space) {
      if shown !== choice(for: proposal) { noteNewLayers() }
      shown = choice(for: proposal)
      super.arrange(change, in: space)
    }
  }
}
