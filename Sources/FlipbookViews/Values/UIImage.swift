/// A picture with a scale. The initialisers that read files come with the `Flipbook` module.
public final class UIImage: NSObject, Sendable, ValueConvertible {
  /// Whether an image view shows the image's own colours, or its shape in the tint colour.
  public enum RenderingMode: Sendable { case automatic, alwaysOriginal, alwaysTemplate }

  /// The pixels.
  public let cgImage: CGImage?
  /// Pixels to a point.
  public let scale: CGFloat
  /// How an image view shows the image.
  public let renderingMode: RenderingMode

  /// Makes an image of `scale` pixels to a point.
  public convenience init(cgImage: CGImage, scale: CGFloat = 1) { self.init(cgImage, scale: scale, mode: .automatic) }

  /// Makes an image with no pixels.
  public override convenience init() { self.init(nil, scale: 1, mode: .automatic) }

  private init(_ image: CGImage?, scale: CGFloat, mode: RenderingMode) {
    (cgImage, self.scale, renderingMode) = (image, scale > 0 ? scale : 1, mode)
  }

  /// The size in points.
  public var size: CGSize { ((cgImage?.size ?? .zero) / scale.native).cgSize }

  package var asValue: Value { cgImage.map(Value.image) ?? .none }

  /// The same picture, shown another way.
  public func withRenderingMode(_ mode: RenderingMode) -> UIImage { UIImage(cgImage, scale: scale, mode: mode) }

  /// The picture's shape, filled with `color`.
  public func withTintColor(_ color: UIColor) -> UIImage {
    let ink = Pixel(color.cgColor.color)
    let tinted = cgImage.map { image in
      let bitmap = Bitmap(width: image.width, height: image.height) { pixels in
        pixels.copy(from: image.bitmap.pixels)
        pixels.update { ink.multiplied(by: Pixel(bits: ($0 >> 24) * 0x0101_0101)).bits }
      }
      return CGImage(bitmap, origin: CGImage.Origin(path: image.origin.path))
    }
    return UIImage(tinted, scale: scale, mode: .alwaysOriginal)
  }

  /// Draws the image upright in the current context, scaled to `rect`.
  public func draw(in rect: CGRect) { draw(in: rect) { _ in } }

  /// The same, with a blend mode and an opacity of its own.
  public func draw(in rect: CGRect, blendMode: CGBlendMode, alpha: CGFloat) {
    draw(in: rect) {
      $0.setBlendMode(blendMode)
      $0.setAlpha(alpha)
    }
  }

  /// Draws the image in the current context at its own size.
  public func draw(at point: CGPoint) { draw(in: CGRect(origin: point, size: size)) }

  /// The same, with a blend mode and an opacity of its own.
  public func draw(at point: CGPoint, blendMode: CGBlendMode, alpha: CGFloat) {
    draw(in: CGRect(origin: point, size: size), blendMode: blendMode, alpha: alpha)
  }

  private func draw(in rect: CGRect, after prepare: (CGContext) -> Void) {
    guard let context = UIGraphicsGetCurrentContext(), let cgImage else { return }
    context.saveGState()
    prepare(context)
    context.concatenate(CGAffineTransform(1, 0, 0, -1, 0, 2 * rect.midY))
    context.draw(cgImage, in: rect)
    context.restoreGState()
  }
}
