import FlipbookViews

/// The items of a toolbar, which here are views.
public typealias ToolbarContent = View
/// Makes a toolbar's items of the statements of a closure.
public typealias ToolbarContentBuilder = ViewBuilder

/// Where a toolbar's item goes.
public struct ToolbarItemPlacement: Sendable {
  enum Slot { case leading, trailing, principal, bottom, keyboard }

  let slot: Slot
  var isEmphasized = false

  /// At the right of the navigation bar.
  public static let automatic = Self(slot: .trailing), primaryAction = automatic, destructiveAction = automatic,
    topBarTrailing = automatic, navigationBarTrailing = automatic
  /// At the right of the navigation bar, in bold.
  public static let confirmationAction = Self(slot: .trailing, isEmphasized: true)
  /// At the left of the navigation bar.
  public static let topBarLeading = Self(slot: .leading), navigationBarLeading = topBarLeading,
    cancellationAction = topBarLeading, navigation = topBarLeading
  /// In place of the title; in a bar at the bottom; and above the keyboard, which a stage never has.
  public static let principal = Self(slot: .principal), bottomBar = Self(slot: .bottom),
    keyboard = Self(slot: .keyboard)
}

/// One of the system's bars.
public enum ToolbarPlacement: Sendable { case automatic, navigationBar, tabBar }

/// Views in one place of a toolbar.
public struct ToolbarItemGroup<Content: View>: View, PrimitiveView, SectionSource {
  /// It is built in.
  public typealias Body = Never
  let placement: ToolbarItemPlacement
  private let content: Content

  /// Makes the items.
  public init(placement: ToolbarItemPlacement = .automatic, @ViewBuilder content: () -> Content) {
    self.placement = placement
    self.content = content()
  }

  var boundaries: [(any View)?] { [nil, nil] }

  func update(_ node: ViewNode) { node.show(content) }
}

/// A view in a toolbar.
public typealias ToolbarItem = ToolbarItemGroup

/// A name for what is about the navigation bar.
public enum NavigationBarItem {
  /// Whether a title is large. An automatic one is like that of the page before.
  public enum TitleDisplayMode: Sendable { case automatic, inline, large }
}

private struct ProblemReport: NodeModifier {
  let problem: String?

  func update(_ node: ViewNode, content: some View) {
    if let problem { node.context.warn(problem) }
    node.show(content)
  }
}

private struct ToolbarItems: NodeModifier {
  private final class Tree {
    var node: ViewNode?
  }

  let items: AnyView

  func update(_ node: ViewNode, content: some View) {
    node.show(content)
    let reader = RowReader(items, build: BarItems.init)
    let tree = node.keep(Tree.init)
    var context = node.context
    context.depth += 1
    guard tree.node == nil else { return tree.node?.receive(reader, in: context) ?? () }
    tree.node = ViewNode(reader, context: context)
    tree.node.map(node.adopt)
  }
}

private struct BarItems: View {
  let outline: Outline

  var body: some View {
    EmptyView().contributing(
      to: PageSettings.self,
      inContext: { settings, context in
        settings.items += outline.sections.flatMap { $0.barItems(in: context) }
      })
  }
}

extension Outline.Section {
  fileprivate func barItems(in context: ViewContext) -> [PageSettings.Item] {
    guard placement.slot != .keyboard else { return [] }
    return rows.map { PageSettings.Item(key: $0.key, placement: placement, view: $0.view, context: context) }
  }
}

extension View {
  /// Puts items in the bars of the view's page.
  public func toolbar(@ViewBuilder content: () -> some View) -> some View {
    applying(ToolbarItems(items: AnyView(content())))
  }

  /// Shows or hides bars while the view's page is on top. A tab bar is hidden only for a page that has been pushed.
  public func toolbar(_ visibility: Visibility, for bars: ToolbarPlacement...) -> some View {
    contributing(to: PageSettings.self) { settings in
      if bars.contains(.tabBar) { settings.hidesTabBar = visibility == .hidden }
      if bars != [.tabBar] { settings.hidesBar = visibility == .hidden }
    }
  }

  /// Shows or hides the background of the navigation bar.
  public func toolbarBackground(_ visibility: Visibility, for bars: ToolbarPlacement...) -> some View {
    dressingNavigationBar(bars) { settings, _ in settings.barVisibility = visibility }
  }

  /// Sets the background of the navigation bar.
  public func toolbarBackground(_ color: Color, for bars: ToolbarPlacement...) -> some View {
    dressingNavigationBar(bars) { settings, environment in
      let resolved = color.rgba(in: environment)
      settings.barColor = UIColor(light: resolved, dark: resolved)
    }
  }

  private func dressingNavigationBar(
    _ bars: [ToolbarPlacement], _ edit: @escaping (inout PageSettings, EnvironmentValues) -> Void
  ) -> some View {
    contributing(to: PageSettings.self, inContext: { if bars != [.tabBar] { edit(&$0, $1.environment) } })
      .applying(ProblemReport(problem: bars.contains(.tabBar) ? "the tab bar keeps its own background" : nil))
  }

  /// Shows a search field in the navigation bar. Nothing can be typed in it.
  public func searchable(text: Binding<String>, prompt: LocalizedStringKey = "Search") -> some View {
    let value = text.wrappedValue
    return contributing(
      to: PageSettings.self, inContext: { $0.search = (value, Text(prompt).string(in: $1.environment)) })
  }

  /// Sets the title of the view's page.
  public func navigationTitle(_ title: Text) -> some View {
    contributing(to: PageSettings.self, inContext: { $0.title = title.string(in: $1.environment) })
  }

  /// Sets the title of the view's page.
  public func navigationTitle(_ titleKey: LocalizedStringKey) -> some View { navigationTitle(Text(titleKey)) }

  /// Sets the title of the view's page.
  @_disfavoredOverload public func navigationTitle(_ title: some StringProtocol) -> some View {
    navigationTitle(Text(title))
  }

  /// Says whether the title is large.
  public func navigationBarTitleDisplayMode(_ displayMode: NavigationBarItem.TitleDisplayMode) -> some View {
    contributing(to: PageSettings.self) { $0.titleMode = displayMode }
  }

  /// Hides the back button.
  public func navigationBarBackButtonHidden(_ hidesBackButton: Bool = true) -> some View {
    contributing(to: PageSettings.self) { $0.hidesBackButton = hidesBackButton }
  }
}
