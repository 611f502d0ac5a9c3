/// Absent, with all of Auto Layout. This is here so that the compiler says what to do.
@available(*, unavailable, message: "there is no Auto Layout; set frames in layoutSubviews(), or use autoresizingMask")
public final class NSLayoutConstraint {}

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
