import FlipbookAnimation
import FlipbookSupport
import Foundation

/// What the user can do to the rows of a `ForEach`.
struct RowEdits {
  var delete: ((IndexSet) -> Void)?
  var move: ((IndexSet, Int) -> Void)?
  /// The number of its node.
  var owner = 0

}

/// Rows that come from one node: a single view, or those of a `ForEach`, which are built when they are asked for.
@MainActor struct RowRun {
  let number: Int
  private(set) var ids: [AnyHashable] = []
  /// Changes when the ids do.
  private(set) var version = 0
  private(set) var edits = RowEdits()
  /// The index in its `ForEach` of a single view.
  var firstIndex = 0
  private var data: Any?
  private var modifiers: [any ModifiedView] = []

  private var make: (Int) -> any View = { _ in EmptyView() }

  init(number: Int) { self.number = number }

  func view(at index: Int) -> AnyView {
    modifiers.applied(to: make(index))
  }

  mutating func clear() { if data == nil { setIDs([]) } }

  mutating func take(single node: ViewNode) {
    let keys = sequence(first: node, next: \.parent).lazy.map(\.key)
    let inherited = keys.compactMap { key -> AnyHashable? in if case .id(let id) = key { id } else { nil } }.first
    setIDs([givenID(of: node.view) ?? inherited ?? AnyHashable(Unnamed())])
    modifiers = node.context.rowSearch?.modifiers ?? []
    edits = node.context.rowSearch?.edits ?? RowEdits()
    make = { [view = node.view] _ in view }
  }

  mutating func take<Data, ID, Content>(_ each: ForEach<Data, ID, Content>, of node: ViewNode) {
    // The same data costs nothing, however long it is. The id of an object may have changed, though.
    if Data.Element.self is AnyClass || (data as? Data).map({ isSame($0, each.data) }) != true {
      setIDs(node.tracking { each.data.map { AnyHashable(each.id($0)) } })
    }
    data = each.data
    modifiers = node.context.rowSearch?.modifiers ?? []
    edits = each.edits
    edits.owner = node.number
    make = { DeferredRow(each: each, index: $0) }
  }

  /// The id of a row that has been given none.
  private struct Unnamed: Hashable {}

  private mutating func setIDs(_ new: [AnyHashable]) {
    if new != ids { version += 1 }
    ids = new
  }
}

@MainActor final class RunBox {
  var run: RowRun

  init(number: Int) { run = RowRun(number: number) }
}

/// A row of a `ForEach`. The user's closure runs in the row's own node, which so hears of changes to what that reads.
struct DeferredRow<Data: RandomAccessCollection, ID: Hashable, Content: View>: View, PrimitiveView, ViewList {
  typealias Body = Never
  let each: ForEach<Data, ID, Content>
  let index: Int

  private var view: Content { each.content(each.data[each.data.index(each.data.startIndex, offsetBy: index)]) }

  var listedViews: [any View] { [view] }

  func update(_ node: ViewNode) { node.show(building: { view }) }
}

/// One row of an outline.
@MainActor struct Row {
  struct Key: Hashable {
    let run: Int
    let id: AnyHashable
  }

  let run: RowRun
  let index: Int

  var id: AnyHashable { run.ids[index] }
  var key: Key { Key(run: run.number, id: id) }
  var view: AnyView { run.view(at: index) }

  /// In its `ForEach`.
  var offset: Int { run.firstIndex + index }

  /// What a selection holds for the row: its tag, or else its id.
  var tag: AnyHashable { givenTag(of: view) ?? id }
}

/// The sections and rows of a view.
@MainActor struct Outline {
  @MainActor struct Section {
    /// That of its node, or for rows outside any `Section` that of the section before them, negated.
    let number: Int
    var header: AnyView?
    var footer: AnyView?
    /// In a toolbar.
    var placement = ToolbarItemPlacement.automatic
    fileprivate(set) var runs: [RowRun] = []
    /// How many rows come before each run.
    private var starts: [Int] = []
    private(set) var count = 0

    fileprivate init(number: Int) { self.number = number }

    fileprivate mutating func append(_ run: RowRun) {
      runs.append(run)
      starts.append(count)
      count += run.ids.count
    }

    subscript(index: Int) -> Row {
      let place = starts.indices.partitionPoint { starts[$0] > index } - 1
      return Row(run: runs[place], index: index - starts[place])
    }

    var rows: [Row] { runs.flatMap { run in run.ids.indices.map { Row(run: run, index: $0) } } }

    func firstIndex(of id: AnyHashable) -> Int? {
      zip(runs, starts).lazy.compactMap { run, start in run.ids.firstIndex(of: id).map { start + $0 } }.first
    }
  }

  private(set) var sections: [Section] = []
  /// Equal for two outlines that have the same rows in the same places.
  private(set) var signature: [Int] = []
  /// Whether the last section is one of loose rows, which takes further ones.
  private var isOpen = false

  init() {}

  init(of tree: ViewNode) {
    gather(tree, isInSection: false, index: 0)
    signature = sections.flatMap { section in
      [section.number, section.header == nil ? 0 : 1, section.footer == nil ? 0 : 1]
        + section.runs.flatMap { [$0.number, $0.version] }
    }
  }

  var rows: [Row] { sections.flatMap(\.rows) }

  func path(of id: AnyHashable) -> IndexPath? {
    sections.indices.lazy.compactMap { section in sections[section].firstIndex(of: id).map { [section, $0] } }.first
  }

  private mutating func gather(_ node: ViewNode, isInSection: Bool, index: Int) {
    if var run = node.kept(RunBox.self)?.run, !run.ids.isEmpty {
      if !isInSection, !isOpen {
        sections.append(Section(number: -(sections.last?.number ?? 0)))
        isOpen = true
      }
      run.firstIndex = node.view is any DynamicViewContent ? 0 : index
      sections[sections.count - 1].append(run)
    }
    let source = isInSection ? nil : node.view as? any SectionSource
    if let source {
      var section = Section(number: node.number)
      let modifiers = (node.context.rowSearch?.modifiers ?? []).filter { $0.anyModifier is EnvironmentChange }
      let dressed = source.boundaries.map { view in
        view.map { modifiers.applied(to: $0) }
      }
      section.header = dressed[0]
      section.footer = dressed[1]
      section.placement = source.placement
      sections.append(section)
      isOpen = false
    }
    let counts = node.view is any DynamicViewContent
    for (place, child) in node.children.enumerated() {
      gather(child, isInSection: isInSection || source != nil, index: counts ? place : index)
    }
  }
}

extension [any ModifiedView] {
  /// The last is the innermost.
  @MainActor fileprivate func applied(to content: any View) -> AnyView {
    var view = content
    for modifier in reversed() { view = modifier.applied(to: view) }
    return AnyView(view)
  }
}

extension Range<Int> {
  /// The first number that passes a test which all later ones pass too, or else the end.
  func partitionPoint(where passes: (Int) -> Bool) -> Int {
    var rest = self
    while !rest.isEmpty {
      let middle = rest.lowerBound + rest.count / 2
      rest = passes(middle) ? rest.lowerBound..<middle : middle + 1..<rest.upperBound
    }
    return rest.lowerBound
  }
}
