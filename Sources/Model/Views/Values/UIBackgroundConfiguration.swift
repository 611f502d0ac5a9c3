import FlipbookAnimation
import FlipbookGraphics
import FlipbookRenderTree
import Foundation

/// Makes one colour from another.
public struct UIConfigurationColorTransformer {
  /// The function.
  public let transform: (UIColor) -> UIColor
  /// Makes a transformer.
  public init(_ transform: @escaping (UIColor) -> UIColor) { self.transform = transform }
  /// Applies it.
  public func callAsFunction(_ input: UIColor) -> UIColor { transform(input) }
  /// Takes the hue away.
  public static var grayscale: Self { Self(\.dimmed) }
  /// Leaves the colour as it is.
  public static var preferredTint: Self { Self { $0 } }
}

/// What lies behind the contents of a cell or a button.
public struct UIBackgroundConfiguration {
  /// The fill. With `nil` it is the view's tint.
  public var backgroundColor: UIColor? = .clear
  /// Changes the fill.
  public var backgroundColorTransformer: UIConfigurationColorTransformer?
  /// The radius of the corners.
  public var cornerRadius: CGFloat = 0
  /// How far inside the view it lies.
  public var backgroundInsets = NSDirectionalEdgeInsets.zero
  /// The line round it.
  public var strokeColor: UIColor?, strokeWidth: CGFloat = 0
  /// What lies over the fill.
  public var visualEffect: UIVisualEffect?, image: UIImage?, customView: UIView?
  /// How the image is placed.
  public var imageContentMode = UIView.ContentMode.scaleToFill
  /// The fill of a row at rest, for as long as the colour is the system's.
  package var rowColor: UIColor?

  /// Nothing.
  public static func clear() -> Self { Self() }
  /// That of a row in a plain list.
  public static func listPlainCell() -> Self { row(.systemBackground) }
  /// That of a row in a grouped list.
  public static func listGroupedCell() -> Self { row(.secondarySystemGroupedBackground) }
  /// The same.
  public static func listCell() -> Self { listGroupedCell() }
  /// The same, as on a phone.
  public static func listSidebarCell() -> Self { listGroupedCell() }
  /// That of a plain list's header or footer.
  public static func listPlainHeaderFooter() -> Self { Self(backgroundColor: .systemBackground) }
  /// That of a grouped list's header or footer.
  public static func listGroupedHeaderFooter() -> Self { clear() }

  private static func row(_ color: UIColor) -> Self { Self(backgroundColor: color, rowColor: color) }

  /// The fill, in a view with this tint.
  public func resolvedBackgroundColor(for tintColor: UIColor) -> UIColor {
    let color = backgroundColor ?? tintColor
    return backgroundColorTransformer?(color) ?? color
  }
}

/// Shows a ``UIBackgroundConfiguration``.
package final class BackgroundView: UIView, AppearanceFollowing {
  private var overlays: [UIView] = []
  package var configuration = UIBackgroundConfiguration.clear() { didSet { show(after: oldValue) } }

  package func fill(_ area: CGRect) { frame = area.inset(by: UIEdgeInsets(configuration.backgroundInsets)) }
  package override func hitTest(_ point: CGPoint, with event: UIEvent?) -> UIView? { nil }
  package override func tintColorDidChange() { showAppearance() }

  package func showAppearance() {
    backgroundColor = configuration.resolvedBackgroundColor(for: tintColor)
    layer.borderWidth = configuration.strokeWidth
    layer.borderColor = resolve(configuration.strokeColor ?? tintColor)
  }

  private func show(after old: UIBackgroundConfiguration) {
    showAppearance()
    layer.cornerRadius = configuration.cornerRadius
    layer.cornerCurve = .continuous
    guard
      old.visualEffect !== configuration.visualEffect || old.image !== configuration.image
        || old.customView !== configuration.customView
    else { return }
    let picture = configuration.image.map(UIImageView.init(image:))
    picture?.contentMode = configuration.imageContentMode
    for view in overlays { view.removeFromSuperview() }
    overlays = [configuration.visualEffect.map(UIVisualEffectView.init(effect:)), picture, configuration.customView]
      .compactMap(\.self)
    clipsToBounds = !overlays.isEmpty
    for view in overlays {
      view.frame = bounds
      view.autoresizingMask = [.flexibleWidth, .flexibleHeight]
      addSubview(view)
    }
  }
}
