import FlipbookControls
import FlipbookGraphics
import FlipbookScrolling
import FlipbookViews
import Foundation

/// How a section looks as a list.
public struct UICollectionLayoutListConfiguration {
  /// As a table's styles. On a phone, sidebars look like the others.
  public enum Appearance: Sendable {
    case plain, grouped, insetGrouped, sidebar, sidebarPlain

    var style: UITableView.Style {
      [.grouped: .grouped, .insetGrouped: .insetGrouped, .sidebar: .insetGrouped][self] ?? .plain
    }
  }

  /// Whether the data source is asked for a header or a footer.
  public enum HeaderMode: Sendable { case none, supplementary }
  /// The same.
  public typealias FooterMode = HeaderMode

  /// The style.
  public let appearance: Appearance
  /// Whether there are headers, and footers.
  public var headerMode = HeaderMode.none, footerMode = HeaderMode.none
  /// Whether there are lines between the rows.
  public var showsSeparators = true
  /// The colour behind the rows. By default that of the style.
  public var backgroundColor: UIColor?
  /// The buttons that a swipe uncovers at each end of a row.
  public var leadingSwipeActionsConfigurationProvider: ((IndexPath) -> UISwipeActionsConfiguration?)?,
    trailingSwipeActionsConfigurationProvider: ((IndexPath) -> UISwipeActionsConfiguration?)?

  /// Makes a configuration.
  public init(appearance: Appearance) { self.appearance = appearance }
}
