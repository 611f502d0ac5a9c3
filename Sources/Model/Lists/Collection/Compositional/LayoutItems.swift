import FlipbookViews
import Foundation

/// A length in a compositional layout.
@preconcurrency @MainActor open class NSCollectionLayoutDimension: NSObject {
  enum Kind { case absolute, estimated, ofWidth, ofHeight }
  let kind: Kind
  /// The points or the fraction.
  public let dimension: CGFloat

  private init(_ kind: Kind, _ dimension: CGFloat) {
    self.kind = kind
    self.dimension = dimension
  }

  /// So many points.
  public static func absolute(_ absoluteDimension: CGFloat) -> NSCollectionLayoutDimension {
    .init(.absolute, absoluteDimension)
  }
  /// What the view asks for, with a guess until it has been shown.
  public static func estimated(_ estimatedDimension: CGFloat) -> NSCollectionLayoutDimension {
    .init(.estimated, estimatedDimension)
  }
  /// A fraction of the container's width.
  public static func fractionalWidth(_ fractionalWidth: CGFloat) -> NSCollectionLayoutDimension {
    .init(.ofWidth, fractionalWidth)
  }
  /// A fraction of its height.
  public static func fractionalHeight(_ fractionalHeight: CGFloat) -> NSCollectionLayoutDimension {
    .init(.ofHeight, fractionalHeight)
  }
  /// Whether it is only a guess.
  open var isEstimated: Bool { kind == .estimated }
}

/// A width and a height.
@preconcurrency @MainActor open class NSCollectionLayoutSize: NSObject {
  /// The two sides.
  public let widthDimension: NSCollectionLayoutDimension, heightDimension: NSCollectionLayoutDimension

  /// Makes a size.
  public init(widthDimension width: NSCollectionLayoutDimension, heightDimension height: NSCollectionLayoutDimension) {
    widthDimension = width
    heightDimension = height
  }
}

/// The room between items.
@preconcurrency @MainActor open class NSCollectionLayoutSpacing: NSObject {
  /// The points.
  public let spacing: CGFloat
  /// Whether it grows to take what room is left.
  public let isFlexibleSpacing: Bool

  private init(_ spacing: CGFloat, isFlexible: Bool) {
    self.spacing = spacing
    isFlexibleSpacing = isFlexible
  }

  /// Just so many points.
  public static func fixed(_ fixedSpacing: CGFloat) -> NSCollectionLayoutSpacing {
    .init(fixedSpacing, isFlexible: false)
  }
  /// At least so many.
  public static func flexible(_ flexibleSpacing: CGFloat) -> NSCollectionLayoutSpacing {
    .init(flexibleSpacing, isFlexible: true)
  }
}

/// The room round an item.
@preconcurrency @MainActor open class NSCollectionLayoutEdgeSpacing: NSObject {
  /// At each side.
  public let leading: NSCollectionLayoutSpacing?, top: NSCollectionLayoutSpacing?, trailing: NSCollectionLayoutSpacing?,
    bottom: NSCollectionLayoutSpacing?

  /// Makes the room.
  public init(
    leading: NSCollectionLayoutSpacing?, top: NSCollectionLayoutSpacing?, trailing: NSCollectionLayoutSpacing?,
    bottom: NSCollectionLayoutSpacing?
  ) {
    self.leading = leading
    self.top = top
    self.trailing = trailing
    self.bottom = bottom
  }
}

/// The place of one cell.
@preconcurrency @MainActor open class NSCollectionLayoutItem: NSObject {
  /// Its size.
  public let layoutSize: NSCollectionLayoutSize
  /// How far inside that the cell lies.
  open var contentInsets = NSDirectionalEdgeInsets.zero
  /// The room round it.
  open var edgeSpacing: NSCollectionLayoutEdgeSpacing?

  /// Makes an item.
  public init(layoutSize: NSCollectionLayoutSize) { self.layoutSize = layoutSize }
}

/// A place that a custom group gives.
@preconcurrency @MainActor open class NSCollectionLayoutGroupCustomItem: NSObject {
  /// In the group.
  public let frame: CGRect
  /// Makes a place.
  public init(frame: CGRect) { self.frame = frame }
}

/// Items, or further groups, in a row or a column.
open class NSCollectionLayoutGroup: NSCollectionLayoutItem {
  /// What it repeats for as long as there is room.
  public let subitems: [NSCollectionLayoutItem]
  /// The room between them.
  open var interItemSpacing: NSCollectionLayoutSpacing?
  let axis: Int
  /// How many there are, if that is given.
  var count: Int?
  /// Whether they then share the group's length, whatever their own is.
  var sharesLength = false
  var provider: ((any NSCollectionLayoutEnvironment) -> [NSCollectionLayoutGroupCustomItem])?

