import Foundation

/// Views in rows and columns. One that is in no `GridRow` spans all columns.
public struct Grid<Content: View>: View, PrimitiveView {
  /// It is built in.
  public typealias Body = Never
  private let container: Container

  /// Makes a grid. With no spacing, cells are 8 points apart.
  public init(
    alignment: Alignment = .center, horizontalSpacing: CGFloat? = nil, verticalSpacing: CGFloat? = nil,
    @ViewBuilder content: () -> Content
  ) {
    let gaps = CGSize(
      width: horizontalSpacing ?? ViewSpacing.standardDistance, height: verticalSpacing ?? ViewSpacing.standardDistance)
    container = Container(GridRules(alignment: alignment, gaps: gaps), content: content)
  }

  func update(_ node: ViewNode) { container.update(node) }
}

/// A row of a grid, whose views are its cells.
public struct GridRow<Content: View>: View, PrimitiveView {
  /// It is built in.
  public typealias Body = Never
  private let alignment: VerticalAlignment?
  private let content: Content

  /// Makes a row.
  public init(alignment: VerticalAlignment? = nil, @ViewBuilder content: () -> Content) {
    self.alignment = alignment
    self.content = content()
  }

  func update(_ node: ViewNode) {
    node.show(content.layoutValue(key: RowKey.self, value: .init(number: node.number, alignment: alignment)))
  }
}

private struct RowKey: LayoutValueKey {
  struct Membership: Sendable {
    let number: Int
    let alignment: VerticalAlignment?
  }

  static let defaultValue: Membership? = nil
}

private struct SpanKey: LayoutValueKey {
  static let defaultValue = 1
}

private struct ColumnAlignmentKey: LayoutValueKey {
  static let defaultValue: HorizontalAlignment? = nil
}

extension View {
  /// Makes a cell span several columns of its grid.
  public func gridCellColumns(_ count: Int) -> some View {
    layoutValue(key: SpanKey.self, value: min(max(count, 1), 1000))
  }

  /// Aligns all cells of the view's column.
  public func gridColumnAlignment(_ guide: HorizontalAlignment) -> some View {
    layoutValue(key: ColumnAlignmentKey.self, value: guide)
  }
}

private struct GridRules: StandardLayout {
  private struct Cell {
    let view: LayoutSubview
    var columns: Range<Int>
  }

  let alignment: Alignment
  let gaps: CGSize

  func sizeThatFits(proposal: ProposedViewSize, subviews: Subviews, cache: inout Void) -> CGSize {
    let (_, widths, heights) = solve(subviews, for: proposal)
    return CGSize(width: total(widths[...], gap: gaps.width), height: total(heights[...], gap: gaps.height))
  }

  func placeSubviews(in bounds: CGRect, proposal: ProposedViewSize, subviews: Subviews, cache: inout Void) {
    let (rows, widths, heights) = solve(subviews, for: proposal)
    let guides = rows.joined().compactMap { cell in cell.view[ColumnAlignmentKey.self].map { (cell.columns, $0) } }
    var top = bounds.minY
    for (cells, height) in zip(rows, heights) {
      for cell in cells {
        let left = widths[..<cell.columns.lowerBound].reduce(bounds.minX) { $0 + $1 + gaps.width }
        let room = CGSize(width: total(widths[cell.columns], gap: gaps.width), height: height)
        let own = Alignment(
          horizontal: guides.first { $0.0 == cell.columns }?.1 ?? alignment.horizontal,
          vertical: cell.view[RowKey.self]?.alignment ?? alignment.vertical)
        let origin = own.origin(of: cell.view.sizeThatFits(ProposedViewSize(room)), in: room)
        cell.view.place(at: origin.moved(by: CGPoint(x: left, y: top)), proposal: ProposedViewSize(room))
      }
      top += height + gaps.height
    }
  }

  private func total(_ lengths: ArraySlice<CGFloat>, gap: CGFloat) -> CGFloat {
    lengths.reduce(0, +) + gap * CGFloat(max(lengths.count - 1, 0))
  }

  private func rows(of subviews: Subviews) -> [[Cell]] {
    var rows: [[Cell]] = []
    for view in subviews {
      let number = view[RowKey.self]?.number
      if number == nil || number != rows.last?.last?.view[RowKey.self]?.number { rows.append([]) }
      let start = rows.last?.last?.columns.upperBound ?? 0
      rows[rows.count - 1].append(Cell(view: view, columns: start..<start + view[SpanKey.self]))
    }
    let count = rows.joined().map(\.columns.upperBound).max() ?? 0
    return rows.map { $0[0].view[RowKey.self] == nil ? [Cell(view: $0[0].view, columns: 0..<count)] : $0 }
  }

  private func solve(_ subviews: Subviews, for proposal: ProposedViewSize) -> (
    rows: [[Cell]], widths: [CGFloat], heights: [CGFloat]
  ) {
    let rows = rows(of: subviews)
    let cells = Array(rows.joined())
    var widths = share(proposal.width, among: cells.map(\.columns.upperBound).max() ?? 0, gap: gaps.width) {
      column, offer in
      cells.filter { $0.columns == column..<column + 1 }.map {
        $0.view.sizeThatFits(.init(width: offer, height: nil)).width
      }.max() ?? 0
    }
    for cell in cells where cell.columns.count > 1 {
      let own = total(widths[cell.columns], gap: gaps.width)
      let offer = proposal.width.map { $0 - total(widths[...], gap: gaps.width) + own }
      let lacking = cell.view.sizeThatFits(.init(width: offer, height: nil)).width - own
      for column in cell.columns where lacking > 0 { widths[column] += lacking / CGFloat(cell.columns.count) }
    }
    let heights = share(proposal.height, among: rows.count, gap: gaps.height) { row, offer in
      rows[row].map {
        $0.view.sizeThatFits(.init(width: total(widths[$0.columns], gap: gaps.width), height: offer)).height
      }.max() ?? 0
    }
    return (rows, widths, heights)
  }

  /// As in a stack, the least flexible is offered its share first.
  private func share(_ room: CGFloat?, among count: Int, gap: CGFloat, length: (Int, CGFloat?) -> CGFloat) -> [CGFloat]
  {
    guard let room, room.isFinite else { return (0..<count).map { length($0, room) } }
    let flexibility = (0..<count).map { length($0, .infinity) - length($0, 0) }
    var lengths = [CGFloat](repeating: 0, count: count)
    var rest = room - gap * CGFloat(count - 1)
    for (served, index) in (0..<count).sorted(by: { (flexibility[$0], $0) < (flexibility[$1], $1) }).enumerated() {
      lengths[index] = length(index, max(rest, 0) / CGFloat(count - served))
      rest -= lengths[index]
    }
    return lengths
  }
}
