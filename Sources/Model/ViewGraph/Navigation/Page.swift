import FlipbookNavigation
import FlipbookViews
import Foundation

/// What the views of a navigation stack's page say of it.
struct PageSettings: CollectedSettings {
  struct Item {
    let key: Row.Key
    let placement: ToolbarItemPlacement
    let view: AnyView
    let context: ViewContext
  }

  var title: String?
  var titleMode = NavigationBarItem.TitleDisplayMode.automatic
  var hidesBackButton = false
  var hidesBar = false
  var hidesTabBar = false
  var barColor: UIColor?
  var barVisibility = Visibility.automatic
  var search: (text: String, prompt: String)?
  var items: [Item] = []
  /// Each gives the view for a value, if that is of its type.
  var destinations: [(AnyHashable) -> AnyView?] = []
}

/// One page of a navigation stack.
final class PageController: UIHostingController<EmptyView> {
  let collector = Collector<PageSettings>()
  private(set) var settings = PageSettings()
  private(set) weak var stack: NavigationElement?
  /// Its element of the path, if a value has pushed it.
  let value: AnyHashable?
  /// Runs when it has been popped.
  var onRemoval: () -> Void = {}
  private let ends: [UIBarButtonItem] = [.flexibleSpace(), .flexibleSpace()]
  private var itemHosts: [Row.Key: (host: HostingView, item: UIBarButtonItem)] = [:]

  init(in stack: NavigationElement, value: AnyHashable? = nil) {
    self.stack = stack
    self.value = value
    super.init(rootView: EmptyView())
    host.graph.embedder = stack
    collector.onChange = { [weak self] in
      guard let self else { return }
      takeSettings()
      self.stack?.pageDidChange(self)
    }
  }

  required init?(coder: NSCoder) { nil }

  func show(_ view: AnyView) {
    guard let stack else { return }
    host.show(view, from: stack.context) { [collector] environment in
      environment[CollectorKey<PageSettings>.self] = collector
      environment.page = PageReference(controller: self)
    }
    guard !host.graph.root.isPlaced else { return }
    host.evaluate()
    takeSettings()
  }

  func close() {
    host.close()
    for entry in itemHosts.values { entry.host.close() }
  }

  private func takeSettings() {
    guard !host.graph.isFrozen else { return }
    let old = settings
    settings = collector.settings
    if settings.barColor != old.barColor || settings.barVisibility != old.barVisibility { dressBar() }
    showSearchField()
    if navigationItem.title != settings.title { navigationItem.title = settings.title }
    if navigationItem.hidesBackButton != settings.hidesBackButton {
      navigationItem.hidesBackButton = settings.hidesBackButton
    }
    hidesBottomBarWhenPushed = settings.hidesTabBar
    let keys = Set(settings.items.map(\.key))
    for key in itemHosts.keys.sorted(by: { $0.run < $1.run }) where !keys.contains(key) {
      itemHosts.removeValue(forKey: key)?.host.close()
    }
    let items = Dictionary(
      grouping: settings.items.map { (slot: $0.placement.slot, item: barItem(for: $0)) }, by: \.slot
    )
    .mapValues { $0.map(\.item) }
    navigationItem.leftItemsSupplementBackButton = true
    if navigationItem.leftBarButtonItems != items[.leading] { navigationItem.leftBarButtonItems = items[.leading] }
    let trailing = items[.trailing].map { Array($0.reversed()) }
    if navigationItem.rightBarButtonItems != trailing { navigationItem.rightBarButtonItems = trailing }
    let titleView = items[.principal]?.first?.customView
    if navigationItem.titleView !== titleView { navigationItem.titleView = titleView }
    // As on iOS, an item that is alone at the bottom lies in the middle.
    let bottom = items[.bottom].map { $0.count == 1 ? [ends[0], $0[0], ends[1]] : $0 }
    if toolbarItems != bottom { toolbarItems = bottom }
  }

  /// As on iOS, the background shows only over content that has scrolled under it, unless it is made visible.
  private func dressBar() {
    let appearance = UINavigationBarAppearance()
    if settings.barVisibility == .hidden {
      appearance.configureWithTransparentBackground()
    } else if let color = settings.barColor {
      appearance.configureWithOpaqueBackground()
      appearance.backgroundColor = color
    }
    navigationItem.standardAppearance = appearance
    navigationItem.scrollEdgeAppearance = settings.barVisibility == .visible ? appearance : nil
  }

  private func showSearchField() {
    if (settings.search == nil) != (navigationItem.searchController == nil) {
      navigationItem.searchController = settings.search.map { _ in UISearchController(searchResultsController: nil) }
    }
    navigationItem.searchController?.searchBar.text = settings.search?.text
    navigationItem.searchController?.searchBar.placeholder = settings.search?.prompt
  }

  private func barItem(for item: PageSettings.Item) -> UIBarButtonItem {
    let entry = itemHosts[item.key] ?? makeItemHost(isSpace: isSpacer(item.view))
    itemHosts[item.key] = entry
    let weight: Font.Weight = item.placement.isEmphasized ? .semibold : .regular
    // What an item says of the page would lead back here.
    entry.host.show(
      item.view.font(.body.weight(weight)).imageScale(.large).labelStyle(.iconOnly).fixedSize(), from: item.context
    ) {
      $0[CollectorKey<PageSettings>.self] = nil
    }
    fit(entry.host)
    return entry.item
  }

  private func makeItemHost(isSpace: Bool) -> (host: HostingView, item: UIBarButtonItem) {
    let host = HostingView.part()
    host.onLayout = { [weak self, weak host] in if let host { self?.fit(host) } }
    return (host, isSpace ? .flexibleSpace() : UIBarButtonItem(customView: host))
  }

  private func fit(_ host: HostingView) {
    let size = host.size(for: .unspecified)
    guard size != host.fittedSize else { return }
    host.fittedSize = size
    host.bounds.size = size
    // A change of size during its own layout asks for no other.
    if host.graph.root.isPlaced { host.layoutSubviews() }
    for view in host.viewsUpwards.dropFirst().prefix(3) { view.setNeedsLayout() }
  }
}

/// The page that a view is in.
struct PageReference: EnvironmentKey, Equatable {
  weak var controller: PageController?

  static var defaultValue: PageReference { PageReference() }

  static func == (a: Self, b: Self) -> Bool { a.controller === b.controller }
}

extension EnvironmentValues {
  var page: PageReference {
    get { self[PageReference.self] }
    set { self[PageReference.self] = newValue }
  }
}
