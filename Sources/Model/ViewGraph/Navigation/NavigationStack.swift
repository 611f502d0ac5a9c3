import FlipbookNavigation
import FlipbookViews
import Foundation

/// The values that a navigation stack has pushed, of any types.
public struct NavigationPath: Equatable {
  fileprivate var values: [AnyHashable] = []

  /// Makes an empty path.
  public init() {}

  /// Makes a path of some values.
  public init(_ elements: some Sequence<some Hashable>) { values = elements.map { AnyHashable($0) } }

  /// How many values it has.
  public var count: Int { values.count }
  /// Whether it has none.
  public var isEmpty: Bool { values.isEmpty }

  /// Pushes a value.
  public mutating func append(_ value: some Hashable) { values.append(value) }

  /// Pops some values, or as many as there are.
  public mutating func removeLast(_ count: Int = 1) { values = values.dropLast(max(count, 0)) }
}

/// A root view, and the pages that are pushed on it, under a bar.
public struct NavigationStack<Data, Root: View>: View {
  private let path: Binding<[AnyHashable]>?
  private let root: Root
  @State private var ownPath: [AnyHashable] = []

  /// Makes a stack that keeps its own path.
  public init(@ViewBuilder root: () -> Root) where Data == NavigationPath {
    path = nil
    self.root = root()
  }

  /// Makes a stack whose path has values of any types.
  public init(path: Binding<NavigationPath>, @ViewBuilder root: () -> Root) where Data == NavigationPath {
    self.path = path.values
    self.root = root()
  }

  /// Makes a stack whose path has values of one type.
  public init(path: Binding<Data>, @ViewBuilder root: () -> Root)
  where Data: MutableCollection & RandomAccessCollection & RangeReplaceableCollection, Data.Element: Hashable {
    self.path = Binding(
      get: { path.wrappedValue.map { AnyHashable($0) } },
      set: { path.wrappedValue = Data($0.compactMap { $0.base as? Data.Element }) })
    self.root = root()
  }

  /// The stack.
  public var body: some View { NavigationPages(root: AnyView(root), path: path ?? $ownPath) }
}

/// The older navigation stack.
public struct NavigationView<Content: View>: View {
  private let content: Content

  /// Makes a stack. As on a phone, only the first view is shown.
  public init(@ViewBuilder content: () -> Content) { self.content = content() }

  /// The stack.
  public var body: some View {
    let columns = content is any ViewList ? members(of: content) : []
    NavigationStack { columns.count > 1 ? columns[0] : AnyView(content) }
  }
}

struct NavigationPages: LeafView {
  typealias Body = Never
  let root: AnyView
  let path: Binding<[AnyHashable]>

  static var elementType: LeafElement<Self>.Type { NavigationElement.self }
}

/// Keeps a `UINavigationController` in step with a path, and with the links that push views of their own.
final class NavigationElement: EmbeddingLeaf<NavigationPages>, UINavigationControllerDelegate {
  private let controller = UINavigationController(nibName: nil, bundle: nil)
  private var pages: [PageController] = []
  /// Those that have been popped, and may still be sliding out.
  private var leaving: [PageController] = []

  override var innerHosts: [HostingView] { pages.map(\.host) }

  override func viewDidChange() {
    super.viewDidChange()
    let isNew = pages.isEmpty
    if isNew {
      pages = [PageController(in: self)]
      controller.delegate = self
      controller.navigationBar.prefersLargeTitles = true
    }
    controller.navigationBar.tintColor = context.environment.uiTint
    pages[0].show(view.root)
    let path = owner?.tracking { view.path.wrappedValue } ?? []
    guard !isNew else { return follow(path, isAnimated: false) }
    let isAnimated = !context.transaction.disablesAnimations
    graph.afterUpdate { [weak self] in
      guard let self, owner?.isRetired == false else { return }
      follow(view.path.wrappedValue, isAnimated: isAnimated)
    }
  }

  override func arrange(_ change: Change, in space: Space) { place(controller, pastSafeArea: .all, change) }

  override func end() {
    super.end()
    for page in pages + leaving { page.close() }
  }

  // MARK: Pushing and popping

