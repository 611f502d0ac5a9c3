import FlipbookRuntime
import Foundation

/// What a menu lists.
@preconcurrency @MainActor open class UIMenuElement: NSObject {
  /// Inert: how a menu would show an element.
  public struct Attributes: OptionSet, Sendable {
    /// The attributes' bits.
    public let rawValue: UInt
    /// Makes attributes from their bits.
    public init(rawValue: UInt) { self.rawValue = rawValue }
    /// One attribute.
    public static let disabled = Self(rawValue: 1), destructive = Self(rawValue: 2), hidden = Self(rawValue: 4),
      keepsMenuPresented = Self(rawValue: 8)
  }

  /// Inert: whether a menu would tick an element.
  public enum State: Int, Sendable { case off, on, mixed }

  /// Its name, and what would stand under that.
  open var title: String, subtitle: String?
  /// A picture for it.
  open var image: UIImage?
  /// Inert text for assistive technology.
  open var accessibilityLabel: String?, accessibilityIdentifier: String?

  package init(title: String, subtitle: String? = nil, image: UIImage? = nil) {
    self.title = title
    self.subtitle = subtitle
    self.image = image
  }
}

/// A name of your own for an action or a menu.
public struct UIMenuElementIdentifier: RawRepresentable, Hashable, Sendable {
  /// The name as text.
  public let rawValue: String
  /// Makes a name.
  public init(rawValue: String) { self.rawValue = rawValue }
  /// The same.
  public init(_ rawValue: String) { self.rawValue = rawValue }
}

/// What an action runs.
public typealias UIActionHandler = (UIAction) -> Void

/// A closure for a control to run.
public final class UIAction: UIMenuElement {
  /// A name of your own for an action.
  public typealias Identifier = UIMenuElementIdentifier

  private let handler: UIActionHandler
  /// While the closure runs, the control that runs it.
  public private(set) var sender: Any?
  /// The name that it was given, or else its title.
  public let identifier: Identifier
  /// Inert: how a menu would show it.
  public var attributes: Attributes, state: State, discoverabilityTitle: String?

  /// Makes an action.
  public init(
    title: String = "", subtitle: String? = nil, image: UIImage? = nil, identifier: Identifier? = nil,
    discoverabilityTitle: String? = nil, attributes: Attributes = [], state: State = .off,
    handler: @escaping UIActionHandler
  ) {
    self.handler = handler
    self.identifier = identifier ?? Identifier(title)
    self.discoverabilityTitle = discoverabilityTitle
    self.attributes = attributes
    self.state = state
    super.init(title: title, subtitle: subtitle, image: image)
  }

  package func perform(for sender: Any) {
    let outer = self.sender
    self.sender = sender
    handler(self)
    self.sender = outer
  }
}

/// Inert: a list of actions, which a stage never shows.
open class UIMenu: UIMenuElement {
  /// A name of your own for a menu.
  public typealias Identifier = UIMenuElementIdentifier

  /// How the menu would look.
  public struct Options: OptionSet, Sendable {
    /// The options' bits.
    public let rawValue: UInt
    /// Makes options from their bits.
    public init(rawValue: UInt) { self.rawValue = rawValue }
    /// One option.
    public static let displayInline = Self(rawValue: 1), destructive = Self(rawValue: 2),
      singleSelection = Self(rawValue: 32), displayAsPalette = Self(rawValue: 128)
  }

  /// What it lists.
  public let children: [UIMenuElement]
  /// How it would look.
  public let options: Options

  /// Makes a menu.
  public init(
    title: String = "", subtitle: String? = nil, image: UIImage? = nil, identifier: Identifier? = nil,
    options: Options = [],
    children: [UIMenuElement] = []
  ) {
    self.children = children
    self.options = options
    super.init(title: title, subtitle: subtitle, image: image)
  }

  /// The same menu with other elements.
  open func replacingChildren(_ newChildren: [UIMenuElement]) -> UIMenu {
    UIMenu(title: title, subtitle: subtitle, image: image, options: options, children: newChildren)
  }
}

/// Inert: a key that would send an action.
open class UIKeyCommand: UIMenuElement {
  /// The keys that have no character.
  public nonisolated static let inputUpArrow = "UIKeyInputUpArrow", inputDownArrow = "UIKeyInputDownArrow",
    inputLeftArrow = "UIKeyInputLeftArrow",
    inputRightArrow = "UIKeyInputRightArrow", inputEscape = "UIKeyInputEscape", inputDelete = "\u{8}"
  /// What it was made with.
  public let input: String?, modifierFlags: UIKeyModifierFlags, action: Selector?, propertyList: Any?
  /// How it would be offered.
  open var discoverabilityTitle: String?, wantsPriorityOverSystemBehavior = false

  /// Makes a command, which is never sent.
  public init(
    title: String = "", image: UIImage? = nil, action: Selector, input: String, modifierFlags: UIKeyModifierFlags = [],
    propertyList: Any? = nil, alternates: [Any] = [], discoverabilityTitle: String? = nil, attributes: Attributes = [],
    state: State = .off
  ) {
    self.input = input
    self.modifierFlags = modifierFlags
    self.action = action
    self.propertyList = propertyList
    self.discoverabilityTitle = discoverabilityTitle
    super.init(title: title, image: image)
  }

  /// The same.
  public convenience init(input: String, modifierFlags: UIKeyModifierFlags, action: Selector) {
    self.init(action: action, input: input, modifierFlags: modifierFlags)
  }
}

/// Inert: keys that would be held.
public struct UIKeyModifierFlags: OptionSet, Sendable {
  /// The keys' bits, which are Apple's.
  public let rawValue: Int
  /// Makes keys from their bits.
  public init(rawValue: Int) { self.rawValue = rawValue }
  /// One key.
  public static let alphaShift = Self(rawValue: 1 << 16), shift = Self(rawValue: 1 << 17),
    control = Self(rawValue: 1 << 18),
    alternate = Self(rawValue: 1 << 19), command = Self(rawValue: 1 << 20), numericPad = Self(rawValue: 1 << 21)
}
