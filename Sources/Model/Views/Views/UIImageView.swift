import FlipbookAnimation
import FlipbookRenderTree
import Foundation

/// Shows an image, or steps through several.
open class UIImageView: UIView {
  private static let animationKey = "contents"

  /// What shows while the view is not animating.
  open var image: UIImage? { didSet { showImage() } }

  /// What shows in its place while the view is highlighted.
  open var highlightedImage: UIImage? { didSet { showImage() } }

  /// Whether ``highlightedImage`` shows.
  open var isHighlighted = false { didSet { showImage() } }

  /// The size, weight and scale of a symbol, where its own configuration leaves them open.
  open var preferredSymbolConfiguration: UIImage.SymbolConfiguration? {
    didSet {
      if preferredSymbolConfiguration != oldValue { showAppearance() }
    }
  }

  /// The size of the image, as it is configured here.
  package var imageSize: CGSize? { image?.preferring(preferredSymbolConfiguration).size }

  /// Inert: an image keeps its size at any size of text.
  open var adjustsImageSizeForAccessibilityContentSizeCategory = false
  private var playsAnimatedImage = false
  private var hasCaps = false
  /// The size that an image which repeats was last made to fill.
  private var tiledSize: CGSize?

  /// The images that ``startAnimating()`` steps through.
  open var animationImages: [UIImage]? {
    didSet {
      if isAnimating { startAnimating() }
    }
  }

  /// The time for one pass through the images. 0 means a thirtieth of a second for each.
  open var animationDuration: TimeInterval = 0

  /// How many passes there are. 0 means for ever.
  open var animationRepeatCount = 0

  /// Makes a view of the image's size.
  public init(image: UIImage?) {
    self.image = image
    super.init(frame: CGRect(origin: .zero, size: image?.size ?? .zero))
    isUserInteractionEnabled = false
    showImage()
  }

  /// Makes a view of the first image's size.
  public convenience init(image: UIImage?, highlightedImage: UIImage?) {
    self.init(image: image)
    self.highlightedImage = highlightedImage
  }

  /// Makes an empty view with this frame.
  public override init(frame: CGRect) {
    super.init(frame: frame)
    isUserInteractionEnabled = false
  }

  /// There are no archives to decode, so this fails.
  public required init?(coder: NSCoder) { nil }

  /// Whether the view is stepping through its images.
  open var isAnimating: Bool { layer.animation(forKey: Self.animationKey) is CAKeyframeAnimation }

  /// Starts stepping through ``animationImages`` from the first.
  open func startAnimating() {
    let duration = animationImages == nil ? image?.duration ?? 0 : animationDuration
    withOwnTraits { play(animationImages ?? image?.images ?? [], duration: duration) }
  }

  private func play(_ images: [UIImage], duration: TimeInterval) {
    guard let first = images.first else { return stopAnimating() }
    let animation = CAKeyframeAnimation(keyPath: "contents")
    // One value alone would do nothing.
    animation.values = (images.count == 1 ? [first, first] : images).map(shown)
    animation.calculationMode = .discrete
    animation.duration = duration > 0 ? duration : Double(images.count) / 30
    animation.repeatCount = animationRepeatCount > 0 ? Float(animationRepeatCount) : .infinity
    animation.timingFunction = CAMediaTimingFunction(name: .linear)
    animation.settings.keepsCurve = true
    if image == nil { layer.contentsScale = first.scale }
    layer.add(animation, forKey: Self.animationKey)
  }

  /// Goes back to showing ``image``.
  open func stopAnimating() { layer.removeAnimation(forKey: Self.animationKey) }

  /// The image's size.
  open override var intrinsicContentSize: CGSize { imageSize ?? super.intrinsicContentSize }

  /// The image's size.
  open override func sizeThatFits(_ size: CGSize) -> CGSize { imageSize ?? bounds.size }

  /// Those of the image.
  open override var alignmentRectInsets: UIEdgeInsets { image?.alignmentRectInsets ?? .zero }

  /// Also repeats a resizable image over the new bounds.
  open override func layoutSublayers(of layer: CALayer) {
    super.layoutSublayers(of: layer)
    if let tiledSize, tiledSize != bounds.size { showImage() }
  }

  /// Tints a template image again.
  open override func tintColorDidChange() {
    if image?.isTemplate == true || highlightedImage?.isSymbolImage == true { showImage() }
  }

  private func shown(_ image: UIImage) -> UIImage {
    let image = image.preferring(preferredSymbolConfiguration)
    return image.isTemplate ? image.withTintColor(UIColor(cgColor: resolve(tintColor))) : image
  }

  private func showImage() { withOwnTraits(showImageInCurrentTraits) }

  private func showImageInCurrentTraits() {
    let given = isHighlighted ? highlightedImage ?? image : image
    tiledSize = given?.resizingMode == .tile && contentMode == .scaleToFill ? bounds.size : nil
    let image = tiledSize.flatMap { given?.tiled(to: $0) } ?? given
    if let image { layer.contentsScale = image.scale }
    layer.contents = image.map(shown)
    if hasCaps || image?.contentsCenter != nil {
      layer.contentsCenter = image?.contentsCenter ?? CGRect(x: 0, y: 0, width: 1, height: 1)
    }
    hasCaps = image?.contentsCenter != nil
    if playsAnimatedImage || image?.images != nil { play(image?.images ?? [], duration: image?.duration ?? 0) }
    playsAnimatedImage = image?.images != nil
    invalidateIntrinsicContentSize()
  }
}

extension UIImageView: AppearanceFollowing {
  package func showAppearance() {
    if image != nil || highlightedImage != nil { showImage() }
    if isAnimating, animationImages != nil { startAnimating() }
  }
}
