/// One of a set of Apple's named constants.
public protocol NamedOption: RawRepresentable, Hashable, Sendable where RawValue == String {
  /// Makes the constant with this name.
  init(rawValue: String)
}

/// How a layer places its contents. As on iOS, `top` means the greatest y, which is the bottom on screen.
public struct CALayerContentsGravity: NamedOption {
  /// The constant's name.
  public let rawValue: String
  /// Makes the constant with this name.
  public init(rawValue: String) { self.rawValue = rawValue }

  /// Scales the contents to the bounds: freely, to fit, or to fill.
  public static let resize = named("resize"), resizeAspect = named("resizeAspect"),
    resizeAspectFill = named("resizeAspectFill")
  /// Places the contents at their natural size.
  public static let center = named("center"), top = named("top"), bottom = named("bottom"), left = named("left")
  /// Places the contents at their natural size.
  public static let right = named("right"), topLeft = named("topLeft"), topRight = named("topRight")
  /// Places the contents at their natural size.
  public static let bottomLeft = named("bottomLeft"), bottomRight = named("bottomRight")
}

/// How contents are resampled.
public struct CALayerContentsFilter: NamedOption {
  /// The constant's name.
  public let rawValue: String
  /// Makes the constant with this name.
  public init(rawValue: String) { self.rawValue = rawValue }

  /// `linear` and `trilinear` are the same here: both keep shrunken contents from shimmering.
  public static let nearest = named("nearest"), linear = named("linear"), trilinear = named("trilinear")
}

/// The shape of rounded corners.
public struct CALayerCornerCurve: NamedOption {
  /// The constant's name.
  public let rawValue: String
  /// Makes the constant with this name.
  public init(rawValue: String) { self.rawValue = rawValue }

  /// A quarter circle, or the curve that eases into the sides.
  public static let circular = named("circular"), continuous = named("continuous")
}

/// What shows before an animation begins and after it ends.
public struct CAMediaTimingFillMode: NamedOption {
  /// The constant's name.
  public let rawValue: String
  /// Makes the constant with this name.
  public init(rawValue: String) { self.rawValue = rawValue }

  /// Nothing; the last value afterwards; the first value beforehand; or both.
  public static let removed = named("removed"), forwards = named("forwards"), backwards = named("backwards"),
    both = named("both")
}

/// Some of a layer's corners.
public struct CACornerMask: OptionSet, Sendable {
  /// The corners' bits.
  public let rawValue: UInt
  /// Makes a set from its bits.
  public init(rawValue: UInt) { self.rawValue = rawValue }

  /// The top left and top right corners.
  public static let layerMinXMinYCorner = Self(rawValue: 1), layerMaxXMinYCorner = Self(rawValue: 2)
  /// The bottom left and bottom right corners.
  public static let layerMinXMaxYCorner = Self(rawValue: 4), layerMaxXMaxYCorner = Self(rawValue: 8)
}

extension NamedOption {
  package static func named(_ name: String) -> Self { Self(rawValue: name) }
}

/// What counts as inside a shape layer's path.
public struct CAShapeLayerFillRule: NamedOption {
  /// The constant's name.
  public let rawValue: String
  /// Makes the constant with this name.
  public init(rawValue: String) { self.rawValue = rawValue }

  /// Wherever the path winds round at all, or an odd number of times.
  public static let nonZero = named("non-zero"), evenOdd = named("even-odd")
}

/// The form of a gradient.
public struct CAGradientLayerType: NamedOption {
  /// The constant's name.
  public let rawValue: String
  /// Makes the constant with this name.
  public init(rawValue: String) { self.rawValue = rawValue }

  /// Along a line; outwards in ellipses; or round a centre.
  public static let axial = named("axial"), radial = named("radial"), conic = named("conic")
}
