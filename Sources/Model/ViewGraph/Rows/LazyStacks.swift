import Foundation

/// The parts of sections that stay in sight while their rows scroll by.
public struct PinnedScrollableViews: OptionSet, Sendable {
  /// The bits.
  public let rawValue: UInt32

  /// Makes a set from its bits.
  public init(rawValue: UInt32) { self.rawValue = rawValue }

  /// The headers, and the footers.
  public static let sectionHeaders = Self(rawValue: 1), sectionFooters = Self(rawValue: 2)
}

/// A column of a vertical grid, or a row of a horizontal one.
public struct GridItem: Equatable, Sendable {
  /// How wide it is. An adaptive item holds as many columns as fit.
  public enum Size: Equatable, Sendable {
    case fixed(CGFloat)
    case flexible(minimum: CGFloat = 10, maximum: CGFloat = .infinity)
    case adaptive(minimum: CGFloat, maximum: CGFloat = .infinity)
  }

  /// How wide it is.
  public var size: Size
  /// The room after it, or `nil` for 8 points.
  public var spacing: CGFloat?
  /// Where a view lies in its cell.
  public var alignment: Alignment?

  /// Makes an item.
  public init(_ size: Size = .flexible(), spacing: CGFloat? = nil, alignment: Alignment? = nil) {
    self.size = size
    self.spacing = spacing
    self.alignment = alignment
  }
}

/// A column that makes only the views that are in sight.
public struct LazyVStack<Content: View>: View {
  private let rules: LazyRules
  private let content: Content

  /// Makes the column.
  public init(
    alignment: HorizontalAlignment = .center, spacing: CGFloat? = nil, pinnedViews: PinnedScrollableViews = [],
    @ViewBuilder content: () -> Content
  ) {
    rules = LazyRules(
      axis: .vertical, alignment: Alignment(horizontal: alignment, vertical: .center), spacing: spacing,
      pinned: pinnedViews)
    self.content = content()
  }

  /// The column.
  public var body: some View { rules.applied(to: content) }
}

/// A row that makes only the views that are in sight.
public struct LazyHStack<Content: View>: View {
  private let rules: LazyRules
  private let content: Content

  /// Makes the row.
  public init(
    alignment: VerticalAlignment = .center, spacing: CGFloat? = nil, pinnedViews: PinnedScrollableViews = [],
    @ViewBuilder content: () -> Content
  ) {
    rules = LazyRules(
      axis: .horizontal, alignment: Alignment(horizontal: .center, vertical: alignment), spacing: spacing,
      pinned: pinnedViews)
    self.content = content()
  }

  /// The row.
  public var body: some View { rules.applied(to: content) }
}

/// A grid that grows downwards, and makes only the views that are in sight.
public struct LazyVGrid<Content: View>: View {
  private let rules: LazyRules
  private let content: Content

  /// Makes the grid.
  public init(
    columns: [GridItem], alignment: HorizontalAlignment = .center, spacing: CGFloat? = nil,
    pinnedViews: PinnedScrollableViews = [], @ViewBuilder content: () -> Content
  ) {
    rules = LazyRules(
      axis: .vertical, alignment: Alignment(horizontal: alignment, vertical: .center), spacing: spacing,
      pinned: pinnedViews, items: columns)
    self.content = content()
  }

  /// The grid.
  public var body: some View { rules.applied(to: content) }
}

/// A grid that grows sideways, and makes only the views that are in sight.
public struct LazyHGrid<Content: View>: View {
  private let rules: LazyRules
  private let content: Content

  /// Makes the grid.
  public init(
    rows: [GridItem], alignment: VerticalAlignment = .center, spacing: CGFloat? = nil,
    pinnedViews: PinnedScrollableViews = [], @ViewBuilder content: () -> Content
  ) {
    rules = LazyRules(
      axis: .horizontal, alignment: Alignment(horizontal: .center, vertical: alignment), spacing: spacing,
      pinned: pinnedViews, items: rows)
    self.content = content()
  }

  /// The grid.
  public var body: some View { rules.applied(to: content) }
}

/// How a lazy stack or grid is laid out. A stack is a grid of one track.
struct LazyRules: Equatable {
  /// A column of a vertical grid, or a row of a horizontal one.
  struct Track: Equatable {
    var start: CGFloat
    /// `nil` if the stack has been offered none.
    let breadth: CGFloat?
    let alignment: Alignment
  }

  let axis: Axis
  let alignment: Alignment
  let spacing: CGFloat?
  let pinned: PinnedScrollableViews
  var items: [GridItem] = []

  private static let mostTracks: CGFloat = 1000

  @MainActor func applied(to content: some View) -> some View {
    RowReader(content) { LazyLines(outline: $0, rules: self) }
  }

  /// The fixed items take their room first, and the others share the rest in turn.
  func tracks(in breadth: CGFloat?) -> [Track] {
    guard !items.isEmpty else { return [Track(start: 0, breadth: breadth, alignment: alignment)] }
    let gaps = items.map { $0.spacing ?? ViewSpacing.standardDistance }
    let fixed = items.compactMap { item -> CGFloat? in if case .fixed(let length) = item.size { length } else { nil } }
    var room = (breadth ?? 0) - gaps.dropLast().reduce(0, +) - fixed.reduce(0, +)
    var waiting = CGFloat(items.count - fixed.count)
    var tracks: [Track] = []
    var end: CGFloat = 0
    for (item, gap) in zip(items, gaps) {
      let lengths = Self.lengths(of: item.size, in: room / max(waiting, 1), gap: gap)
      let start = end
      for length in lengths {
        tracks.append(Track(start: end, breadth: length, alignment: item.alignment ?? .center))
        end += length + gap
      }
      if case .fixed = item.size { continue }
      room -= end - gap - start
      waiting -= 1
    }
    let used = end - (gaps.last ?? 0)
    let shift = alignment.origin(
      of: CGSize(used, across: used, along: axis), in: CGSize(width: breadth ?? used, height: breadth ?? used))
    return tracks.map { Track(start: $0.start + shift[axis.other], breadth: $0.breadth, alignment: $0.alignment) }
  }

  private static func lengths(of size: GridItem.Size, in share: CGFloat, gap: CGFloat) -> [CGFloat] {
    switch size {
    case .fixed(let length): return [length]
    case .flexible(let minimum, let maximum): return [max(min(share, maximum), minimum)]
    case .adaptive(let minimum, let maximum):
      let fitting = ((share + gap) / (minimum + gap)).rounded(.down)
      let count = fitting >= 1 ? min(fitting, mostTracks) : 1
      let length = share > 0 ? min((share - gap * (count - 1)) / count, maximum) : minimum
      return Array(repeating: length, count: Int(count))
    }
  }
}

extension Alignment {
  func origin(of inner: CGSize, in outer: CGSize) -> CGPoint {
    origin(of: ViewDimensions(size: inner), in: ViewDimensions(size: outer))
  }
}
