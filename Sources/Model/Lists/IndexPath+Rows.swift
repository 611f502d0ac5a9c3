import Foundation

extension IndexPath {
  /// Makes the path of a table's row.
  public init(row: Int, section: Int) { self.init(indexes: [section, row]) }

  /// Makes the path of a collection's item.
  public init(item: Int, section: Int) { self.init(indexes: [section, item]) }

  /// The first index.
  public var section: Int {
    get { self[0] }
    set { self[0] = newValue }
  }

  /// The second index.
  public var row: Int {
    get { self[1] }
    set { self[1] = newValue }
  }

  /// The same as ``row``.
  public var item: Int {
    get { row }
    set { row = newValue }
  }
}
