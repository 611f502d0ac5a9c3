import FlipbookAnimation
import FlipbookGraphics
import FlipbookViews
import Foundation

/// Where a layout puts one view, and how.
@preconcurrency @MainActor open class UICollectionViewLayoutAttributes: NSObject, @MainActor NSCopying {
  var key = ListKey(section: 0)
  /// The middle, and the size before any transform.
  open var center = CGPoint.zero, size = CGSize.zero
  /// Applied about the middle.
  open var transform3D = CATransform3DIdentity
  /// The opacity.
  open var alpha: CGFloat = 1
  /// A view with a greater number lies in front.
  open var zIndex = 0
  /// Whether the view is hidden.
  open var isHidden = false

  /// Makes attributes with no size.
  public override required init() {}

  /// Makes a cell's.
  public required convenience init(forCellWith indexPath: IndexPath) {
    self.init()
    key = ListKey(indexPath)
  }

  /// Makes those of a view that the data source gives.
  public required convenience init(forSupplementaryViewOfKind elementKind: String, with indexPath: IndexPath) {
    self.init()
    key = ListKey(indexPath, kind: elementKind)
  }

  /// Makes those of a view that the layout makes itself.
  public required convenience init(forDecorationViewOfKind decorationViewKind: String, with indexPath: IndexPath) {
    self.init(forSupplementaryViewOfKind: decorationViewKind, with: indexPath)
    key.isDecoration = true
  }

  convenience init(_ key: ListKey, frame: Rect) {
    self.init()
    take(key, frame: frame)
  }

  func take(_ key: ListKey, frame: Rect) {
    self.key = key
    self.frame = frame.cgRect
    zIndex = key.isCell ? 0 : (key.isDecoration ? -1 : 10)
  }

  /// The view's place in the data.
  open var indexPath: IndexPath {
    get { key.path }
    set {
      key = ListKey(kind: key.kind, section: newValue.section, item: newValue.item, isDecoration: key.isDecoration)
    }
  }

  /// `nil` for a cell.
  open var representedElementKind: String? { key.kind }
  /// What sort of view it is.
  open var representedElementCategory: UICollectionView.ElementCategory {
    key.isCell ? .cell : (key.isDecoration ? .decorationView : .supplementaryView)
  }

  /// The box round the view.
  open var frame: CGRect {
    get {
      let box = CGRect(x: -size.width / 2, y: -size.height / 2, width: size.width, height: size.height)
      return (transform.isIdentity ? box : box.applying(transform)).offsetBy(dx: center.x, dy: center.y)
    }
    set {
      size = newValue.size
      center = CGPoint(x: newValue.midX, y: newValue.midY)
    }
  }

  /// The size, from zero.
  open var bounds: CGRect {
    get { CGRect(origin: .zero, size: size) }
    set { size = newValue.size }
  }
  /// The flat part of ``transform3D``.
  open var transform: CGAffineTransform {
    get { CATransform3DGetAffineTransform(transform3D) }
    set { transform3D = CATransform3DMakeAffineTransform(newValue) }
  }

  /// A copy of the same class. A subclass adds its own values.
  open func copy(with zone: NSZone? = nil) -> Any {
    let copy = Self()
    copy.key = key
    copy.center = center
    copy.size = size
    copy.transform3D = transform3D
    copy.alpha = alpha
    copy.zIndex = zIndex
    copy.isHidden = isHidden
    return copy
  }

  /// Whether all the values are equal. A subclass compares its own too.
  open nonisolated override func isEqual(_ object: Any?) -> Bool {
    guard let other = object as? UICollectionViewLayoutAttributes else { return false }
    return MainActor.assumeIsolated {
      key == other.key && center == other.center && size == other.size && alpha == other.alpha && zIndex == other.zIndex
        && isHidden == other.isHidden && CATransform3DEqualToTransform(transform3D, other.transform3D)
    }
  }

  var duplicate: Placement { copy(with: nil) as? Placement ?? self }

  func moved(by offset: Vector) -> Placement {
    let moved = duplicate
    moved.center = (Vector(center) + offset).cgPoint
    return moved
  }

  /// Only what differs from `old` is set, since users animate their cells' transforms and alphas themselves.
  func apply(to view: UIView, after old: Placement?) {
    view.place(in: Rect(origin: Vector(center) - Vector(size) / 2, size: Vector(size)))
    if old.map({ CATransform3DEqualToTransform($0.transform3D, transform3D) }) != true {
      view.transform3D = transform3D
    }
    if old?.alpha != alpha { view.alpha = alpha }
    if old?.isHidden != isHidden { view.isHidden = isHidden }
  }
}
