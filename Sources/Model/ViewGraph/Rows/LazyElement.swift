import FlipbookGraphics
import FlipbookScrolling
import FlipbookViews
import Foundation

struct LazyLines: LeafView {
  typealias Body = Never
  let outline: Outline
  let rules: LazyRules

  static var elementType: LeafElement<Self>.Type { LazyElement.self }
}

extension LazyLines: @MainActor Resembling {
  /// The rows are built by closures.
  func resembles(_ other: Self) -> Bool { false }
}

/// Shows the lines that are in sight, in an ordinary container, which plays their transitions.
private final class LazyElement: LeafElement<LazyLines>, RowFinding {
  private enum CellKey: Hashable {
    case boundary(section: Int, LineTable.Kind)
    case row(Row.Key)
  }

  private struct Cell {
    let key: CellKey
    let view: AnyView
    let track: LazyRules.Track
  }

  private var tree: Subtree?
  private let memory = RowMemory()
  private var table = LineTable()
  private var tracks: [LazyRules.Track] = []
  private var breadth: CGFloat?
  private var signature: [Int]?
  /// By each line's first cell, so that they outlast a change of the data.
  private var knownLengths: [CellKey: CGFloat] = [:]
  /// The room before each line that is shown.
  private var gaps: [Int: CGFloat] = [:]
  private var shownLines: [Int] = []
  private var areCellsStale = true
  private var widest: CGFloat = 0
  private var placed: [Placement] = []

  private static let firstEstimate: CGFloat = 44
  /// Views of no length would all be in sight at once.
  private static let mostShownLines = 2000
  private static let mostRounds = 100

  private var axis: Axis { view.rules.axis }
  private var container: ContainerElement? { tree?.element as? ContainerElement }

  override var children: [Element] { tree.map { [$0.element] } ?? [] }

  override func viewDidChange() {
    memory.follow(view.outline)
    areCellsStale = true
    if signature != view.outline.signature { setNeedsLayout() } else { setNeedsPlacement() }
    if tracks != view.rules.tracks(in: breadth) { setNeedsLayout() }
  }

  // MARK: Measuring

  override func measure(_ proposal: ProposedViewSize) -> CGSize {
    let offered = proposal[axis.other].flatMap { $0.isFinite ? $0 : nil }
    // A stack only tries how flexible its views are with these.
    let isTrial = proposal[axis.other] == 0 || proposal[axis.other] == .infinity
    if !isTrial, !isPlaced || signature != view.outline.signature {
      prepare(for: isPlaced ? breadth : offered)
      fill(isPlaced ? visibleRange : 0...max(graph.outermost.host.bounds.size[axis], 1))
    }
    let own = view.rules.tracks(in: offered)
    let used = (own[own.count - 1].start - own[0].start) + (own[own.count - 1].breadth ?? widest)
    return CGSize(table.length, across: max(proposal[axis.other] ?? 0, used), along: axis)
  }

  private func prepare(for breadth: CGFloat?) {
    let new = view.rules.tracks(in: breadth)
    guard new != tracks || signature != view.outline.signature else { return }
    if new != tracks { knownLengths = [:] }
    self.breadth = breadth
    tracks = new
    signature = view.outline.signature
    rebuildTable()
  }

  private func rebuildTable() {
    let lengths = knownLengths.values.sorted()
    let estimate = lengths.isEmpty ? Self.firstEstimate : max(lengths[lengths.count / 2], 1)
    table = LineTable(view.outline, trackCount: tracks.count, estimate: estimate)
    var waiting = knownLengths.count
    for line in 0..<table.count where waiting > 0 {
      guard let length = knownLengths[key(ofLine: line)] else { continue }
      table.setLength(of: line, to: length)
      waiting -= 1
    }
    areCellsStale = true
  }

  /// The part of the element that its scroll view shows, or else its hosting view.
  private var visibleRange: ClosedRange<CGFloat> {
    let scroller = scroller(along: axis)
    let window = Rect(scroller?.scrollView.bounds ?? graph.host.bounds)
    let toOwn = (scroller?.contentToHost ?? .identity).then(toHost.inverse ?? .identity)
    let visible = unmirrored(toOwn.bounds(of: window)?.cgRect ?? .zero)
    let start = visible.origin[axis]
    let end = start + visible.size[axis]
    return start <= end ? start...end : 0...0
  }

  private func unmirrored(_ rect: CGRect) -> CGRect {
    guard context.environment.layoutDirection == .rightToLeft else { return rect }
    return CGRect(x: frame.width - rect.maxX, y: rect.minY, width: rect.width, height: rect.height)
  }

