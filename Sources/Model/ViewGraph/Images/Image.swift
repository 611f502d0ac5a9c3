import FlipbookAnimation
import FlipbookFiles
import FlipbookGraphics
import FlipbookRenderTree
import FlipbookSupport
import FlipbookSymbols
import FlipbookTypesetting
import FlipbookViews
import Foundation

/// A picture, or a symbol. It has its own size unless it is made resizable.
public struct Image: Equatable, Sendable {
  /// How a resizable image fills its room.
  public enum ResizingMode: Sendable { case tile, stretch }

  /// Whether an image shows its own colours, or its shape in the foreground style.
  public enum TemplateRenderingMode: Sendable { case template, original }

  /// How an image is resampled. `none` takes the nearest pixel.
  public enum Interpolation: Sendable { case none, low, medium, high }

  /// A symbol's size, beside text of the same font.
  public enum Scale: Sendable { case small, medium, large }

  private enum Source: Equatable {
    case named(String, Bundle?)
    case symbol(String)
    case given(UIImage)
  }

  private let source: Source
  private var resizing: ResizingMode?
  private var capInsets = EdgeInsets()
  private var renderingMode: TemplateRenderingMode?
  private var interpolation = Interpolation.low

  /// Finds an image among the resources. A missing one is empty, with a warning.
  public init(_ name: String, bundle: Bundle? = nil) { source = .named(name, bundle) }

  /// The same.
  public init(decorative name: String, bundle: Bundle? = nil) { self.init(name, bundle: bundle) }

  /// Reads an image of an asset catalog.
  public init(_ resource: ImageResource) { self.init(resource.name, bundle: resource.bundle) }

  /// Makes a stand-in for one of the SF Symbols.
  public init(systemName: String) { source = .symbol(systemName) }

  /// Makes an image of UIKit's.
  public init(uiImage: UIImage) { source = .given(uiImage) }

  /// Makes an image of `scale` pixels to a point.
  public init(decorative cgImage: CGImage, scale: CGFloat) {
    self.init(uiImage: UIImage(cgImage: cgImage, scale: scale))
  }

  /// The same image, which takes the size that is proposed.
  public func resizable(capInsets: EdgeInsets = EdgeInsets(), resizingMode: ResizingMode = .stretch) -> Image {
    var copy = self
    copy.resizing = resizingMode
    copy.capInsets = capInsets
    return copy
  }

  /// The same image, shown another way.
  public func renderingMode(_ renderingMode: TemplateRenderingMode?) -> Image {
    var copy = self
    copy.renderingMode = renderingMode
    return copy
  }

  /// The same image, resampled another way.
  public func interpolation(_ interpolation: Interpolation) -> Image {
    var copy = self
    copy.interpolation = interpolation
    return copy
  }

  /// The same image. Edges are smooth either way.
  public func antialiased(_ isAntialiased: Bool) -> Image { self }
}

extension Image: View, PrimitiveView {
  /// It is built in.
  public typealias Body = Never

  /// For a bar or a control of UIKit's.
  @MainActor func uiImage(in context: ViewContext) -> UIImage? {
    switch source {
    case .given(let image): image
    case .named(let name, let bundle):
      context.graph.images.image(named: name, in: bundle, for: context.environment.colorScheme)
    case .symbol(let name): UIImage(systemName: Self.knownVariant(of: name, in: context.environment) ?? name)
    }
  }

  private static func knownVariant(of name: String, in environment: EnvironmentValues) -> String? {
    let variant = environment.text.symbolVariants.applied(to: name)
    let symbol = try? Symbol(named: variant, pointSize: 17, weight: .regular, scale: .medium)
    return symbol?.isPlaceholder == false ? variant : nil
  }

  func update(_ node: ViewNode) {
    let view: any View =
      switch source {
      case .given(let image): picture(of: image, in: node.environment)
      case .named(let name, let bundle):
        picture(
          of: node.graph.images.image(named: name, in: bundle, for: node.environment.colorScheme), in: node.environment)
      case .symbol(let name): symbol(named: name, in: node.context)
      }
    guard node.environment.redactionReasons.contains(.placeholder) else { return node.show(view) }
    node.show(AnyView(view).hidden().overlay { RoundedRectangle(cornerRadius: 2).opacity(0.16) })
  }

