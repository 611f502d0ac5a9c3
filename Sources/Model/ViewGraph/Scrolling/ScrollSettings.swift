import FlipbookScrolling
import FlipbookViews
import Foundation

/// Whether something shows.
public enum Visibility: CaseIterable, Sendable { case automatic, visible, hidden }

/// Whether a scroll view's bars show.
public enum ScrollIndicatorVisibility: Sendable { case automatic, visible, hidden, never }

/// Whether a scroll view bounces when its content fits.
public enum ScrollBounceBehavior: Sendable { case automatic, always, basedOnSize }

/// What margins are for.
public enum ContentMarginPlacement: Sendable { case automatic, scrollContent }

/// Where a scroll view comes to rest.
public struct ScrollTargetBehavior: Sendable {
  /// Whether one drag goes at most the length of the scroll view.
  public enum LimitBehavior: Sendable { case automatic, always, never }

  let snapping: ScrollSettings.Snapping

  /// At a whole number of its lengths.
  public static let paging = Self(snapping: .pages)
  /// At the start of a view in its `scrollTargetLayout`.
  public static let viewAligned = viewAligned(limitBehavior: .automatic)

  /// At the start of a view in its `scrollTargetLayout`.
  public static func viewAligned(limitBehavior: LimitBehavior) -> Self {
    Self(snapping: .views(isLimited: limitBehavior != .never))
  }
}

/// The values of the environment that are about scrolling, under one key.
struct ScrollSettings: EnvironmentKey {
  enum Snapping: Equatable {
    case none, pages
    case views(isLimited: Bool)
  }

  var isEnabled = true
  var hiddenIndicators: Axis.Set = []
  var bouncesBySize: Axis.Set = []
  var clips = true
  var hidesBackground = false
  var margins = EdgeInsets()
  var snapping = Snapping.none
  var defaultAnchor: UnitPoint?
  var position: (id: Binding<AnyHashable?>, anchor: UnitPoint?)?

  /// Each is told when a scroll view may have moved or changed its size.
  var watchers: [@MainActor (ScrollGeometry) -> Void] = []

  static var defaultValue: ScrollSettings { ScrollSettings() }

  mutating func dropWhatIsNotInherited() {
    self = ScrollSettings(
      isEnabled: isEnabled, hiddenIndicators: hiddenIndicators, bouncesBySize: bouncesBySize,
      hidesBackground: hidesBackground)
  }

  @MainActor func apply(to view: UIScrollView, axes: Axis.Set, showsIndicators: Bool = true) {
    let indicators = showsIndicators ? axes.subtracting(hiddenIndicators) : []
    view.isScrollEnabled = isEnabled
    view.showsVerticalScrollIndicator = indicators.contains(.vertical)
    view.showsHorizontalScrollIndicator = indicators.contains(.horizontal)
    view.alwaysBounceVertical = axes.subtracting(bouncesBySize).contains(.vertical)
    view.alwaysBounceHorizontal = axes.subtracting(bouncesBySize).contains(.horizontal)
    view.decelerationRate = snapping == .none ? .normal : .fast
  }
}

extension EnvironmentValues {
  /// Whether a drag moves scroll views.
  public var isScrollEnabled: Bool {
    get { self[ScrollSettings.self].isEnabled }
    set { self[ScrollSettings.self].isEnabled = newValue }
  }
}

extension View {
  private func scrolling(_ change: @escaping (inout ScrollSettings) -> Void) -> some View {
    changingEnvironment { change(&$0[ScrollSettings.self]) }
  }

  /// Keeps drags from moving the scroll views inside.
  public func scrollDisabled(_ disabled: Bool) -> some View { scrolling { if disabled { $0.isEnabled = false } } }

  /// Shows or hides the bars of scroll views.
  public func scrollIndicators(_ visibility: ScrollIndicatorVisibility, axes: Axis.Set = [.vertical, .horizontal])
    -> some View
  {
    let hides = visibility == .hidden || visibility == .never
    return scrolling {
      $0.hiddenIndicators = hides ? $0.hiddenIndicators.union(axes) : $0.hiddenIndicators.subtracting(axes)
    }
  }

  /// Says whether scroll views bounce when their content fits.
  public func scrollBounceBehavior(_ behavior: ScrollBounceBehavior, axes: Axis.Set = .vertical) -> some View {
    scrolling {
      $0.bouncesBySize = behavior == .basedOnSize ? $0.bouncesBySize.union(axes) : $0.bouncesBySize.subtracting(axes)
    }
  }

  /// Lets a scroll view's content show outside it.
  public func scrollClipDisabled(_ disabled: Bool = true) -> some View { scrolling { $0.clips = !disabled } }

  /// Shows or hides the background of lists.
  public func scrollContentBackground(_ visibility: Visibility) -> some View {
    scrolling { $0.hidesBackground = visibility == .hidden }
  }

  /// Leaves room round a scroll view's content.
  public func contentMargins(
    _ edges: Edge.Set = .all, _ insets: EdgeInsets, for placement: ContentMarginPlacement = .automatic
  ) -> some View {
    scrolling { $0.margins.set(edges, to: insets) }
  }

  /// Leaves room on some sides of a scroll view's content.
  public func contentMargins(
    _ edges: Edge.Set = .all, _ length: CGFloat?, for placement: ContentMarginPlacement = .automatic
  ) -> some View {
    contentMargins(edges, EdgeInsets(length ?? 0, on: .all))
  }

  /// Leaves room on all sides of a scroll view's content.
  public func contentMargins(_ length: CGFloat, for placement: ContentMarginPlacement = .automatic) -> some View {
    contentMargins(.all, length)
  }

  /// Says where a scroll view comes to rest.
  public func scrollTargetBehavior(_ behavior: ScrollTargetBehavior) -> some View {
    scrolling { $0.snapping = behavior.snapping }
  }

  /// Marks the stack at whose views a scroll view comes to rest, and whose ids are its positions.
  public func scrollTargetLayout(isEnabled: Bool = true) -> some View {
    applying(TargetLayoutMark(isEnabled: isEnabled))
  }

  /// Binds the id of the view that a scroll view has come to.
  public func scrollPosition<ID: Hashable>(id: Binding<ID?>, anchor: UnitPoint? = nil) -> some View {
    let erased = Binding<AnyHashable?>(
      get: { id.wrappedValue.map { AnyHashable($0) } }, set: { if let new = $0?.base as? ID { id.wrappedValue = new } })
    return scrolling { $0.position = (erased, anchor) }
  }

  /// Says where a scroll view starts, and stays while its content grows.
  public func defaultScrollAnchor(_ anchor: UnitPoint?) -> some View { scrolling { $0.defaultAnchor = anchor } }
}
