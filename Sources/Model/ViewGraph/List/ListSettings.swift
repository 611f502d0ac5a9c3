import FlipbookLists
import FlipbookViews
import Foundation

/// The look of lists.
public protocol ListStyle {
  /// The table that shows the list.
  @_documentation(visibility: internal) var tableStyle: UITableView.Style { get }
}

/// Rows from edge to edge.
public struct PlainListStyle: ListStyle {
  /// Makes the style.
  public init() {}

  /// A plain table.
  public var tableStyle: UITableView.Style { .plain }
}

/// Sections from edge to edge, on grey.
public struct GroupedListStyle: ListStyle {
  /// Makes the style.
  public init() {}

  /// A grouped table.
  public var tableStyle: UITableView.Style { .grouped }
}

/// Sections with round corners, on grey.
public struct InsetGroupedListStyle: ListStyle {
  /// Makes the style.
  public init() {}

  /// A table of inset groups.
  public var tableStyle: UITableView.Style { .insetGrouped }
}

/// On a phone, these look like inset groups.
public typealias DefaultListStyle = InsetGroupedListStyle
/// On a phone, it looks like inset groups.
public typealias SidebarListStyle = InsetGroupedListStyle
/// On a phone, it looks plain.
public typealias InsetListStyle = PlainListStyle

extension ListStyle where Self == PlainListStyle {
  /// Rows from edge to edge.
  public static var plain: Self { Self() }
  /// The same as `plain`.
  public static var inset: Self { Self() }
}

extension ListStyle where Self == GroupedListStyle {
  /// Sections from edge to edge, on grey.
  public static var grouped: Self { Self() }
}

extension ListStyle where Self == InsetGroupedListStyle {
  /// Sections with round corners, on grey.
  public static var insetGrouped: Self { Self() }
  /// The same as `insetGrouped`.
  public static var automatic: Self { Self() }
  /// The same as `insetGrouped`.
  public static var sidebar: Self { Self() }
}

/// A side of a row.
public enum HorizontalEdge: CaseIterable, Sendable { case leading, trailing }

/// The top or the bottom.
public enum VerticalEdge: CaseIterable, Sendable { case top, bottom }

struct ListSettings: EnvironmentKey, Equatable {
  var style = UITableView.Style.insetGrouped
  var leastRowHeight: CGFloat = 44

  static let defaultValue = ListSettings()
}

/// What the views in a row say of it.
struct RowSettings: CollectedSettings {
  struct Swipe {
    var commands: [Command] = []
    var allowsFullSwipe = true
  }

  var insets: EdgeInsets?
  var background: AnyView?
  var hidesSeparator = false
  var swipes: [HorizontalEdge: Swipe] = [:]
  var canBeDeleted = true
  var canBeMoved = true
  var isLink = false
  var badge: String?
  /// Whether a label's icon is in it, past which the separator starts.
  var hasIcon = false
  var tap: (@MainActor () -> Void)?
}

extension EnvironmentValues {
  /// The least height of a list's rows.
  public var defaultMinListRowHeight: CGFloat {
    get { self[ListSettings.self].leastRowHeight }
    set { self[ListSettings.self].leastRowHeight = newValue }
  }

  var isInListRow: Bool { self[CollectorKey<RowSettings>.self] != nil }
}

extension View {
  /// Sets the look of lists.
  public func listStyle(_ style: some ListStyle) -> some View {
    changingEnvironment { $0[ListSettings.self].style = style.tableStyle }
  }

  /// Sets the room round a row's content.
  public func listRowInsets(_ insets: EdgeInsets?) -> some View {
    contributing(to: RowSettings.self) { $0.insets = insets }
  }

  /// Puts a view behind a row.
  public func listRowBackground(_ view: (some View)?) -> some View {
    contributing(to: RowSettings.self) { $0.background = view.map { AnyView($0) } }
  }

  /// Shows or hides the lines above and below a row.
  public func listRowSeparator(_ visibility: Visibility) -> some View {
    contributing(to: RowSettings.self) { $0.hidesSeparator = visibility == .hidden }
  }

  /// Keeps a row from being deleted.
  public func deleteDisabled(_ isDisabled: Bool) -> some View {
    contributing(to: RowSettings.self) { $0.canBeDeleted = !isDisabled }
  }

  /// Keeps a row from being moved.
  public func moveDisabled(_ isDisabled: Bool) -> some View {
    contributing(to: RowSettings.self) { $0.canBeMoved = !isDisabled }
  }

  /// Adds buttons that a swipe on a row uncovers.
  public func swipeActions(
    edge: HorizontalEdge = .trailing, allowsFullSwipe: Bool = true, @ViewBuilder content: () -> some View
  ) -> some View {
    let buttons = content()
    return contributing(
      to: RowSettings.self,
      inContext: { settings, context in
        settings.swipes[edge, default: .init()].commands += Command.all(
          in: buttons, of: "a row's swipe", context: context)
        settings.swipes[edge]?.allowsFullSwipe = allowsFullSwipe
      })
  }
}
