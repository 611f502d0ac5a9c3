import FlipbookAnimation
import FlipbookGraphics
import FlipbookTypesetting
import FlipbookViews
import Foundation

/// The views that show a button's configuration.
@MainActor final class ConfiguredParts {
  private unowned let button: UIButton
  private let title: UILabel
  private let picture: UIImageView
  private let background = BackgroundView()
  private let spinner = UIActivityIndicatorView(style: .medium)
  let subtitle = UILabel()
  private var configuration = UIButton.Configuration.plain()

  init(in button: UIButton, title: UILabel, picture: UIImageView) {
    self.button = button
    self.title = title
    self.picture = picture
    button.insertSubview(background, at: 0)
    [picture, spinner, title, subtitle].forEach(button.addSubview)
    subtitle.numberOfLines = 0
  }

  func remove() { for view in [background, spinner, subtitle] { view.removeFromSuperview() } }

  func show(_ given: UIButton.Configuration) {
    configuration = given
    if let text = button.currentTitle, text != given.title { configuration.title = text }
    let colors = colors
    let isSmall = [.mini, .small].contains(given.buttonSize)
    let font = UIFont.preferredFont(
      forTextStyle: isSmall ? .subheadline : .body, compatibleWith: button.traitCollection)
    let smallFont = UIFont.preferredFont(forTextStyle: .footnote, compatibleWith: button.traitCollection)
    title.attributedText =
      button.currentAttributedTitle
      ?? Self.text(
        configuration.attributedTitle, font: font, color: button.ownTitleColor ?? colors.front,
        given.titleTextAttributesTransformer)
    subtitle.attributedText = Self.text(
      given.attributedSubtitle, font: smallFont, color: colors.front, given.subtitleTextAttributesTransformer)
    title.lineBreakMode = given.titleLineBreakMode
    title.numberOfLines = [.byWordWrapping, .byCharWrapping].contains(given.titleLineBreakMode) ? 0 : 1

    picture.preferredSymbolConfiguration =
      given.preferredSymbolConfigurationForImage
      ?? UIImage.SymbolConfiguration(pointSize: font.pointSize, scale: .large)
    picture.image = given.showsActivityIndicator ? nil : button.currentImage ?? given.image
    picture.tintColor = given.imageColorTransformer?(colors.front) ?? colors.front
    spinner.color = given.activityIndicatorColorTransformer?(colors.front) ?? colors.front
    if given.showsActivityIndicator { spinner.startAnimating() } else { spinner.stopAnimating() }

    if given.background.backgroundColor == .clear { configuration.background.backgroundColor = colors.back }
    let isPressed = button.isHighlighted && button.automaticallyUpdatesConfiguration
    for view in [background, picture, title, subtitle] { view.alpha = isPressed ? 0.75 : 1 }
  }

  private var colors: (front: UIColor, back: UIColor) {
    let followsState = button.automaticallyUpdatesConfiguration
    let style = configuration.style
    guard button.isEnabled || !followsState else {
      return (.tertiaryLabel, style == .plain ? .clear : .tertiarySystemFill)
    }
    let front: UIColor = configuration.baseForegroundColor ?? (style == .filled ? .white : button.tintColor)
    let base = configuration.baseBackgroundColor ?? button.tintColor ?? .systemBlue
    let showsSelection = button.isSelected && followsState && configuration.automaticallyUpdateForSelection
    switch style {
    case .filled: return (front, base)
    case .plain where !showsSelection: return (front, .clear)
    case .gray where !showsSelection: return (front, configuration.baseBackgroundColor ?? .secondarySystemFill)
    default: return (front, base.withAlphaComponent(0.18))
    }
  }

  private static func text(
    _ text: AttributedString?, font: UIFont, color: UIColor, _ transformer: UIConfigurationTextAttributesTransformer?
  ) -> NSAttributedString? {
    guard let text else { return nil }
    let whole = NSMutableAttributedString(string: "")
    for run in text.runs {
      let attributes = AttributeContainer([.font: font, .foregroundColor: color]).merging(run.attributes)
      whole.append(
        NSAttributedString(
          string: String(text[run.range].characters), attributes: (transformer?(attributes) ?? attributes).dictionary))
    }
    return whole
  }

