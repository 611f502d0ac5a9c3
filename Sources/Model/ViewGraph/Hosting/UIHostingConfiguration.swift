import FlipbookLists
import FlipbookViews
import Foundation

/// Shows a SwiftUI view in a cell of a table or a collection.
public struct UIHostingConfiguration<Content: View, Background: View>: UIContentConfiguration {
  private let content: Content
  private let background: Background
  private var margins = EdgeInsets(top: 11, leading: 16, bottom: 11, trailing: 16)
  private var leastWidth: CGFloat?
  private var leastHeight: CGFloat?

  /// Makes a configuration.
  @MainActor public init(@ViewBuilder content: () -> Content) where Background == EmptyView {
    self.init(content: content(), background: EmptyView())
  }

  private init(content: Content, background: Background) {
    self.content = content
    self.background = background
  }

  /// Puts a view behind the content and its margins.
  @MainActor public func background<Other: View>(@ViewBuilder content build: () -> Other) -> UIHostingConfiguration<
    Content, Other
  > {
    var copy = UIHostingConfiguration<Content, Other>(content: content, background: build())
    copy.margins = margins
    return copy.minSize(width: leastWidth, height: leastHeight)
  }

  /// Puts a style behind the content and its margins.
  @MainActor public func background(_ style: some ShapeStyle) -> UIHostingConfiguration<Content, AnyView> {
    background { AnyView(Rectangle().fill(style)) }
  }

  /// Sets the room on some sides of the content.
  public func margins(_ edges: Edge.Set = .all, _ length: CGFloat) -> Self {
    margins(edges, EdgeInsets(length, on: .all))
  }

  /// Sets the room on some sides of the content.
  public func margins(_ edges: Edge.Set = .all, _ insets: EdgeInsets) -> Self {
    var copy = self
    copy.margins.set(edges, to: insets)
    return copy
  }

  /// Sets the least size, with the margins.
  public func minSize(width: CGFloat? = nil, height: CGFloat? = nil) -> Self {
    var copy = self
    copy.leastWidth = width
    copy.leastHeight = height
    return copy
  }

  /// Makes the view that hosts the content.
  @MainActor public func makeContentView() -> any UIView & UIContentView { ContentView(self) }

  /// The same configuration.
  public func updated(for state: any UIConfigurationState) -> Self { self }

  private final class ContentView: UIView, UIContentView {
    private let host = HostingView.part()
    var configuration: any UIContentConfiguration { didSet { show() } }

    init(_ configuration: UIHostingConfiguration) {
      self.configuration = configuration
      super.init(frame: .zero)
      addSubview(host)
      show()
    }

    required init?(coder: NSCoder) { nil }

    private func show() {
      guard let own = configuration as? UIHostingConfiguration else { return }
      host.show(
        HStack { own.content }.padding(own.margins)
          .frame(
            minWidth: own.leastWidth, maxWidth: .infinity, minHeight: own.leastHeight, maxHeight: .infinity,
            alignment: .leading
          )
          .background { own.background })
    }

    override func layoutSubviews() { host.frame = bounds }

    override func systemLayoutSizeFitting(
      _ targetSize: CGSize, withHorizontalFittingPriority across: UILayoutPriority,
      verticalFittingPriority down: UILayoutPriority
    ) -> CGSize {
      host.size(
        for: ProposedViewSize(
          width: across == .required ? targetSize.width : nil, height: down == .required ? targetSize.height : nil))
    }
  }
}
