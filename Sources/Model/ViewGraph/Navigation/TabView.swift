import FlipbookNavigation
import FlipbookViews
import Foundation

/// Shows one of its views at a time, with a bar of tabs or as pages that are swiped.
public struct TabView<SelectionValue: Hashable, Content: View>: View {
  private let selection: Binding<SelectionValue>?
  private let content: Content
  @State private var ownIndex = 0
  @Environment(\.pageStyle) private var pageStyle

  /// Makes tabs of which a binding has the selected one's tag.
  public init(selection: Binding<SelectionValue>?, @ViewBuilder content: () -> Content) {
    self.selection = selection
    self.content = content()
  }

  /// Makes tabs that keep their own selection.
  public init(@ViewBuilder content: () -> Content) where SelectionValue == Int {
    self.init(selection: nil, content: content)
  }

  /// The tabs.
  public var body: some View {
    RowReader(content) { outline in
      let rows = outline.rows
      let index = selection?.index(among: rows) ?? $ownIndex
      if let pageStyle { Pager(rows: rows, index: index, style: pageStyle) } else { Tabs(rows: rows, index: index) }
    }
  }
}

extension Binding where Value: Hashable {
  /// The place of the row whose tag is the value, or -1. With numbers, a row that has no such tag stands for its place.
  @MainActor func index(among rows: [Row]) -> Binding<Int> {
    let values = rows.enumerated().map { $1.tag.base as? Value ?? $0 as? Value }
    return Binding<Int>(
      get: { values.firstIndex(of: .some(wrappedValue)) ?? -1 },
      set: { if values.indices.contains($0), let value = values[$0] { wrappedValue = value } })
  }
}

/// A tab's view, with its label and its value.
public struct Tab<Content: View>: View, ViewList {
  private let content: Content
  private let label: AnyView
  private let value: AnyHashable?

  /// Makes a tab that a selection can name.
  public init(
    _ titleKey: LocalizedStringKey, systemImage: String, value: some Hashable, @ViewBuilder content: () -> Content
  ) {
    self.content = content()
    label = AnyView(Label(titleKey, systemImage: systemImage))
    self.value = value
  }

  /// Makes a tab.
  public init(_ titleKey: LocalizedStringKey, systemImage: String, @ViewBuilder content: () -> Content) {
    self.content = content()
    label = AnyView(Label(titleKey, systemImage: systemImage))
    value = nil
  }

  /// The content.
  public var body: some View { VStack { content }.tabItem { label }.trait(\.tag, value) }

  var listedViews: [any View] { [body] }
}

struct TabSettings: CollectedSettings {
  var caption: Caption?
  var badge: String?
}

extension View {
  /// Gives the view's tab a title and an image.
  public func tabItem(@ViewBuilder _ label: () -> some View) -> some View {
    let label = label()
    return contributing(
      to: TabSettings.self, inContext: { $0.caption = $0.caption ?? Caption(of: label, in: $1, fillsSymbols: true) })
  }

  /// Shows a number on the view's tab, unless it is 0.
  public func badge(_ count: Int) -> some View { badge(count == 0 ? nil : String(count)) }

  /// Shows a text on the view's tab.
  public func badge(_ label: String?) -> some View {
    contributing(to: TabSettings.self) { $0.badge = label }.contributing(to: RowSettings.self) { $0.badge = label }
  }
}

private struct Tabs: LeafView, @MainActor Resembling {
  typealias Body = Never
  let rows: [Row]
  let index: Binding<Int>

  static var elementType: LeafElement<Self>.Type { TabsElement.self }

  func resembles(_ other: Self) -> Bool { false }
}

private final class TabsElement: EmbeddingLeaf<Tabs>, UITabBarControllerDelegate {
  private let controller = UITabBarController()
  private var tabs: [TabController] = []

  override var innerHosts: [HostingView] { tabs.map(\.host) }

  override func viewDidChange() {
    super.viewDidChange()
    let old = tabs
    let selected = max(owner?.tracking { view.index.wrappedValue } ?? 0, 0)
    tabs = view.rows.enumerated().map { index, row in
      let tab = old.first { $0.key == row.key && !$0.isTaken } ?? TabController(key: row.key)
      tab.isTaken = true
      tab.host.graph.embedder = self
      tab.show(row.view, from: context, isSelected: index == selected)
      return tab
    }
    for tab in old where !tab.isTaken { tab.host.close() }
    for tab in tabs { tab.isTaken = false }
    controller.delegate = self
    controller.tabBar.tintColor = context.environment.uiTint
    if tabs != old { controller.viewControllers = tabs }
    controller.selectedIndex = selected
  }

  override func arrange(_ change: Change, in space: Space) { place(controller, pastSafeArea: .all, change) }

  override func end() {
    super.end()
    for tab in tabs { tab.host.close() }
  }

  func tabBarController(_ tabBarController: UITabBarController, didSelect viewController: UIViewController) {
    view.index.wrappedValue = tabBarController.selectedIndex
  }
}

private final class TabController: UIHostingController<EmptyView> {
  let key: Row.Key
  /// Tells apart rows that have one id, while they are matched with their tabs.
  var isTaken = false
  private let collector = Collector<TabSettings>()

  init(key: Row.Key) {
    self.key = key
    super.init(rootView: EmptyView())
    collector.onChange = { [weak self] in self?.takeSettings() }
  }

  required init?(coder: NSCoder) { nil }

  func show(_ view: AnyView, from context: ViewContext, isSelected: Bool) {
    host.show(view, from: context) { [collector] environment in
      environment[CollectorKey<TabSettings>.self] = collector
      // In a navigation stack, the bar is that of the tab which shows.
      if !isSelected { environment[CollectorKey<PageSettings>.self] = nil }
    }
    host.evaluate()
    takeSettings()
  }

  private func takeSettings() {
    let settings = collector.settings
    tabBarItem.title = settings.caption?.title
    tabBarItem.image = settings.caption?.image
    tabBarItem.badgeValue = settings.badge
  }
}
