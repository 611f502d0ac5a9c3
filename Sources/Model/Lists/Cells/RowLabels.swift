import FlipbookAnimation
import FlipbookControls
import FlipbookGraphics
import FlipbookTypesetting
import FlipbookViews
import Foundation

/// The picture and the two labels of a row, whether a configuration fills them or the user does.
@MainActor final class RowLabels {
  let picture = UIImageView()
  let title = UILabel()
  let detail = UILabel()
  private var look = UIListContentConfiguration.cell()

  var views: [UIView] { [picture, title, detail] }

  /// Takes the fonts, the colours and the arrangement.
  func take(_ configuration: UIListContentConfiguration) {
    look = configuration
    for (label, properties) in [(title, look.textProperties), (detail, look.secondaryTextProperties)] {
      label.adjustsFontForContentSizeCategory = properties.adjustsFontForContentSizeCategory
      label.font = properties.font
      label.textColor = properties.colorTransformer?(properties.color) ?? properties.color
      label.textAlignment = properties.alignment == .center ? .center : .natural
      // The text is not stretched while the row's signs slide in.
      label.contentMode = properties.alignment == .center ? .center : .left
      label.numberOfLines = properties.numberOfLines
      label.lineBreakMode = properties.lineBreakMode
    }
    picture.tintColor = look.imageProperties.tintColor
    picture.preferredSymbolConfiguration = look.imageProperties.preferredSymbolConfiguration
    picture.layer.cornerRadius = look.imageProperties.cornerRadius
    picture.clipsToBounds = look.imageProperties.cornerRadius > 0
  }

  func showContents() {
    picture.image = look.image
    title.attributedText =
      look.attributedText ?? look.text.map { NSAttributedString(string: look.textProperties.transform.apply(to: $0)) }
    detail.attributedText =
      look.secondaryAttributedText
      ?? look.secondaryText.map { NSAttributedString(string: look.secondaryTextProperties.transform.apply(to: $0)) }
  }

  /// Where the texts begin, in their superview.
  func textStart(in view: UIView) -> CGFloat {
    view.layoutMargins.left + (pictureRoom.x > 0 ? pictureRoom.x + look.imageToTextPadding : 0)
  }

  private var pictureSize: Vector {
    let (size, limit) = (Vector(picture.imageSize ?? .zero), Vector(look.imageProperties.maximumSize))
    return size * (0..<2).reduce(1) { limit[$1] > 0 && size[$1] > 0 ? min($0, limit[$1] / size[$1]) : $0 }
  }

  /// Symbols of any width line their texts up.
  private var pictureRoom: Vector {
    guard let image = picture.image else { return .zero }
    let reserved = Vector(look.imageProperties.reservedLayoutSize)
    return (image.isSymbolImage ? Vector(24, pictureSize.y) : pictureSize).replacing(
      with: reserved, where: reserved .> 0)
  }

  private func textSizes(at width: CGFloat, in view: UIView) -> (title: Vector, detail: Vector, room: Double) {
    func size(of label: UILabel, in room: Double) -> Vector {
      guard label.text?.isEmpty == false else { return .zero }
      let size = label.sizeThatFits(CGSize(width: max(room, 1), height: 0))
      return Vector(min(size.width, max(room, 0)), size.height)
    }
    let room: Double = max(width - textStart(in: view) - view.layoutMargins.right, 0)
    guard look.prefersSideBySideTextAndSecondaryText else {
      return (size(of: title, in: room), size(of: detail, in: room), room)
    }
    let first = size(of: title, in: room - min(size(of: detail, in: room).x, room / 3))
    return (first, size(of: detail, in: room - first.x - look.textToSecondaryTextHorizontalPadding), room)
  }

  private func textHeight(_ title: Vector, _ detail: Vector) -> Double {
    let gap: Double = title.y > 0 && detail.y > 0 ? look.textToSecondaryTextVerticalPadding : 0
    return look.prefersSideBySideTextAndSecondaryText ? max(title.y, detail.y) : title.y + gap + detail.y
  }

  func height(at width: CGFloat, in view: UIView) -> CGFloat {
    let sizes = textSizes(at: width, in: view)
    let margins = look.directionalLayoutMargins
    return max(
      textHeight(sizes.title, sizes.detail) + margins.top + margins.bottom, pictureRoom.y + 12, look.leastHeight
    ).rounded(.up)
  }

  func layOut(in view: UIView) {
    let sizes = textSizes(at: view.bounds.width, in: view)
    let margins = look.directionalLayoutMargins
    let row = Rect(view.bounds.offsetBy(dx: 0, dy: (margins.top - margins.bottom) / 2))
    let pictureArea = row.moved(by: Vector(view.layoutMargins.left, 0)).part(of: pictureRoom, at: [0, 0.5])
    picture.place(in: pictureArea.part(of: pictureSize, at: [0.5, 0.5]))

    // A header's text keeps to its rows, however high the header is.
    let height = textHeight(sizes.title, sizes.detail)
    var text = row.moved(by: Vector(textStart(in: view), 0)).part(of: Vector(sizes.room, height), at: [0, 0.5])
    if margins.top > margins.bottom + 4 { text.origin.y = view.bounds.height - margins.bottom - height }
    text.origin.y = (text.origin.y * view.traits.scale).rounded() / view.traits.scale
    let isSideBySide = look.prefersSideBySideTextAndSecondaryText
    title.place(
      in: isSideBySide
        ? text.part(of: sizes.title, at: [0, 0.5]) : text.part(of: Vector(sizes.room, sizes.title.y), at: .zero))
    detail.place(
      in: isSideBySide
        ? text.part(of: sizes.detail, at: [1, 0.5]) : text.part(of: Vector(sizes.room, sizes.detail.y), at: [0, 1]))
  }
}