  func push(_ value: AnyHashable) { view.path.wrappedValue.append(value) }

  /// Pushes a page that is not in the path, in place of any that are above `base`.
  func push(_ page: PageController, on base: PageController, isAnimated: Bool) {
    guard let index = pages.firstIndex(of: base) else { return }
    set(pages[...index] + [page], isAnimated: isAnimated)
    writePath()
  }

  func pop(_ page: PageController, isAnimated: Bool) {
    guard let index = pages.firstIndex(of: page), index > 0 else { return }
    set(Array(pages[..<index]), isAnimated: isAnimated)
    writePath()
  }

  private func follow(_ path: [AnyHashable], isAnimated: Bool) {
    var rest = path[...]
    var new: [PageController] = []
    for page in pages {
      guard page.value == nil || page.value == rest.first else { break }
      if page.value != nil { rest.removeFirst() }
      new.append(page)
    }
    for value in rest {
      let page = PageController(in: self, value: value)
      if !showDestination(on: page, from: new) {
        context.warn("no navigationDestination is for a \(type(of: value.base)), so its page is empty")
      }
      new.append(page)
    }
    if new != pages || controller.viewControllers.isEmpty { set(new, isAnimated: isAnimated) }
  }

  @discardableResult private func showDestination(on page: PageController, from earlier: [PageController]) -> Bool {
    guard let value = page.value else { return false }
    let builders = earlier.flatMap(\.collector.settings.destinations)
    guard let view = builders.lazy.compactMap({ $0(value) }).first else { return false }
    page.show(view)
    return true
  }

  private func set(_ new: [PageController], isAnimated: Bool) {
    keep(new)
    setTitleModes()
    controller.setViewControllers(new, animated: isAnimated)
    if !isAnimated, let top = new.last { showBars(of: top, isAnimated: false) }
  }

  private func keep(_ new: [PageController]) {
    let gone = pages.filter { !new.contains($0) }
    pages = new
    leaving += gone
    for page in gone {
      page.host.graph.isDismissed = true
      page.onRemoval()
    }
  }

  private func writePath() {
    let values = pages.compactMap(\.value)
    if view.path.wrappedValue != values { view.path.wrappedValue = values }
  }

  // MARK: Bars

  func pageDidChange(_ page: PageController) {
    guard let index = pages.firstIndex(of: page) else { return }
    for later in pages.indices.dropFirst(index + 1) { showDestination(on: pages[later], from: Array(pages[..<later])) }
    setTitleModes()
    if page === controller.topViewController { showBars(of: page, isAnimated: false) }
  }

  /// A title is large or not like the one before it, unless its page says. No title takes no room.
  private func setTitleModes() {
    var isLarge = true
    for page in pages {
      if page.settings.titleMode != .automatic { isLarge = page.settings.titleMode == .large }
      let mode: UINavigationItem.LargeTitleDisplayMode = isLarge && page.settings.title != nil ? .always : .never
      if page.navigationItem.largeTitleDisplayMode != mode { page.navigationItem.largeTitleDisplayMode = mode }
    }
  }

  private func showBars(of page: PageController, isAnimated: Bool) {
    let settings = page.settings
    let isEmpty =
      page === pages.first && settings.title == nil && settings.search == nil
      && settings.items.allSatisfy { $0.placement.slot == .bottom }
    controller.setNavigationBarHidden(settings.hidesBar || isEmpty, animated: isAnimated)
    controller.setToolbarHidden(page.toolbarItems == nil, animated: isAnimated)
  }

  func navigationController(
    _ navigationController: UINavigationController, willShow viewController: UIViewController, animated: Bool
  ) {
    if let page = viewController as? PageController { showBars(of: page, isAnimated: false) }
  }

  /// The back button and the swipe pop without asking.
  func navigationController(
    _ navigationController: UINavigationController, didShow viewController: UIViewController, animated: Bool
  ) {
    let stack = controller.viewControllers.compactMap { $0 as? PageController }
    if stack != pages {
      keep(stack)
      writePath()
    }
    if let top = stack.last { showBars(of: top, isAnimated: false) }
    for page in leaving where page.parent == nil { page.close() }
    leaving.removeAll { $0.parent == nil }
  }
}
