import FlipbookGraphics
import FlipbookScrolling
import FlipbookViews
import Foundation

/// What the system's layouts share. Use one of those.
@_documentation(visibility: internal) open class SectionedLayout: UICollectionViewLayout {
  var geometry = SectionStack()
  /// The sizes to keep when the geometry is next made.
  var measured: [ListKey: Vector] = [:]
  /// False while only the offset has changed, which a subclass may ask to be invalidated for.
  private var needsGeometry = true
  private var room = CGSize.zero
  private var textSize = UIContentSizeCategory.unspecified
  var isScrolling = false

  func makeGeometry(for view: UICollectionView, measured: [Int: [Int: Vector]]) -> SectionStack { SectionStack() }

  /// Whether the geometry does not suit the view's size, or that of its text.
  var isOutgrown: Bool {
    collectionView.map { $0.areaWithinInsets.size.cgSize != room || $0.traits.textSize != textSize } ?? false
  }

  open override func invalidateLayout(with context: UICollectionViewLayoutInvalidationContext) {
    if !isScrolling { needsGeometry = true }
    if context.invalidateEverything { measured = [:] }
    super.invalidateLayout(with: context)
  }

  open override func prepare() {
    guard let view = collectionView, needsGeometry || isOutgrown else { return }
    if view.areaWithinInsets.size[1 - geometry.axis] != Vector(room)[1 - geometry.axis] { measured = [:] }
    needsGeometry = false
    room = view.areaWithinInsets.size.cgSize
    textSize = view.traits.textSize
    let offsets = geometry.sidewaysOffsets
    geometry = makeGeometry(for: view, measured: measured.filter(\.key.isCell).bySection)
    geometry.sidewaysOffsets = offsets
    for (key, size) in measured where !key.isCell && geometry.estimatedSides(of: key).contains(true) {
      _ = geometry.resize(key, to: size)
    }
    view.needsMeasuring = true
  }

  open override var collectionViewContentSize: CGSize { geometry.contentSize }

  open override func layoutAttributesForElements(in rect: CGRect) -> [UICollectionViewLayoutAttributes]? {
    geometry.elements(in: Rect(rect), pinnedTo: collectionView?.pinningArea).map { attributes($0.key, frame: $0.frame) }
  }

  open override func layoutAttributesForItem(at indexPath: IndexPath) -> UICollectionViewLayoutAttributes? {
    attributes(ListKey(indexPath))
  }

  open override func layoutAttributesForSupplementaryView(ofKind elementKind: String, at indexPath: IndexPath)
    -> UICollectionViewLayoutAttributes?
  {
    attributes(ListKey(indexPath, kind: elementKind))
  }

  open override func layoutAttributesForDecorationView(ofKind elementKind: String, at indexPath: IndexPath)
    -> UICollectionViewLayoutAttributes?
  {
    attributes(ListKey(kind: elementKind, section: indexPath.section, isDecoration: true))
  }

  private func attributes(_ key: ListKey) -> Placement? {
    if !isValid { collectionView?.prepareGeometry() }
    return geometry.frame(of: key, pinnedTo: collectionView?.pinningArea).map { attributes(key, frame: $0) }
  }

  private func attributes(_ key: ListKey, frame: Rect) -> Placement {
    let made = (Self.layoutAttributesClass as? Placement.Type ?? Placement.self).init()
    made.take(key, frame: frame)
    return made
  }

  /// Returns whether the geometry has changed.
  func resize(_ key: ListKey, to size: Vector) -> Bool {
    measured[key] = size
    return geometry.resize(key, to: size)
  }
}