  // MARK: Layout

  /// The axis along which the picture and the text follow each other.
  private var axis: Int { configuration.imagePlacement.isDisjoint(with: [.top, .bottom]) ? 0 : 1 }
  private var insets: UIEdgeInsets { UIEdgeInsets(configuration.contentInsets) }

  private struct Sizes {
    let picture: Vector, title: Vector, subtitle: Vector, text: Vector, whole: Vector
  }

  private func sizes(within width: Double) -> Sizes {
    let image = Vector(configuration.showsActivityIndicator ? spinner.intrinsicContentSize : picture.imageSize ?? .zero)
    let hasText = title.text?.isEmpty == false || subtitle.text?.isEmpty == false
    let gap = hasText && image != .zero ? configuration.imagePadding : 0
    let room = max(width - insets.left - insets.right - (axis == 0 ? image.x + gap : 0), 1)
    let lines = [title, subtitle].map { label -> Vector in
      guard label.text?.isEmpty == false else { return .zero }
      let size = label.sizeThatFits(CGSize(width: room, height: 0))
      return Vector(min(size.width, room), size.height)
    }
    let text = Vector(
      max(lines[0].x, lines[1].x), lines[0].y + lines[1].y + (lines.contains(.zero) ? 0 : configuration.titlePadding))
    var whole = pointwiseMax(image, text)
    whole[axis] = image[axis] + gap + text[axis]
    return Sizes(picture: image, title: lines[0], subtitle: lines[1], text: text, whole: whole)
  }

  func size(within width: Double) -> CGSize {
    (sizes(within: width).whole + Vector(insets.left + insets.right, insets.top + insets.bottom)).cgSize
  }

  func layOut() {
    configuration.background.cornerRadius = radius(forHeight: min(button.bounds.width, button.bounds.height))
    background.configuration = configuration.background
    background.fill(button.bounds)

    let sizes = sizes(within: button.bounds.width + 0.01)
    let room = Rect(button.bounds.inset(by: insets))
    let across: Double = [.left: 0, .leading: 0, .right: 1, .trailing: 1][button.contentHorizontalAlignment] ?? 0.5
    let down: Double = [.top: 0, .bottom: 1][button.contentVerticalAlignment] ?? 0.5
    let whole = room.part(of: sizes.whole, at: Vector(across, down))
    var (picturePlace, textPlace) = (Vector(repeating: 0.5), Vector(repeating: 0.5))
    picturePlace[axis] = configuration.imagePlacement.isDisjoint(with: [.trailing, .bottom]) ? 0 : 1
    textPlace[axis] = 1 - picturePlace[axis]
    for view in [picture, spinner] { view.place(in: whole.part(of: sizes.picture, at: picturePlace)) }

    let text = whole.part(of: sizes.text, at: textPlace)
    let side: Double = [.leading: 0, .center: 0.5, .trailing: 1][configuration.titleAlignment] ?? (axis == 0 ? 0 : 0.5)
    for label in [title, subtitle] { label.textAlignment = [0: .left, 1: .right][side] ?? .center }
    title.place(in: text.part(of: sizes.title, at: Vector(side, 0)))
    subtitle.place(in: text.part(of: sizes.subtitle, at: Vector(side, 1)))
  }

  private func radius(forHeight height: CGFloat) -> CGFloat {
    let own = button.configuration?.background.cornerRadius ?? 0
    switch configuration.cornerStyle {
    case .dynamic where own == UIButton.Configuration.usualRadius && configuration.buttonSize == .large:
      return height * 0.175
    case .fixed, .dynamic: return min(own, height / 2)
    case .small: return height * 0.125
    case .medium: return height * 0.175
    case .large: return height * 0.25
    case .capsule: return height / 2
    }
  }
}

extension Rect {
  /// A rectangle of `size`, which lies `share` of the way from this one's start to its end.
  package func part(of size: Vector, at share: Vector) -> Rect {
    Rect(origin: origin + (self.size - size) * share, size: size)
  }
}
