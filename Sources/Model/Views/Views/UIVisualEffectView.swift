import FlipbookAnimation
import FlipbookGraphics
import FlipbookRenderTree
import Foundation

/// What a ``UIVisualEffectView`` does to its backdrop.
open class UIVisualEffect: NSObject {
  /// The filters, which are the same three for every effect so that any two can be blended.
  package func filters(in appearance: Appearance) -> [Record] { [] }
}

/// Frosted glass.
open class UIBlurEffect: UIVisualEffect {
  /// The kinds of glass. Those with neither `light` nor `dark` in their names follow the stage's appearance.
  public enum Style: Int, CaseIterable, Sendable {
    case extraLight, light, dark
    case regular = 4
    case prominent
    case systemUltraThinMaterial, systemThinMaterial, systemMaterial, systemThickMaterial, systemChromeMaterial
    case systemUltraThinMaterialLight, systemThinMaterialLight, systemMaterialLight, systemThickMaterialLight
    case systemChromeMaterialLight
    case systemUltraThinMaterialDark, systemThinMaterialDark, systemMaterialDark, systemThickMaterialDark
    case systemChromeMaterialDark
  }

  package let style: Style

  /// Makes an effect of this style.
  public init(style: Style) { self.style = style }

  /// Makes the regular effect.
  public override convenience init() { self.init(style: .regular) }

  package override func filters(in appearance: Appearance) -> [Record] {
    let glass = Glass(style, isDark: appearance == .dark)
    var blur = Record(.filter(.gaussianBlur))
    var saturation = Record(.filter(.colorSaturate))
    var material = Record(.filter(.material))
    blur["inputRadius"] = .number(glass.radius)
    saturation["inputAmount"] = .number(glass.saturation)
    material["inputAmount"] = .number(glass.saturationUnderOverlay)
    material["inputMidtones"] = .number(glass.midtones)
    material["inputColor"] = .color(Color(glass.gray, glass.gray, glass.gray, glass.alpha))
    return [blur, saturation, material]
  }
}

/// A style's numbers.
private struct Glass {
  var radius: Double
  /// This one is clipped to the range of colours before the overlay, and the other only after it.
  var saturation = 1.8
  var saturationUnderOverlay = 1.0
  var midtones = 0.0
  /// The overlay.
  var gray: Double
  var alpha: Double

  /// From ultra thin to chrome: the radius, and the levels that iOS shows over white and over black.
  private static let materials: [(radius: Double, light: (Double, Double), dark: (Double, Double))] = [
    (22.5, (245, 88), (177, 31)), (30, (245, 142), (125, 31)), (30, (245, 197), (83, 31)), (45, (245, 232), (37, 31)),
    (22.5, (247, 178), (87, 18)),
  ]

  init(_ style: UIBlurEffect.Style, isDark: Bool) {
    switch style {
    case .dark,
      .regular where isDark,
      .prominent where isDark:
      radius = 20
      gray = 0.11
      alpha = 0.73
    case .light, .regular: (radius, gray, alpha) = (30, 1, 0.3)
    case .extraLight, .prominent: (radius, gray, alpha) = (20, 0.97, 0.8)
    default:
      let (variant, index) = (style.rawValue - UIBlurEffect.Style.systemUltraThinMaterial.rawValue)
        .quotientAndRemainder(dividingBy: 5)
      let isDark = variant == 0 ? isDark : variant == 2
      let (overWhite, overBlack) = isDark ? Self.materials[index].dark : Self.materials[index].light
      radius = Self.materials[index].radius
      alpha = 1 - (overWhite - overBlack) / 255
      gray = overBlack / 255 / alpha
      // iOS's light material has been recorded over one colour, and these two are what that shows. The others take
      // them too, as far as thin glass does not get garish by it.
      saturation = 1
      saturationUnderOverlay = min(2.04, 0.6 / (1 - alpha))
      midtones = isDark ? 0 : min(0.65, 0.122 / (1 - alpha))
    }
  }
}

/// Shows what lies under it through an effect. A change of the effect animates inside a block.
open class UIVisualEffectView: UIView {
  private lazy var content: UIView = {
    let view = UIView(frame: bounds)
    view.autoresizingMask = [.flexibleWidth, .flexibleHeight]
    insertSubview(view, at: 0)
    return view
  }()

  /// The view to put subviews in. It fills this one.
  open var contentView: UIView { content }

  /// With `nil` the backdrop shows as it is.
  open var effect: UIVisualEffect? { didSet { applyEffect() } }

  /// Makes a view with this effect and no size.
  public init(effect: UIVisualEffect?) {
    self.effect = effect
    super.init(frame: .zero)
    layer.governingTimeline.withoutActions { applyEffect() }
  }

  /// Makes a view with this frame and no effect.
  public override init(frame: CGRect) { super.init(frame: frame) }

  /// There are no archives to decode, so this fails.
  public required init?(coder: NSCoder) { nil }

  /// Warns of an effect that is not drawn.
  open override func didMoveToWindow() { layer.governingTimeline.withoutActions { applyEffect() } }

  private func applyEffect() {
    if effect is UIVibrancyEffect, window != nil {
      layer.warn("vibrancy is not drawn, so the contents of its view keep their own colours")
    }
    let filters = effect?.filters(in: traits.appearance) ?? []
    layer.change(.backgroundFilters, to: filters.isEmpty ? .none : .records(filters))
  }
}

extension UIVisualEffectView: AppearanceFollowing {
  package func showAppearance() { applyEffect() }
}

/// Stands for the effect that blends a view's contents with the blur behind them. They are drawn plainly, with a warning.
open class UIVibrancyEffect: UIVisualEffect {
  /// Makes the effect for a blur.
  public init(blurEffect: UIBlurEffect, style: UIVibrancyEffectStyle = .label) {}
}

/// Inert: what a vibrant view holds.
public enum UIVibrancyEffectStyle: Int, Sendable {
  case label, secondaryLabel, tertiaryLabel, quaternaryLabel, fill, secondaryFill, tertiaryFill, separator
}
