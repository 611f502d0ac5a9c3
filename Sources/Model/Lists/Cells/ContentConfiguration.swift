import FlipbookViews
import Foundation

/// What a view's look may depend on.
public protocol UIConfigurationState {
  /// The view's traits.
  var traitCollection: UITraitCollection { get }
}

/// What a cell's look may depend on.
public struct UICellConfigurationState: UIConfigurationState {
  /// The cell's traits.
  public var traitCollection: UITraitCollection
  /// The cell's flags.
  public var isSelected = false, isHighlighted = false, isEditing = false, isSwiped = false, isDisabled = false
  /// False, unless a cell of yours sets them.
  public var isFocused = false, isExpanded = false, isPinned = false, isReordering = false

  /// Makes a state with no flags.
  public init(traitCollection: UITraitCollection) { self.traitCollection = traitCollection }
}

/// What a header's look may depend on.
public typealias UIViewConfigurationState = UICellConfigurationState

/// Describes what a cell shows.
public protocol UIContentConfiguration {
  /// Makes the view that shows it.
  @MainActor func makeContentView() -> any UIView & UIContentView
  /// The configuration for a state.
  func updated(for state: any UIConfigurationState) -> Self
}

/// Shows a content configuration.
@preconcurrency @MainActor public protocol UIContentView: AnyObject {
  /// What it shows.
  var configuration: any UIContentConfiguration { get set }
}

extension UIBackgroundConfiguration {
  /// A row's background turns grey while the row is pressed or selected.
  public func updated(for state: any UIConfigurationState) -> Self {
    guard let rowColor, backgroundColor == rowColor || backgroundColor == .systemGray4,
      let state = state as? UICellConfigurationState
    else { return self }
    var updated = self
    updated.backgroundColor = state.isSelected || state.isHighlighted ? .systemGray4 : rowColor
    return updated
  }
}
