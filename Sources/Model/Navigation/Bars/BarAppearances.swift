import FlipbookAnimation
import FlipbookControls
import FlipbookViews
import FlipbookWidgets
import Foundation

/// Whether a bar is light or dark, whatever the appearance is.
public enum UIBarStyle: Int, Sendable { case `default`, black }
/// Inert: a stage is never on its side.
public enum UIBarMetrics: Int, Sendable { case `default`, compact }

/// What lies behind a bar's items.
@preconcurrency @MainActor open class UIBarAppearance: NSObject {
  /// From back to front.
  open var backgroundEffect: UIBlurEffect?, backgroundColor: UIColor?, backgroundImage: UIImage?
  /// The line along its edge.
  open var shadowColor: UIColor?, shadowImage: UIImage?

  /// Makes the default appearance.
  public override required init() {
    super.init()
    configureWithDefaultBackground()
  }

  /// Frosted glass, with a line.
  open func configureWithDefaultBackground() { configure(UIBlurEffect(style: .systemChromeMaterial), nil, line: true) }
  /// The system's background, with a line.
  open func configureWithOpaqueBackground() { configure(nil, .systemBackground, line: true) }
  /// Nothing.
  open func configureWithTransparentBackground() { configure(nil, nil, line: false) }

  private func configure(_ effect: UIBlurEffect?, _ color: UIColor?, line: Bool) {
    backgroundEffect = effect
    backgroundColor = color
    backgroundImage = nil
    shadowColor = line ? UIColor(light: UIColor(white: 0, alpha: 0.3), dark: UIColor(white: 1, alpha: 0.15)) : nil
    shadowImage = nil
  }
}

/// How a navigation bar looks.
open class UINavigationBarAppearance: UIBarAppearance {
  /// The fonts and the colours of the title.
  open var titleTextAttributes: [NSAttributedString.Key: Any] = [:],
    largeTitleTextAttributes: [NSAttributedString.Key: Any] = [:]
  /// A picture in place of the back button's chevron.
  open private(set) var backIndicatorImage: UIImage?
  /// Sets that. The mask is not used.
  open func setBackIndicatorImage(_ backIndicatorImage: UIImage?, transitionMaskImage: UIImage?) {
    self.backIndicatorImage = backIndicatorImage
  }
}

/// How a toolbar looks.
open class UIToolbarAppearance: UIBarAppearance {}

/// How a tab looks in one state.
@preconcurrency @MainActor open class UITabBarItemStateAppearance: NSObject {
  /// The colours of the picture, and of the badge.
  open var iconColor: UIColor?, badgeBackgroundColor: UIColor?
  /// The title's font and colour.
  open var titleTextAttributes: [NSAttributedString.Key: Any] = [:]
}

/// How a tab looks.
@preconcurrency @MainActor open class UITabBarItemAppearance: NSObject {
  /// In each state.
  public let normal = UITabBarItemStateAppearance(), selected = UITabBarItemStateAppearance(),
    disabled = UITabBarItemStateAppearance(), focused = UITabBarItemStateAppearance()
}

/// How a tab bar looks.
open class UITabBarAppearance: UIBarAppearance {
  /// How its tabs do.
  open var stackedLayoutAppearance = UITabBarItemAppearance()
  /// Inert: a title always lies below its picture.
  open var inlineLayoutAppearance = UITabBarItemAppearance(), compactInlineLayoutAppearance = UITabBarItemAppearance()
}
