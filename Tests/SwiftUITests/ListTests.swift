import SwiftUI
import Testing

@MainActor struct ListTests {
  private let log = Log()
  private let items = Knob([0, 1, 2, 3])

  private func editable(red: Int = 2) throws -> Screen {
    try Screen(width: 300, height: 300) {
      Reading(items) { values in
        List {
          ForEach(values, id: \.self) { box(20, 20, $0 == red ? pureRed : .white) }
            .onDelete { items.value.remove(atOffsets: $0) }.onMove { items.value.move(fromOffsets: $0, toOffset: $1) }
          EditButton()
        }
        .listStyle(.plain)
      }
    }
  }

  @Test func rowsHaveMarginsAndALeastHeight() throws { #expect(try editable().red() == [16, 100, 36, 120]) }

  @Test func aChangeIsAnimatedOnlyIfItsTransactionIs() throws {
    let screen = try editable()
    items.value = [1, 2, 3]
    #expect(try screen.red(at: 0.01) == [16, 56, 36, 76])
    withAnimation { items.value = [9, 8, 1, 2] }
    let top = try #require(screen.red(at: 0.11).dropFirst().first)
    #expect(top > 60 && top < 140)
    #expect(try screen.red(at: 2) == [16, 144, 36, 164])
  }

  @Test func aSwipeDeletesARow() throws {
    let screen = try editable()
    try screen.drag(CGPoint(x: 290, y: 66), by: CGSize(width: -280, height: 0))
    #expect(items.value == [0, 2, 3])
    #expect(try screen.red() == [16, 56, 36, 76])
  }

  @Test func aRowIsMovedWhileTheListIsEdited() throws {
    let screen = try editable(red: 0)
    try screen.tap(250, 198)
    try screen.settle()
    #expect(try screen.find(UITableView.self).isEditing)
    try screen.drag(CGPoint(x: 274, y: 22), by: CGSize(width: 0, height: 92))
    #expect(items.value == [1, 2, 0, 3])
    #expect(try screen.find(UITableView.self).numberOfRows(inSection: 0) == 5)
  }

  @Test func aRowThatGoesDoesNotReadWhatHasGone() throws {
    let screen = try Screen(height: 300) {
      Reading(items) { values in List(values.indices, id: \.self) { Text("\(items.value[$0])") } }
    }
    withAnimation { items.value = [7] }
    try screen.settle()
    #expect(try screen.find(UITableView.self).visibleCells.count == 1)
  }

  @Test func sectionsAreFoundInViewsOfOnesOwn() throws {
    struct Part: View {
      @State private var count = 2

      var body: some View {
        Section("Part") {
          ForEach(0..<count, id: \.self) { Text("\($0)") }
          Button("More") { count += 1 }
        }
      }
    }
    let screen = try Screen(height: 500) {
      Form {
        Text("Loose")
        Part()
        Part()
      }
    }
    let table = try screen.find(UITableView.self)
    #expect((0..<table.numberOfSections).map(table.numberOfRows) == [1, 3, 3])
    try screen.tap(150, table.rectForRow(at: [1, 2]).midY)
    try screen.settle()
    #expect((0..<table.numberOfSections).map(table.numberOfRows) == [1, 4, 3])
  }

  @Test func aRowGrowsWithItsOwnStateAndHasItsBackground() throws {
    let height = Knob<CGFloat>(50)
    let screen = try Screen(height: 300) {
      List {
        Reading(height) { box(20, $0) }.listRowInsets(EdgeInsets())
        Text("").listRowBackground(pureRed).listRowSeparator(.hidden)
      }
      .listStyle(.plain)
    }
    #expect(try screen.red() == [0, 50, 200, 94])
    height.value = 80
    #expect(try screen.red(at: 0.01) == [0, 80, 200, 124])
    #expect(try screen.ink() == [0, 0, 20, 80])
  }

  @Test func aFlingMakesAsManyRowsInALongListAsInAShortOne() throws {
    let counts = try [1000, 100_000].map { count in
      let screen = try Screen(height: 300) { List(0..<count) { index in box().onAppear { log.add("\(index)") } } }
      try screen.drag(CGPoint(x: 100, y: 250), by: CGSize(width: 0, height: -200), flings: true)
      return log.take().count
    }
    #expect(counts[0] == counts[1])
    #expect((20...50).contains(counts[0]))
  }

  @Test func aTapSelectsAndAPullRefreshes() async throws {
    let selection = Knob<Int?>(nil)
    let screen = try Screen(height: 300) {
      List([5, 6, 7], id: \.self, selection: Bindable(selection).value) { Text("\($0)") }.listStyle(.plain)
        .refreshable { log.add("refresh") }
    }
    try screen.tap(100, 66)
    try screen.settle()
    #expect(selection.value == 6)
    screen.stage.drag(from: CGPoint(x: 100, y: 5), to: CGPoint(x: 100, y: 600), duration: 0.5)
    try await screen.stage.play(for: 3)
    #expect(log.take() == ["refresh"])
    #expect(try screen.find(UITableView.self).contentOffset.y == 0)
  }

  @Test func aListThatLeavesKeepsItsRows() throws {
    let screen = try Screen(height: 300) {
      Reading(items) { values in
        if !values.isEmpty {
          List(values.indices, id: \.self) { box(CGFloat(items.value[$0]) + 20) }.transition(.slide)
        }
      }
    }
    withAnimation(.linear(duration: 1)) { items.value = [] }
    #expect(try screen.ink(at: 0.5).first == 132)
    #expect(try screen.ink(at: 2) == [])
  }

  @Test func aListScrollsToARowAndRunsItsSwipeAction() throws {
    let screen = try Screen(width: 300, height: 200) {
      ScrollViewReader { proxy in
        List(0..<1000) { index in
          box(20, 20, index == 500 ? pureRed : .white).swipeActions(edge: .leading) {
            Button("Pin") { log.add("\(index)") }
          }
        }
        .listStyle(.plain).onAppear { proxy.scrollTo(500, anchor: .top) }
      }
    }
    #expect(try screen.red() == [16, 12, 36, 32])
    try screen.drag(CGPoint(x: 10, y: 66), by: CGSize(width: 280, height: 0))
    #expect(log.take() == ["501"])
  }

  @Test func aRowsOwnAnimationOutlastsAChangeOfItsList() throws {
    let height = Knob<CGFloat>(50)
    let screen = try Screen(height: 300) {
      Reading(items) { _ in
        List {
          Reading(height) { box(20, $0) }.listRowInsets(EdgeInsets())
          Text("").listRowBackground(pureRed).listRowSeparator(.hidden)
        }
        .listStyle(.plain)
      }
    }
    withAnimation { height.value = 150 }
    items.value = []
    let top = try #require(screen.red(at: 0.1).dropFirst().first)
    #expect(top > 55 && top < 145)
    #expect(try screen.red(at: 2) == [0, 150, 200, 194])
  }

  @Test func aSwitchInARowChangesItsElement() throws {
    struct Chore: Identifiable {
      let id: Int
      var isDone = false
    }
    let chores = Knob([Chore(id: 0), Chore(id: 1)])
    let screen = try Screen(height: 300) {
      List(Bindable(chores).value) { Toggle("", isOn: $0.isDone) }.listStyle(.plain)
    }
    try screen.tap(160, 66)
    try screen.settle()
    #expect(chores.value.map(\.isDone) == [false, true])
  }

  @Test func aDisclosureGroupAddsItsRows() throws {
    let screen = try Screen(height: 300) {
      List {
        DisclosureGroup("More") {
          box()
          box()
        }
      }.listStyle(.plain)
    }
    try screen.tap(100, 22)
    try screen.settle()
    #expect(try screen.find(UITableView.self).numberOfRows(inSection: 0) == 3)
  }

  /// The rows have several heights, and come, go and move with and without animations.
  @Test(arguments: 0..<3) func rowsThatHaveChangedLookLikeNewOnes(kind: Int) throws {
    @ViewBuilder func content(_ values: [Int]) -> some View {
      let rows = ForEach([0, 1], id: \.self) { half in
        let own = values.filter { $0 % 2 == half }
        if !own.isEmpty {
          Section {
            ForEach(own, id: \.self) { box(CGFloat(10 + 3 * $0), CGFloat(10 + $0 % 5 * 8)) }
          } header: {
            box(30, 10, pureRed)
          }
        }
      }
      switch kind {
      case 0: List { rows }
      case 1: ScrollView { LazyVStack { rows } }
      default: ScrollView { LazyVGrid(columns: [GridItem(), GridItem()]) { rows } }
      }
    }
    let screen = try Screen(height: 300, scale: 2) { Reading(items, content: content) }
    for step in 1...14 {
      let values = (0..<step * 5 % 14).map { ($0 * (step + 2) + step) % 17 }
      withAnimation(step % 3 == 0 ? nil : .linear(duration: 0.3)) { items.value = values }
      try screen.stage.advance(by: step % 2 == 0 ? 2 : 0.1)
      guard step % 2 == 0 else { continue }
      let isSame = try screen.picture() == Screen(height: 300, scale: 2) { content(values) }.picture()
      #expect(isSame, "step \(step)")
    }
  }

  @Test func aCellOfUIKitsHostsAView() throws {
    let cell = UITableViewCell(style: .default, reuseIdentifier: nil)
    cell.contentConfiguration = UIHostingConfiguration { box(20, 70) }.margins(.vertical, 5)
    let size = cell.systemLayoutSizeFitting(
      CGSize(width: 320, height: 0), withHorizontalFittingPriority: .required,
      verticalFittingPriority: .fittingSizeLevel)
    #expect(size == CGSize(width: 320, height: 80))
  }
}
