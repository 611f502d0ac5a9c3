import FlipbookGraphics
import FlipbookScrolling
import FlipbookViews
import Foundation

/// Says what a layout is to work out again. The system's layouts work out all.
@preconcurrency @MainActor open class UICollectionViewLayoutInvalidationContext: NSObject {
  /// Whether the data has been reloaded, and whether its counts may have changed.
  open internal(set) var invalidateEverything = false, invalidateDataSourceCounts = false
  /// What is added to the offset.
  open var contentOffsetAdjustment = CGPoint.zero
  /// Inert: the size of the contents is asked for again.
  open var contentSizeAdjustment = CGSize.zero
  /// The items that have been named.
  open private(set) var invalidatedItemIndexPaths: [IndexPath]?

  /// Makes a context.
  public override required init() {}
  /// Names items.
  open func invalidateItems(at indexPaths: [IndexPath]) {
    invalidatedItemIndexPaths = (invalidatedItemIndexPaths ?? []) + indexPaths
  }
  /// Does nothing.
  open func invalidateSupplementaryElements(ofKind elementKind: String, at indexPaths: [IndexPath]) {}
}

/// One change of an update. A whole section's path has `NSNotFound` as its item.
@preconcurrency @MainActor open class UICollectionViewUpdateItem: NSObject {
  /// A kind of change.
  public enum Action: Int, Sendable { case insert, delete, reload, move, none }
  /// What has happened.
  public let updateAction: Action
  /// The places before and after.
  public let indexPathBeforeUpdate: IndexPath?, indexPathAfterUpdate: IndexPath?

  init(_ action: Action, from before: IndexPath? = nil, to after: IndexPath? = nil) {
    updateAction = action
    indexPathBeforeUpdate = before
    indexPathAfterUpdate = after
  }
}

/// Says where a collection view's views lie. Subclass it for a layout of your own.
@preconcurrency @MainActor open class UICollectionViewLayout: NSObject {
  /// The view that it lays out.
  open internal(set) weak var collectionView: UICollectionView?
  var isValid = false
  var decorationClasses: [String: AnyClass] = [:]

  /// Makes a layout.
  public override init() {}
  /// There are no archives to decode, so this fails.
  public required init?(coder: NSCoder) { nil }

  /// The class of the attributes that the system's layouts make.
  open class var layoutAttributesClass: AnyClass { UICollectionViewLayoutAttributes.self }
  /// The class of the contexts that the layout is given.
  open class var invalidationContextClass: AnyClass { UICollectionViewLayoutInvalidationContext.self }
  /// Inert: a stage is read from left to right.
  open var flipsHorizontallyInOppositeLayoutDirection: Bool { false }

  /// Called before the layout is asked for anything, whenever it has been invalidated.
  open func prepare() {}
  /// The size of all the contents.
  open var collectionViewContentSize: CGSize { .zero }
  /// The attributes of all that reaches into `rect`.
  open func layoutAttributesForElements(in rect: CGRect) -> [UICollectionViewLayoutAttributes]? { nil }
  /// A cell's attributes.
  open func layoutAttributesForItem(at indexPath: IndexPath) -> UICollectionViewLayoutAttributes? { nil }
  /// Those of a view that the data source gives.
  open func layoutAttributesForSupplementaryView(ofKind elementKind: String, at indexPath: IndexPath)
    -> UICollectionViewLayoutAttributes?
  { nil }
  /// Those of a view that the layout makes itself.
  open func layoutAttributesForDecorationView(ofKind elementKind: String, at indexPath: IndexPath)
    -> UICollectionViewLayoutAttributes?
  { nil }
  /// Has views of this class made for a kind of decoration.
  open func register(_ viewClass: AnyClass?, forDecorationViewOfKind elementKind: String) {
    decorationClasses[elementKind] = viewClass
  }

  // MARK: Invalidating

  /// Has the layout prepared again.
  open func invalidateLayout() { invalidateLayout(with: makeContext()) }

  /// The same, for a reason.
  open func invalidateLayout(with context: UICollectionViewLayoutInvalidationContext) {
    isValid = false
    if context.contentOffsetAdjustment != .zero {
      collectionView?.shiftOffset(by: Vector(context.contentOffsetAdjustment))
    }
    collectionView?.setNeedsLayout()
  }

  /// Whether scrolling or resizing to these bounds invalidates the layout. By default it does not.
  open func shouldInvalidateLayout(forBoundsChange newBounds: CGRect) -> Bool { false }
  /// The reason for that.
  open func invalidationContext(forBoundsChange newBounds: CGRect) -> UICollectionViewLayoutInvalidationContext {
    makeContext()
  }

  /// Whether the size that a view asks for invalidates the layout. By default it does not.
  open func shouldInvalidateLayout(
    forPreferredLayoutAttributes preferredAttributes: UICollectionViewLayoutAttributes,
    withOriginalAttributes originalAttributes: UICollectionViewLayoutAttributes
  ) -> Bool { false }

  /// The reason for that.
  open func invalidationContext(
    forPreferredLayoutAttributes preferredAttributes: UICollectionViewLayoutAttributes,
    withOriginalAttributes originalAttributes: UICollectionViewLayoutAttributes
  ) -> UICollectionViewLayoutInvalidationContext { makeContext() }

  func makeContext() -> UICollectionViewLayoutInvalidationContext {
    (Self.invalidationContextClass as? UICollectionViewLayoutInvalidationContext.Type
      ?? UICollectionViewLayoutInvalidationContext.self).init()
  }

  /// Where a fling is to stop. The velocity is in points a millisecond.
  open func targetContentOffset(
    forProposedContentOffset proposedContentOffset: CGPoint, withScrollingVelocity velocity: CGPoint
  ) -> CGPoint { proposedContentOffset }
  /// Where the view is to be after its layout has been replaced.
  open func targetContentOffset(forProposedContentOffset proposedContentOffset: CGPoint) -> CGPoint {
    proposedContentOffset
  }

  // MARK: Updates

  /// Called before an update's animations, with its changes.
  open func prepare(forCollectionViewUpdates updateItems: [UICollectionViewUpdateItem]) {}
  /// Called once they have begun.
  open func finalizeCollectionViewUpdates() {}

  /// Where a cell that comes starts. By default it fades in.
  open func initialLayoutAttributesForAppearingItem(at itemIndexPath: IndexPath) -> UICollectionViewLayoutAttributes? {
    faded
  }
  /// Where a cell that goes ends. By default it fades out.
  open func finalLayoutAttributesForDisappearingItem(at itemIndexPath: IndexPath) -> UICollectionViewLayoutAttributes? {
    faded
  }
  /// The same for a view that the data source gives.
  open func initialLayoutAttributesForAppearingSupplementaryElement(
    ofKind elementKind: String, at elementIndexPath: IndexPath
  ) -> UICollectionViewLayoutAttributes? { faded }
  /// The same for a view that the data source gives.
  open func finalLayoutAttributesForDisappearingSupplementaryElement(
    ofKind elementKind: String, at elementIndexPath: IndexPath
  ) -> UICollectionViewLayoutAttributes? { faded }

  /// The attributes of the view that is being asked about, as it comes or goes by default.
  var faded: Placement?

  var asFlow: UICollectionViewFlowLayout { self as? UICollectionViewFlowLayout ?? UICollectionViewFlowLayout() }
}
