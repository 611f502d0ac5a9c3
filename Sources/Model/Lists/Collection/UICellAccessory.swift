import FlipbookControls
import FlipbookGraphics
import FlipbookViews
import FlipbookWidgets
import Foundation

/// A sign or a view at one end of a list cell.
@preconcurrency @MainActor public struct UICellAccessory {
  /// When it shows.
  public enum DisplayedState: Sendable { case always, whenEditing, whenNotEditing }

  /// Which end a view of your own is at, and when it shows.
  public struct Placement {
    let isLeading: Bool
    let displayed: DisplayedState
    /// At the start.
    public static func leading(displayed: DisplayedState = .always) -> Self {
      Self(isLeading: true, displayed: displayed)
    }
    /// At the end.
    public static func trailing(displayed: DisplayedState = .always) -> Self {
      Self(isLeading: false, displayed: displayed)
    }
  }

  /// How a sign looks.
  public struct Options {
    /// Whether it is left out.
    public var isHidden: Bool
    /// Its colour.
    public var tintColor: UIColor?

    /// Makes options.
    public init(isHidden: Bool? = nil, tintColor: UIColor? = nil) {
      self.isHidden = isHidden ?? false
      self.tintColor = tintColor
    }
  }

  /// A view of your own, and where it lies.
  public struct CustomViewConfiguration {
    let view: UIView
    let placement: Placement
    let options: Options

    /// Makes a configuration.
    public init(customView: UIView, placement: Placement, isHidden: Bool? = nil, tintColor: UIColor? = nil) {
      view = customView
      self.placement = placement
      options = Options(isHidden: isHidden, tintColor: tintColor)
    }
  }

  /// The options of each sign.
  public typealias DisclosureIndicatorOptions = Options
  /// The options of each sign.
  public typealias CheckmarkOptions = Options

  let placement: Placement
  let options: Options
  let make: @MainActor (UICollectionViewListCell) -> UIView

  /// A chevron at the end.
  public static func disclosureIndicator(displayed: DisplayedState = .always, options: Options = Options()) -> Self {
    Self(placement: .trailing(displayed: displayed), options: options) { _ in GlyphView(.forward, color: .tertiaryLabel)
    }
  }

  /// A tick at the end.
  public static func checkmark(displayed: DisplayedState = .always, options: Options = Options()) -> Self {
    Self(placement: .trailing(displayed: displayed), options: options) { _ in GlyphView(.check) }
  }

  /// A button with an "i" at the end.
  public static func detail(
    displayed: DisplayedState = .always, options: Options = Options(), actionHandler: (() -> Void)? = nil
  ) -> Self {
    Self(placement: .trailing(displayed: displayed), options: options) { _ in
      AccessoryButton(GlyphView(.info), action: actionHandler ?? {})
    }
  }

  /// A grey text at the end.
  public static func label(text: String, displayed: DisplayedState = .always, options: Options = Options()) -> Self {
    Self(placement: .trailing(displayed: displayed), options: options) { _ in
      let label = UILabel()
      label.text = text
      label.textColor = options.tintColor ?? .secondaryLabel
      label.sizeToFit()
      return label
    }
  }

  /// A red minus at the start. With no handler it uncovers the row's swipe actions.
  public static func delete(
    displayed: DisplayedState = .whenEditing, options: Options = Options(), actionHandler: (() -> Void)? = nil
  ) -> Self {
    Self(placement: .leading(displayed: displayed), options: options) { cell in
      AccessoryButton(
        GlyphView.badge(.minus, on: .systemRed), action: actionHandler ?? { [weak cell] in cell?.revealActions() })
    }
  }

  /// A green plus at the start.
  public static func insert(
    displayed: DisplayedState = .whenEditing, options: Options = Options(), actionHandler: (() -> Void)? = nil
  ) -> Self {
    Self(placement: .leading(displayed: displayed), options: options) { _ in
      AccessoryButton(GlyphView.badge(.plus, on: .systemGreen), action: actionHandler ?? {})
    }
  }

  /// A ring at the start, which is ticked while the row is selected.
  public static func multiselect(displayed: DisplayedState = .whenEditing, options: Options = Options()) -> Self {
    Self(placement: .leading(displayed: displayed), options: options) { _ in ChoiceRing() }
  }

  /// A view of your own.
  public static func customView(configuration: CustomViewConfiguration) -> Self {
    Self(placement: configuration.placement, options: configuration.options) { _ in configuration.view }
  }
}
