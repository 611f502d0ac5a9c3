import FlipbookAnimation
import FlipbookControls
import FlipbookRuntime
import FlipbookTypesetting
import FlipbookViews
import FlipbookWidgets
import Foundation

/// Is told to search again.
@preconcurrency @MainActor public protocol UISearchResultsUpdating: AnyObject {
  /// The search has become active, or has ended.
  func updateSearchResults(for searchController: UISearchController)
}

/// Inert: a search controller presents nothing.
@preconcurrency @MainActor public protocol UISearchControllerDelegate: AnyObject {}

/// Holds a search bar for a navigation bar. While it is active the bar shows "Cancel"; no results are presented.
open class UISearchController: UIViewController {
  /// The bar.
  public let searchBar = UISearchBar()
  /// Inert: it is not presented.
  public let searchResultsController: UIViewController?
  /// Is told when the search becomes active, and when it ends.
  open weak var searchResultsUpdater: (any UISearchResultsUpdating)?
  /// Never called.
  open weak var delegate: (any UISearchControllerDelegate)?
  /// Inert: nothing is dimmed or hidden.
  open var obscuresBackgroundDuringPresentation = false, hidesNavigationBarDuringPresentation = true
  /// Whether "Cancel" shows while the search is active.
  open var automaticallyShowsCancelButton = true

  /// Whether the user is searching.
  open var isActive = false {
    didSet {
      guard isActive != oldValue else { return }
      if automaticallyShowsCancelButton { searchBar.setShowsCancelButton(isActive, animated: true) }
      if !isActive {
        searchBar.text = nil
        searchBar.resignFirstResponder()
      }
      searchResultsUpdater?.updateSearchResults(for: self)
    }
  }

  /// Makes a controller.
  public init(searchResultsController: UIViewController?) {
    self.searchResultsController = searchResultsController
    super.init(nibName: nil, bundle: nil)
    searchBar.searchController = self
    searchBar.placeholder = "Search"
  }

  /// Makes one with no controller for its results.
  public override convenience init(nibName nibNameOrNil: String?, bundle nibBundleOrNil: Bundle?) {
    self.init(searchResultsController: nil)
  }
  /// There are no archives to decode, so this fails.
  public required init?(coder: NSCoder) { nil }
}