  /// Makes and measures lines until those in `range` are all there.
  private func fill(_ range: ClosedRange<CGFloat>) {
    var lines = wantedLines(in: range)
    // With no estimate yet, the rows that are made for nothing might be hundreds.
    if knownLengths.isEmpty, lines.count > 1 {
      show(Array(lines.prefix(3)))
      rebuildTable()
      lines = wantedLines(in: range)
    }
    for _ in 0..<Self.mostRounds {
      show(lines)
      lines = wantedLines(in: range)
      if lines == shownLines { return }
    }
    context.warn("the rows of a lazy stack or grid keep changing their sizes, so some may be missing")
  }

  private func wantedLines(in range: ClosedRange<CGFloat>) -> [Int] {
    guard table.count > 0 else { return [] }
    let first = table.line(at: range.lowerBound)
    let last = min(max(table.line(at: range.upperBound - 1e-6), first), first + Self.mostShownLines)
    if last - first == Self.mostShownLines {
      context.warn("a lazy stack or grid shows at most \(Self.mostShownLines) rows at once")
    }
    var lines = Array(first...last)
    let header = table.lines(ofSection: table.content(of: first).section).lowerBound
    if header < first, isPinned(header) { lines.insert(header, at: 0) }
    let footer = table.lines(ofSection: table.content(of: last).section).upperBound - 1
    if footer > last, isPinned(footer) { lines.append(footer) }
    return lines
  }

  private func isPinned(_ line: Int) -> Bool {
    let kind = table.content(of: line).kind
    return kind == .header && view.rules.pinned.contains(.sectionHeaders)
      || kind == .footer && view.rules.pinned.contains(.sectionFooters)
  }

  private func key(ofLine line: Int) -> CellKey {
    let (index, kind) = table.content(of: line)
    let section = view.outline.sections[index]
    if case .rows(let rows) = kind { return .row(section[rows.lowerBound].key) }
    return .boundary(section: section.number, kind)
  }

  private func cells(of line: Int) -> [Cell] {
    let (index, kind) = table.content(of: line)
    let section = view.outline.sections[index]
    if case .rows(let rows) = kind {
      return zip(rows, tracks).map { Cell(key: .row(section[$0].key), view: memory.view(of: section[$0]), track: $1) }
    }
    let whole = LazyRules.Track(start: 0, breadth: breadth, alignment: view.rules.alignment)
    return [
      Cell(
        key: key(ofLine: line), view: (kind == .header ? section.header : section.footer) ?? AnyView(EmptyView()),
        track: whole)
    ]
  }

  private func show(_ lines: [Int]) {
    let cells = lines.map(cells(of:))
    if areCellsStale || lines != shownLines {
      let kept = areCellsStale ? [] : Set(shownLines)
      let members = zip(lines, cells).flatMap { line, cells in
        cells.map {
          CellView(key: $0.key, view: $0.view, rules: view.rules, isPinned: isPinned(line), isKept: kept.contains(line))
        }
      }
      let content = Container(GivenPlaces(element: self)) { ForEach(members, id: \.key) { $0 } }
      if let tree { tree.update(to: content, in: self) } else { tree = Subtree(content, in: self, isLate: true) }
      areCellsStale = false
      shownLines = lines
      noteNewLayers()
    }
    tree?.catchUp()
    measureLines(cells)
  }

  /// Also lays out each line by itself.
  private func measureLines(_ cells: [[Cell]]) {
    var members = (container?.members ?? [])[...]
    var previous: (line: Int, spacing: ViewSpacing)?
    placed = []
    widest = 0
    for (line, cells) in zip(shownLines, cells) {
      let elements = Array(members.prefix(cells.count))
      members = members.dropFirst(cells.count)
      let offers = cells.map { ProposedViewSize(nil, across: $0.track.breadth, along: axis) }
      let sizes = zip(elements, offers).map { $0.size(for: $1) }
      let length = min(sizes.map { $0[axis] }.max() ?? 0, 1e7)
      let spacing = view.rules.items.isEmpty ? elements.first?.spacing ?? .zero : ViewSpacing()
      let before = previous?.line == line - 1 ? previous?.spacing.distance(to: spacing, along: axis) : gaps[line]
      let gap = line == 0 ? 0 : view.rules.spacing ?? before ?? spacing.distance(to: spacing, along: axis)
      previous = (line, spacing)
      gaps[line] = gap
      table.setLength(of: line, to: gap + length)
      knownLengths[cells[0].key] = gap + length
      widest = sizes.reduce(widest) { max($0, $1[axis.other]) }
      for (index, element) in elements.enumerated() {
        let track = cells[index].track
        let room = CGSize(length, across: track.breadth ?? frame.size[axis.other], along: axis)
        let origin = track.alignment.origin(of: sizes[index], in: room).moved(by: point(0, across: track.start))
        placed.append(Placement(element: element, origin: origin, proposal: offers[index]))
      }
    }
  }

  private func point(_ main: CGFloat, across cross: CGFloat) -> CGPoint {
    axis == .horizontal ? CGPoint(x: main, y: cross) : CGPoint(x: cross, y: main)
  }

