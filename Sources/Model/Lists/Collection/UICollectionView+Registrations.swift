import FlipbookViews
import Foundation

extension UICollectionView {
  /// A class of cell, with the code that fills one.
  public struct CellRegistration<Cell: UICollectionViewCell, Item> {
    /// Fills a cell.
    public typealias Handler = (Cell, IndexPath, Item) -> Void
    fileprivate let handler: Handler
    fileprivate let identifier = UUID().uuidString

    /// Makes a registration.
    public init(handler: @escaping Handler) { self.handler = handler }
  }

  /// A class of header or other view, with the code that fills one.
  public struct SupplementaryRegistration<Supplementary: UICollectionReusableView> {
    /// Fills a view.
    public typealias Handler = (Supplementary, String, IndexPath) -> Void
    fileprivate let handler: Handler
    fileprivate let kind: String
    fileprivate let identifier = UUID().uuidString

    /// Makes a registration.
    public init(elementKind: String, handler: @escaping Handler) {
      kind = elementKind
      self.handler = handler
    }
  }

  /// A cell that the registration has filled for an item.
  public func dequeueConfiguredReusableCell<Cell, Item>(
    using registration: CellRegistration<Cell, Item>, for indexPath: IndexPath, item: Item?
  ) -> Cell {
    register(Cell.self, forCellWithReuseIdentifier: registration.identifier)
    let cell = unsafeDowncast(
      dequeueReusableCell(withReuseIdentifier: registration.identifier, for: indexPath), to: Cell.self)
    if let item { registration.handler(cell, indexPath, item) } else { fail(.noCell(indexPath)) }
    return cell
  }

  /// A view that the registration has filled.
  public func dequeueConfiguredReusableSupplementary<Supplementary>(
    using registration: SupplementaryRegistration<Supplementary>, for indexPath: IndexPath
  ) -> Supplementary {
    register(
      Supplementary.self, forSupplementaryViewOfKind: registration.kind, withReuseIdentifier: registration.identifier)
    let view = unsafeDowncast(
      dequeueReusableSupplementaryView(
        ofKind: registration.kind, withReuseIdentifier: registration.identifier, for: indexPath), to: Supplementary.self
    )
    registration.handler(view, registration.kind, indexPath)
    return view
  }

  func dequeue(_ identifier: String, for key: ListKey) -> UIView? {
    let placement = placement(of: key)
    let view = tiler.pool.dequeue(.init(kind: key.kind, identifier: identifier)) {
      ($0 as? UICollectionReusableView.Type)?.init(frame: placement?.bounds ?? .zero)
    }
    if view == nil { fail(.notRegistered(identifier: identifier)) }
    if let placement, view?.superview == nil { view?.bounds.size = placement.size }
    (view as? UICollectionViewCell)?.join(self, at: key)
    return view
  }

  func missingView(ofKind kind: String, at path: IndexPath) -> UICollectionReusableView {
    fail(.noView(kind: kind, path))
    return UICollectionReusableView()
  }
}
