/// Absent. This is here so that the compiler says what to do.
@available(
  *, unavailable, message: "Flipbook has no navigation or tab bar controllers; exclude this file in ios-sources.json"
)
open class UINavigationController: UIViewController {}

/// Absent. This is here so that the compiler says what to do.
@available(
  *, unavailable, message: "Flipbook has no scroll, table or collection views; exclude this file in ios-sources.json"
)
open class UIScrollView: UIView {}

/// Absent. This is here so that the compiler says what to do.
@available(
  *, unavailable, message: "Flipbook has no scroll, table or collection views; exclude this file in ios-sources.json"
)
open class UITableView: UIView {}

/// Absent. This is here so that the compiler says what to do.
@available(
  *, unavailable, message: "Flipbook has no scroll, table or collection views; exclude this file in ios-sources.json"
)
open class UITableViewCell: UIView {}

/// Absent. This is here so that the compiler says what to do.
@available(
  *, unavailable, message: "Flipbook has no scroll, table or collection views; exclude this file in ios-sources.json"
)
open class UICollectionView: UIView {}

/// Absent. This is here so that the compiler says what to do.
@available(
  *, unavailable, message: "Flipbook has no scroll, table or collection views; exclude this file in ios-sources.json"
)
open class UICollectionViewCell: UIView {}
