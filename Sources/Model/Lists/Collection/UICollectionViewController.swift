import FlipbookRuntime
import FlipbookScrolling
import FlipbookViews
import Foundation

/// A controller that shows a collection view, of which it is the data source and the delegate.
open class UICollectionViewController: ListController, UICollectionViewDataSource, UICollectionViewDelegate {
  /// The layout that the view starts with.
  public let collectionViewLayout: UICollectionViewLayout
  /// Inert: items cannot be dragged.
  open var installsStandardGestureForInteractiveMovement = true

  /// Makes a controller whose view has this layout.
  public init(collectionViewLayout layout: UICollectionViewLayout) {
    collectionViewLayout = layout
    super.init(nibName: nil, bundle: nil)
  }

  /// Makes a controller with a flow layout.
  public override init(nibName nibNameOrNil: String?, bundle nibBundleOrNil: Bundle?) {
    collectionViewLayout = UICollectionViewFlowLayout()
    super.init(nibName: nibNameOrNil, bundle: nibBundleOrNil)
  }

  /// There are no archives to decode, so this fails.
  public required init?(coder: NSCoder) { nil }

  /// The view.
  open var collectionView: UICollectionView! {
    get { view as? UICollectionView }
    set {
      newValue?.dataSource = newValue?.dataSource ?? self
      newValue?.delegate = newValue?.delegate ?? self
      newValue.map(show)
    }
  }

  /// Makes the collection view.
  open override func loadView() {
    collectionView = UICollectionView(frame: .zero, collectionViewLayout: collectionViewLayout)
  }

  /// Clears the selection.
  open override func viewWillAppear(_ animated: Bool) {
    if clearsSelectionOnViewWillAppear { collectionView?.selection.select(nil, animated: animated) }
  }

  // These do what the protocols' defaults do, and are here to be overridden.
  open func collectionView(_ collectionView: UICollectionView, numberOfItemsInSection section: Int) -> Int { 0 }
  open func collectionView(_ collectionView: UICollectionView, cellForItemAt indexPath: IndexPath)
    -> UICollectionViewCell
  { UICollectionViewCell() }
  open func numberOfSections(in collectionView: UICollectionView) -> Int { 1 }
  open func collectionView(
    _ collectionView: UICollectionView, viewForSupplementaryElementOfKind kind: String, at indexPath: IndexPath
  ) -> UICollectionReusableView { collectionView.missingView(ofKind: kind, at: indexPath) }
  open func collectionView(
    _ collectionView: UICollectionView, willDisplay cell: UICollectionViewCell, forItemAt indexPath: IndexPath
  ) {}
  open func collectionView(
    _ collectionView: UICollectionView, didEndDisplaying cell: UICollectionViewCell, forItemAt indexPath: IndexPath
  ) {}
  open func collectionView(
    _ collectionView: UICollectionView, willDisplaySupplementaryView view: UICollectionReusableView,
    forElementKind elementKind: String, at indexPath: IndexPath
  ) {}
  open func collectionView(_ collectionView: UICollectionView, shouldHighlightItemAt indexPath: IndexPath) -> Bool {
    true
  }
  open func collectionView(_ collectionView: UICollectionView, didHighlightItemAt indexPath: IndexPath) {}
  open func collectionView(_ collectionView: UICollectionView, didUnhighlightItemAt indexPath: IndexPath) {}
  open func collectionView(_ collectionView: UICollectionView, shouldSelectItemAt indexPath: IndexPath) -> Bool { true }
  open func collectionView(_ collectionView: UICollectionView, shouldDeselectItemAt indexPath: IndexPath) -> Bool {
    true
  }
  open func collectionView(_ collectionView: UICollectionView, didSelectItemAt indexPath: IndexPath) {}
  open func collectionView(_ collectionView: UICollectionView, didDeselectItemAt indexPath: IndexPath) {}
}
