import FlipbookRuntime
import Foundation

/// Inert: what assistive technology would take a view for.
public struct UIAccessibilityTraits: OptionSet, Sendable {
  /// The traits' bits.
  public let rawValue: UInt64
  /// Makes traits from their bits.
  public init(rawValue: UInt64) { self.rawValue = rawValue }

  /// What the view is.
  public static let none = Self([]), button = bit(0), link = bit(1), image = bit(2), staticText = bit(6),
    header = bit(16), adjustable = bit(12), searchField = bit(10), summaryElement = bit(7), tabBar = bit(15),
    toggleButton = bit(53)
  /// How it behaves.
  public static let selected = bit(3), playsSound = bit(4), notEnabled = bit(8), updatesFrequently = bit(9),
    startsMediaSession = bit(11), allowsDirectInteraction = bit(13), causesPageTurn = bit(14)

  private static func bit(_ place: UInt64) -> Self { Self(rawValue: 1 << place) }
}

/// Inert: something that assistive technology would offer to do.
@preconcurrency @MainActor open class UIAccessibilityCustomAction: NSObject {
  /// What it is called.
  open var name: String

  /// Makes an action, which is never sent.
  public init(name: String, target: Any?, selector: Selector) { self.name = name }

  /// Makes an action, which is never run.
  public init(name: String, image: UIImage? = nil, actionHandler: @escaping (UIAccessibilityCustomAction) -> Bool) {
    self.name = name
  }
}

/// Inert: something that assistive technology would find in a view.
open class UIAccessibilityElement: UIResponder {
  /// What holds it.
  open weak var accessibilityContainer: AnyObject?
  /// Where it lies in that.
  open var accessibilityFrameInContainerSpace = CGRect.null

  /// Makes an element.
  public init(accessibilityContainer container: Any) { accessibilityContainer = container as AnyObject }
}