  private init(
    _ size: NSCollectionLayoutSize, axis: Int, _ subitems: [NSCollectionLayoutItem], count: Int? = nil,
    sharesLength: Bool = false
  ) {
    self.subitems = subitems
    self.axis = axis
    self.count = count.map { max($0, 1) }
    self.sharesLength = sharesLength
    super.init(layoutSize: size)
  }

  /// A row that repeats its items.
  public static func horizontal(layoutSize: NSCollectionLayoutSize, subitems: [NSCollectionLayoutItem])
    -> NSCollectionLayoutGroup
  { .init(layoutSize, axis: 0, subitems) }
  /// A row of so many items.
  public static func horizontal(
    layoutSize: NSCollectionLayoutSize, repeatingSubitem subitem: NSCollectionLayoutItem, count: Int
  ) -> NSCollectionLayoutGroup { .init(layoutSize, axis: 0, [subitem], count: count) }
  /// A row that so many items share evenly.
  public static func horizontal(layoutSize: NSCollectionLayoutSize, subitem: NSCollectionLayoutItem, count: Int)
    -> NSCollectionLayoutGroup
  { .init(layoutSize, axis: 0, [subitem], count: count, sharesLength: true) }
  /// A column that repeats its items.
  public static func vertical(layoutSize: NSCollectionLayoutSize, subitems: [NSCollectionLayoutItem])
    -> NSCollectionLayoutGroup
  { .init(layoutSize, axis: 1, subitems) }
  /// A column of so many items.
  public static func vertical(
    layoutSize: NSCollectionLayoutSize, repeatingSubitem subitem: NSCollectionLayoutItem, count: Int
  ) -> NSCollectionLayoutGroup { .init(layoutSize, axis: 1, [subitem], count: count) }
  /// A column that so many items share evenly.
  public static func vertical(layoutSize: NSCollectionLayoutSize, subitem: NSCollectionLayoutItem, count: Int)
    -> NSCollectionLayoutGroup
  { .init(layoutSize, axis: 1, [subitem], count: count, sharesLength: true) }

  /// A group whose frames are your own.
  public static func custom(
    layoutSize: NSCollectionLayoutSize,
    itemProvider: @escaping (any NSCollectionLayoutEnvironment) -> [NSCollectionLayoutGroupCustomItem]
  ) -> NSCollectionLayoutGroup {
    let group = NSCollectionLayoutGroup(layoutSize, axis: 0, [])
    group.provider = itemProvider
    return group
  }
}

/// A side or a corner.
public enum NSRectAlignment: Int, Sendable {
  case none, top, topLeading, leading, bottomLeading, bottom, bottomTrailing, trailing, topTrailing
}

/// A header or a footer.
open class NSCollectionLayoutBoundarySupplementaryItem: NSCollectionLayoutItem {
  /// The kind that the data source is asked for.
  public let elementKind: String
  /// The side that it lies at.
  public let alignment: NSRectAlignment
  /// Whether it sticks while its section is on screen.
  open var pinToVisibleBounds = false
  /// Inert: it lies over the cells.
  open var zIndex = 1

  /// Makes a header or a footer.
  public init(layoutSize: NSCollectionLayoutSize, elementKind: String, alignment: NSRectAlignment) {
    self.elementKind = elementKind
    self.alignment = alignment
    super.init(layoutSize: layoutSize)
  }
}

/// A view behind a section, which the layout makes itself.
open class NSCollectionLayoutDecorationItem: NSCollectionLayoutItem {
  /// The kind that was registered with the layout.
  public let elementKind: String

  private init(kind: String) {
    elementKind = kind
    super.init(
      layoutSize: NSCollectionLayoutSize(widthDimension: .fractionalWidth(1), heightDimension: .fractionalHeight(1)))
  }

  /// One that fills the section.
  public static func background(elementKind: String) -> NSCollectionLayoutDecorationItem { .init(kind: elementKind) }
}

/// The room that a section or a group has.
@preconcurrency @MainActor public protocol NSCollectionLayoutContainer {
  /// The whole size.
  var contentSize: CGSize { get }
  /// The size within the insets.
  var effectiveContentSize: CGSize { get }
}

/// What a section may depend on.
@preconcurrency @MainActor public protocol NSCollectionLayoutEnvironment {
  /// The room.
  var container: any NSCollectionLayoutContainer { get }
  /// The view's traits.
  var traitCollection: UITraitCollection { get }
}

struct LayoutSurroundings: NSCollectionLayoutEnvironment, NSCollectionLayoutContainer {
  let contentSize: CGSize
  let effectiveContentSize: CGSize
  let traitCollection: UITraitCollection
  var container: any NSCollectionLayoutContainer { self }
}
