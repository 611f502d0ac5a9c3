import FlipbookControls
import FlipbookGraphics
import FlipbookScrolling
import FlipbookViews
import Foundation

/// Whether a section scrolls by itself across its layout, and where it stops.
public enum UICollectionLayoutSectionOrthogonalScrollingBehavior: Int, Sendable {
  case none, continuous, continuousGroupLeadingBoundary, paging, groupPaging, groupPagingCentered
}

/// What a section's insets count from. Only `layoutMargins` adds to the view's own insets.
public enum UIContentInsetsReference: Int, Sendable { case automatic, none, safeArea, layoutMargins, readableContent }

/// A view of a section that is on screen, whose look can be changed as the section scrolls.
public typealias NSCollectionLayoutVisibleItem = UICollectionViewLayoutAttributes

/// One section of a compositional layout, which repeats a group.
@preconcurrency @MainActor open class NSCollectionLayoutSection: NSObject {
  let group: NSCollectionLayoutGroup
  var list: UICollectionLayoutListConfiguration?
  /// The room round the groups.
  open var contentInsets = NSDirectionalEdgeInsets.zero
  /// What that counts from.
  open var contentInsetsReference = UIContentInsetsReference.automatic
  /// The room between the groups.
  open var interGroupSpacing: CGFloat = 0
  /// Whether the groups follow each other across the layout, and scroll by themselves.
  open var orthogonalScrollingBehavior = UICollectionLayoutSectionOrthogonalScrollingBehavior.none
  /// The headers and the footers.
  open var boundarySupplementaryItems: [NSCollectionLayoutBoundarySupplementaryItem] = []
  /// Whether those keep to the insets at the sides.
  open var supplementariesFollowContentInsets = true
  /// The backgrounds.
  open var decorationItems: [NSCollectionLayoutDecorationItem] = []
  /// Changes the cells that are on screen, whenever the section has been scrolled.
  open var visibleItemsInvalidationHandler:
    (([NSCollectionLayoutVisibleItem], CGPoint, any NSCollectionLayoutEnvironment) -> Void)?

  /// Makes a section.
  public init(group: NSCollectionLayoutGroup) { self.group = group }

  /// A section that looks like a table's.
  public static func list(
    using configuration: UICollectionLayoutListConfiguration, layoutEnvironment: any NSCollectionLayoutEnvironment
  ) -> NSCollectionLayoutSection {
    func size(_ height: CGFloat) -> NSCollectionLayoutSize {
      NSCollectionLayoutSize(widthDimension: .fractionalWidth(1), heightDimension: .estimated(height))
    }
    let section = NSCollectionLayoutSection(
      group: .vertical(layoutSize: size(44), subitems: [NSCollectionLayoutItem(layoutSize: size(44))]))
    let style = configuration.appearance.style
    let side = style == .insetGrouped ? RowChrome.margin(forWidth: layoutEnvironment.container.contentSize.width) : 0
    let hasHeader = configuration.headerMode == .supplementary
    let hasFooter = configuration.footerMode == .supplementary
    let gap: CGFloat = style == .plain ? 0 : 17.5
    section.list = configuration
    section.contentInsets = NSDirectionalEdgeInsets(
      top: hasHeader ? 0 : gap, leading: side, bottom: hasFooter ? 0 : gap, trailing: side)
    let header = NSCollectionLayoutBoundarySupplementaryItem(
      layoutSize: size(38), elementKind: UICollectionView.elementKindSectionHeader, alignment: .top)
    let footer = NSCollectionLayoutBoundarySupplementaryItem(
      layoutSize: size(30), elementKind: UICollectionView.elementKindSectionFooter, alignment: .bottom)
    header.pinToVisibleBounds = style == .plain
    section.boundarySupplementaryItems = (hasHeader ? [header] : []) + (hasFooter ? [footer] : [])
    return section
  }
}
