import FlipbookAnimation
import FlipbookGraphics
import FlipbookRunLoop
import FlipbookViews
import Foundation

/// Holds a hosting view's content in the middle of its safe area.
final class RootElement: Element {
  private var tree: Subtree?
  private var isContentStale = true
  private let editState = EditState()
  /// As on iOS, several views at the root are a column.
  var content: any View = EmptyView() { didSet { isContentStale = true } }
  private(set) var bounds = CGRect.zero
  private(set) var safeArea = CGRect.zero
  /// Whether any view has asked for an appearance.
  var hasPreferredScheme = false

  init(graph: ViewGraph) { super.init(context: ViewContext(graph: graph)) }

  override var children: [Element] { tree.map { [$0.element] } ?? [] }
  override var layer: CALayer? { graph.host.layer }

  /// Whether the hosting view's size, traits or stage differ from those of the last update.
  var areSurroundingsStale: Bool {
    let host = graph.host
    return surroundings != context.environment.surroundings || bounds != host.bounds
      || safeArea != host.bounds.inset(by: host.safeAreaInsets)
  }

  func updateContent() {
    guard isContentStale || surroundings != context.environment.surroundings else { return }
    isContentStale = false
    if surroundings != context.environment.surroundings { context.environment.surroundings = surroundings }
    let view = VStack { AnyView(content) }
    if let tree { tree.update(to: view, in: self) } else { tree = Subtree(view, in: self) }
  }

  func layOut() {
    let host = graph.host
    let newSafeArea = host.bounds.inset(by: host.safeAreaInsets)
    // A view that ignores the safe area may have to move even though its own frame stays.
    if isPlaced, host.bounds != bounds || newSafeArea != safeArea { forEachDescendant { $0.setNeedsPlacement() } }
    bounds = host.bounds
    safeArea = newSafeArea
    place(at: safeArea.origin, proposal: ProposedViewSize(safeArea.size), in: Space())
  }

  override func end() { tree?.node.retire() }

  func sizeThatFits(_ proposal: ProposedViewSize) -> CGSize { tree?.element.size(for: proposal) ?? .zero }

  override func placements(in size: CGSize, for proposal: ProposedViewSize) -> [Placement] {
    children.map { child in
      let middle = CGPoint(x: size.width / 2, y: size.height / 2)
      return Placement(
        element: child, origin: UnitPoint.center.origin(of: child.size(for: proposal), at: middle), proposal: proposal)
    }
  }

  override func arrange(_ change: Change, in space: Space) {
    super.arrange(change, in: space)
    guard hasPreferredScheme else { return }
    let style = preference(PreferredColorSchemeKey.self)?.map { $0 == .dark ? UIUserInterfaceStyle.dark : .light }
    graph.afterUpdate { [weak host = graph.outermost.host] in host?.overrideUserInterfaceStyle = style ?? .unspecified }
  }

  /// The hosting view may have been given subviews, which stay above.
  override func assemble() {
    let foreign = layer?.sublayers?.filter { $0.view != nil && !($0.view is Holder) } ?? []
    layer?.setSublayers(childLayers + foreign)
  }

  private var surroundings: Surroundings {
    let traits = graph.host.traits
    var surroundings = Surroundings()
    surroundings.colorScheme = traits.appearance == .dark ? .dark : .light
    surroundings.level = traits.level
    surroundings.displayScale = traits.scale > 0 ? traits.scale : 1
    surroundings.isOnScreen = graph.host.window != nil
    surroundings.dynamicTypeSize = DynamicTypeSize(traits.textSize) ?? .large
    surroundings.dismiss = DismissAction(view: graph.owner)
    surroundings.locale = StageRegion.locale
    surroundings.editState = editState
    surroundings.timeZone = StageRegion.timeZone
    return surroundings
  }
}

/// The appearance that views have asked for.
public struct PreferredColorSchemeKey: PreferenceKey {
  /// None.
  public static var defaultValue: ColorScheme? { nil }

  /// The first wins.
  public static func reduce(value: inout ColorScheme?, nextValue: () -> ColorScheme?) { value = value ?? nextValue() }
}

private struct SchemePreference: NodeModifier {
  let scheme: ColorScheme?

  func update(_ node: ViewNode, content: some View) {
    node.graph.root.hasPreferredScheme = true
    // The content has it from the start, so that it does not begin in the other appearance.
    let changed = content.changingEnvironment { $0.colorScheme = scheme ?? $0.colorScheme }
    node.show(changed.preference(key: PreferredColorSchemeKey.self, value: scheme))
  }
}

extension View {
  /// Sets the appearance of all of the hosting view, its background too.
  public func preferredColorScheme(_ colorScheme: ColorScheme?) -> some View {
    applying(SchemePreference(scheme: colorScheme))
  }
}
