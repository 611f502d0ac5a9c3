extension NSAttributedString.Key {
  /// The attributes that a string can be drawn with: a `UIFont`, by default of 12 points, and a `UIColor`.
  public static let font = Self("NSFont"), foregroundColor = Self("NSColor")
}

/// A `String` or an `NSString`, which can measure and draw itself.
public protocol DrawableText: CustomStringConvertible {}

extension String: DrawableText {}
extension NSString: DrawableText {}

extension DrawableText {
  /// The size of the text with no limit on its width.
  public func size(withAttributes attributes: [NSAttributedString.Key: Any]? = nil) -> CGSize {
    shaped(attributes, in: nil)?.size.cgSize ?? .zero
  }

  /// Draws the text in the current context, with its top left at `point`.
  public func draw(at point: CGPoint, withAttributes attributes: [NSAttributedString.Key: Any]? = nil) {
    draw(attributes, at: point, in: nil)
  }

  /// Draws the text in the current context, wrapped to `rect`.
  public func draw(in rect: CGRect, withAttributes attributes: [NSAttributedString.Key: Any]? = nil) {
    draw(attributes, at: rect.origin, in: rect.size)
  }

  private func draw(_ attributes: [NSAttributedString.Key: Any]?, at point: CGPoint, in size: CGSize?) {
    guard let shaped = shaped(attributes, in: size) else { return }
    let color = attributes?[.foregroundColor] as? UIColor ?? .black
    UIGraphicsGetCurrentContext()?.draw(shaped, at: Vector(point), color: color.cgColor.color)
  }

  private func shaped(_ attributes: [NSAttributedString.Key: Any]?, in size: CGSize?) -> TextLayout.Shaped? {
    for key in (attributes ?? [:]).keys where key != .font && key != .foregroundColor {
      Timeline.current.warn("text is drawn without its attribute '\(key.rawValue)'")
    }
    var layout = TextLayout(text: description, font: attributes?[.font] as? UIFont ?? .systemFont(ofSize: 12))
    (layout.width, layout.height) = (size?.width.native, size?.height.native)
    return layout.shaped(for: Timeline.current.root ?? CALayer())
  }
}
