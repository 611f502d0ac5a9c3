import FlipbookAnimation
import FlipbookControls
import FlipbookViews
import FlipbookWidgets
import Foundation

/// What the system's bars share. Use one of those.
@_documentation(visibility: internal) open class BarView: UIView {
  private let backgrounds = [BarBackground(), BarBackground()]
  /// How far contents lie under the bar, from 0 to 1.
  var coverage: CGFloat = 1 { didSet { if coverage != oldValue { setNeedsLayout() } } }

  /// The colour of the background, in place of the standard appearance's glass.
  open var barTintColor: UIColor? { didSet { setNeedsLayout() } }
  /// Whether contents reach under the bar.
  open var isTranslucent = true { didSet { superview?.setNeedsLayout() } }
  /// Whether the bar is dark in any appearance.
  open var barStyle = UIBarStyle.default {
    didSet { overrideUserInterfaceStyle = barStyle == .black ? .dark : .unspecified }
  }
  /// The line along its edge. An empty picture takes the line away.
  open var shadowImage: UIImage? { didSet { setNeedsLayout() } }
  var ownBackgroundImage: UIImage? { didSet { setNeedsLayout() } }

  /// Makes an empty bar.
  public override init(frame: CGRect) {
    super.init(frame: frame)
    backgrounds.forEach(addSubview)
    AppearanceModels.model(for: self).map(take)
  }

  /// There are no archives to decode, so this fails.
  public required init?(coder: NSCoder) { nil }

  /// The bar from which those that are made afterwards on the current stage take their looks.
  public static func appearance() -> Self { AppearanceModels.model(of: Self.self) }

  func take(_ model: BarView) {
    if model.tintColor != .systemBlue { tintColor = model.tintColor }
    backgroundColor = model.backgroundColor
    barTintColor = model.barTintColor
    isTranslucent = model.isTranslucent
    barStyle = model.barStyle
    shadowImage = model.shadowImage
    ownBackgroundImage = model.ownBackgroundImage
    isHidden = model.isHidden
  }

  /// With no appearance for the edge, the bar is clear there. The background reaches on to the screen's edge.
  func showBackground(_ standard: UIBarAppearance, atEdge edge: UIBarAppearance?, isAtTop: Bool) {
    let beyond = superview?.safeAreaInsets ?? .zero
    let area = bounds.inset(
      by: UIEdgeInsets(top: isAtTop && frame.minY <= beyond.top ? -beyond.top : 0, left: 0, bottom: 0, right: 0))
    backgrounds[0].show(edge, in: area, hasLineBelow: isAtTop)
    backgrounds[0].alpha = coverage < 1 ? 1 : 0
    backgrounds[1].show(adjusted(standard), in: area, hasLineBelow: isAtTop)
    backgrounds[1].alpha = coverage
  }

  /// With what the older properties say.
  private func adjusted(_ standard: UIBarAppearance) -> UIBarAppearance {
    guard barTintColor != nil || ownBackgroundImage != nil || shadowImage != nil || !isTranslucent else {
      return standard
    }
    let look = UIBarAppearance()
    look.backgroundEffect = ownBackgroundImage == nil && barTintColor == nil ? standard.backgroundEffect : nil
    look.backgroundColor =
      ownBackgroundImage == nil
      ? barTintColor ?? standard.backgroundColor ?? (isTranslucent ? nil : .systemBackground) : nil
    look.backgroundImage = ownBackgroundImage ?? standard.backgroundImage
    look.shadowColor = standard.shadowColor
    look.shadowImage = shadowImage ?? standard.shadowImage
    return look
  }
}

private final class BarBackground: UIVisualEffectView {
  private let fill = UIImageView()
  private let line = UIImageView()

  func show(_ look: UIBarAppearance?, in area: CGRect, hasLineBelow: Bool) {
    if fill.superview == nil { [fill, line].forEach(addSubview) }
    isUserInteractionEnabled = false
    frame = area
    if effect !== look?.backgroundEffect { effect = look?.backgroundEffect }
    fill.frame = bounds
    fill.backgroundColor = look?.backgroundColor
    fill.image = look?.backgroundImage
    line.frame = CGRect(x: 0, y: hasLineBelow ? area.height : -hairline, width: area.width, height: hairline)
    line.backgroundColor = look?.shadowImage == nil ? look?.shadowColor : nil
    line.image = look?.shadowImage
  }
}