  @MainActor private func picture(of image: UIImage, in environment: EnvironmentValues) -> any View {
    let insets = UIEdgeInsets(
      top: capInsets.top, left: capInsets.leading, bottom: capInsets.bottom, right: capInsets.trailing)
    let isSliced = resizing == .tile || insets != .zero
    let sliced =
      isSliced ? image.resizableImage(withCapInsets: insets, resizingMode: resizing == .tile ? .tile : .stretch) : image
    let picture = Picture(image: sliced, isResizable: resizing != nil, isSmooth: interpolation != .none)
    guard renderingMode.map({ $0 == .template }) ?? (image.renderingMode == .alwaysTemplate) else { return picture }
    return picture.hidden().overlay { Rectangle().mask(picture) }
  }

  @MainActor private func symbol(named name: String, in context: ViewContext) -> any View {
    if let own = context.graph.images.image(forSymbol: name) {
      return renderingMode(renderingMode ?? .template).picture(of: own, in: context.environment)
    }
    let settings = context.environment.text
    let font = settings.style.resolvedFont.uiFont(at: context.environment.dynamicTypeSize)
    let scale: Symbol.Scale = [.small: .small, .large: .large][settings.imageScale] ?? .medium
    do {
      func find(_ name: String) throws(FlipbookError) -> Symbol {
        try Symbol(named: name, pointSize: font.pointSize.native, weight: font.weight, scale: scale)
      }
      let variant = try find(settings.symbolVariants.applied(to: name))
      let symbol = variant.isPlaceholder ? try find(name) : variant
      if settings.symbolMode != .monochrome {
        context.warn("symbols are drawn in one colour, and not as .\(settings.symbolMode.name)")
      }
      if symbol.isPlaceholder { context.warn(Symbol.warning(forPlaceholder: name)) }
      let shape = SymbolShape(outline: Path(symbol.path), size: symbol.size, isResizable: resizing != nil)
      let view = ShapeView(shape: shape, style: ForegroundStyle(), name: "symbol").contentShape(Rectangle())
      // In a container of its own, one symbol fades into the next, and both move with it.
      return ZStack { view.id(name) }.applying(Translation(name: "Image")).baseline(
        atShare: symbol.baseline / symbol.size.height)
    } catch {
      context.fail(error)
      return EmptyView()
    }
  }
}

private struct SymbolShape: BuiltInShape {
  let outline: Path
  let size: CGSize
  let isResizable: Bool

  func path(in rect: CGRect) -> Path {
    outline.applying(Projection(from: Rect(origin: .zero, size: Vector(size)), to: Rect(rect)).affine)
  }
  func sizeThatFits(_ proposal: ProposedViewSize) -> CGSize {
    isResizable ? proposal.replacingUnspecifiedDimensions(by: size) : size
  }
}

private struct Baseline: ElementModifier {
  let share: CGFloat

  static var elementType: ModifierElement<Self>.Type { BaselineElement.self }

  private final class BaselineElement: ModifierElement<Baseline> {
    override func findGuide(_ guide: Guide, for proposal: ProposedViewSize) -> CGFloat? {
      guide.isBaseline ? modifier.share * size(for: proposal).height : nil
    }
  }
}

extension View {
  fileprivate func baseline(atShare share: CGFloat) -> some View { applying(Baseline(share: share)) }

  /// Sets the size of symbols, beside text of the same font.
  public func imageScale(_ scale: Image.Scale) -> some View { environment(\.text.imageScale, scale) }
}

private struct Picture: LeafView {
  typealias Body = Never

  let image: UIImage
  let isResizable: Bool
  let isSmooth: Bool

  static var elementType: LeafElement<Self>.Type { PictureElement.self }

  private final class PictureElement: LeafElement<Picture> {
    private lazy var animated = AnimatedLayer(named: "Image", in: context)

    override var layer: CALayer? { animated.layer }

    override func measure(_ proposal: ProposedViewSize) -> CGSize {
      view.isResizable ? proposal.replacingUnspecifiedDimensions(by: view.image.size) : view.image.size
    }

    override func arrange(_ change: Change, in space: Space) {
      animated.setFrame(pixelFrame, change: change)
      let image = view.image.tiled(to: pixelFrame.size) ?? view.image
      if animated.layer.values[.contents] != image.asValue { animated.crossfade(Change(context: context)) }
      animated.jump(.contents, to: image.asValue)
      animated.jump(.contentsScale, to: .number(image.scale.native))
      animated.jump(.contentsCenter, to: .rect(image.contentsCenter.map(Rect.init) ?? .unit))
      animated.jump(.magnificationFilter, to: .option(view.isSmooth ? .linear : .nearest))
    }
  }
}