  // MARK: Placing

  override func arrange(_ change: Change, in space: Space) {
    followScrolling()
    let oldWidest = widest
    prepare(for: proposal[axis.other].flatMap { $0.isFinite ? $0 : nil })
    let range = visibleRange
    fill(range)
    let starts = shownLines.flatMap { Array(repeating: start(ofShown: $0, in: range), count: cellCount(of: $0)) }
    for (index, start) in zip(placed.indices, starts) {
      placed[index].origin = placed[index].origin.moved(by: point(start, across: 0))
    }
    container?.forgetLayout()
    container?.setNeedsPlacement()
    container?.place(at: frame.origin, proposal: ProposedViewSize(frame.size), in: space)
    if abs(table.length - frame.size[axis]) > 1e-6 || breadth == nil && widest != oldWidest {
      graph.afterLayout { [weak self] in self?.setNeedsLayout() }
    }
  }

  private func cellCount(of line: Int) -> Int {
    if case .rows(let rows) = table.content(of: line).kind { rows.count } else { 1 }
  }

  private func start(ofShown line: Int, in range: ClosedRange<CGFloat>) -> CGFloat {
    let own = extent(of: line)
    guard isPinned(line) else { return own.start }
    let (section, kind) = table.content(of: line)
    let lines = table.lines(ofSection: section)
    let insets = scroller(along: axis)?.scrollView.contentInset ?? .zero
    guard kind == .header else {
      let edge = range.upperBound - (axis == .vertical ? insets.bottom : insets.right)
      return min(own.start, max(edge - own.length, extent(of: lines.lowerBound).start))
    }
    let edge = range.lowerBound + (axis == .vertical ? insets.top : insets.left)
    return max(own.start, min(edge, table.start(of: lines.upperBound) - own.length))
  }

  /// Without the room before it.
  private func extent(of line: Int) -> (start: CGFloat, length: CGFloat) {
    let gap = line == 0 ? 0 : gaps[line] ?? view.rules.spacing ?? ViewSpacing.standardDistance
    return (table.start(of: line) + gap, table.length(of: line) - gap)
  }

  private func frame(ofLine line: Int) -> CGRect {
    let (start, length) = extent(of: line)
    return unmirrored(
      CGRect(origin: point(start, across: 0), size: CGSize(length, across: frame.size[axis.other], along: axis)))
  }

  func frame(ofRow id: AnyHashable) -> CGRect? {
    signature == view.outline.signature ? view.outline.path(of: id).map { frame(ofLine: table.line(ofRow: $0)) } : nil
  }

  func rows(in rect: CGRect) -> [(id: AnyHashable, frame: CGRect)] {
    let own = unmirrored(rect)
    return wantedLines(in: own.origin[axis]...own.origin[axis] + own.size[axis]).compactMap { line in
      guard case .row(let key) = key(ofLine: line) else { return nil }
      return (key.id, frame(ofLine: line))
    }
  }

  /// Makes one element of a row, however many its view has.
  private struct CellView: View, PrimitiveView {
    typealias Body = Never
    let key: CellKey
    let view: AnyView
    let rules: LazyRules
    let isPinned: Bool
    /// Whether only the scroll position has changed since it was built.
    let isKept: Bool

    func update(_ node: ViewNode) {
      guard !isKept || node.children.isEmpty else { return }
      let layout: any Layout =
        rules.axis == .vertical
        ? VStackLayout(alignment: rules.alignment.horizontal, spacing: rules.spacing)
        : HStackLayout(alignment: rules.alignment.vertical, spacing: rules.spacing)
      node.show(Container(layout) { view }.applying(InnerTraits(isPinned: isPinned)))
    }
  }

  /// Lets a row's transition and z-index through its cell.
  private struct InnerTraits: ElementModifier {
    let isPinned: Bool

    static var elementType: ModifierElement<Self>.Type { Reader.self }

    private final class Reader: ModifierElement<InnerTraits> {
      override var traits: Traits {
        var traits = (content as? ContainerElement)?.owner?.childElements.first?.traits ?? Traits()
        if modifier.isPinned { traits.zIndex = .greatestFiniteMagnitude }
        return traits
      }
    }
  }

  private struct GivenPlaces: StandardLayout {
    weak var element: LazyElement?

    func sizeThatFits(proposal: ProposedViewSize, subviews: Subviews, cache: inout Void) -> CGSize {
      proposal.replacingUnspecifiedDimensions()
    }

    func placeSubviews(in bounds: CGRect, proposal: ProposedViewSize, subviews: Subviews, cache: inout Void) {
      let places = MainActor.assumeIsolated { [element] in element?.placed.map { ($0.origin, $0.proposal) } ?? [] }
      for (subview, place) in zip(subviews, places) { subview.place(at: place.0, proposal: place.1) }
    }
  }
}
