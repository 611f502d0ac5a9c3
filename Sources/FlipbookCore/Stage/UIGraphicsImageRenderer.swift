/// Makes images by drawing in a context.
public struct UIGraphicsImageRenderer {
  /// What a renderer's drawing is given.
  public struct Context {
    /// The context, which is also the current one.
    public let cgContext: CGContext

    /// Fills a rectangle with the fill colour.
    public func fill(_ rect: CGRect) { cgContext.fill(rect) }

    /// The same, with a blend mode of its own.
    public func fill(_ rect: CGRect, blendMode: CGBlendMode) { cgContext.fill(rect, blendMode: blendMode) }
  }

  private let bounds: CGRect
  private let scale: Double

  /// Makes a renderer of `bounds`, by default at the current stage's scale.
  public init(bounds: CGRect, scale: CGFloat? = nil) {
    (self.bounds, self.scale) = (bounds, scale?.native ?? Timeline.current.scale)
  }

  /// Makes a renderer of `size`, by default at the current stage's scale.
  public init(size: CGSize, scale: CGFloat? = nil) {
    self.init(bounds: CGRect(origin: .zero, size: size), scale: scale)
  }

  /// The image that `actions` draws. A size that no image can have gives one clear pixel, and a warning.
  public func image(actions: (Context) -> Void) -> UIImage {
    let context = CGContext(bounds: bounds)
    context.imageSettings = (scale, .clear)
    UIGraphicsPushContext(context)
    actions(Context(cgContext: context))
    UIGraphicsPopContext()
    Timeline.current.useCorrections(of: context)
    return UIImage(context.finish(), scale: scale)
  }
}

extension UIImage {
  package convenience init(_ drawing: Drawing, scale: Double, background: Pixel = .clear) {
    var canvas = Canvas(width: 1, height: 1, background: background)
    do {
      canvas = try Canvas(drawing, scale: scale, background: background)
    } catch {
      Timeline.current.warn(error.description)
    }
    self.init(cgImage: canvas.image(noting: Timeline.current.use), scale: scale)
  }
}
