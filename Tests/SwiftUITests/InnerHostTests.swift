import SwiftUI
import Testing

/// What crosses the edge of a row, a page or a sheet, and what outlasts a row.
@MainActor struct InnerHostTests {
  private let log = Log()
  private let items = Knob(Array(0..<100))

  private final class Counter: ObservableObject {
    @Published var count = 0
  }

  private struct Visits: View {
    let number: Int
    let log: Log
    @State private var count = 0
    @StateObject private var counter = Counter()

    var body: some View {
      box(20, 20, count > 1 ? pureRed : .black).onAppear {
        count += 1
        counter.count += 10
        if number == 0 { log.add("\(count) \(counter.count)") }
      }
    }
  }

  private struct Names: PreferenceKey {
    static let defaultValue: [String] = []
    static func reduce(value: inout [String], nextValue: () -> [String]) { value += nextValue() }
  }

  private func visited(inList: Bool) throws -> Screen {
    try Screen {
      Reading(items) { values in
        let rows = ForEach(values, id: \.self) { number in box().overlay { Visits(number: number, log: log) } }
        if inList { List { rows }.listStyle(.plain) } else { ScrollView { LazyVStack { rows } } }
      }
    }
  }

  private func scroll(_ screen: Screen, to offset: CGFloat) throws {
    try screen.find(UIScrollView.self).contentOffset.y = offset
    try screen.settle()
  }

  @Test(arguments: [true, false]) func aRowKeepsItsStateOutOfSight(inList: Bool) throws {
    let screen = try visited(inList: inList)
    for offset: CGFloat in [1000, 0, 1000, 0] { try scroll(screen, to: offset) }
    #expect(log.take() == ["1 10", "2 20", "3 30"])
    #expect(try !screen.red().isEmpty)
  }

  @Test(arguments: [true, false]) func aRowThatHasLeftTheDataStartsAfresh(inList: Bool) throws {
    let screen = try visited(inList: inList)
    try scroll(screen, to: 1000)
    items.value.removeFirst()
    try screen.settle()
    items.value.insert(0, at: 0)
    try screen.settle()
    try scroll(screen, to: 0)
    #expect(log.take() == ["1 10", "1 10"])
  }

  @Test func preferencesComeOutOfRowsPagesAndTabs() throws {
    let name = Knob("b")
    let screen = try Screen(width: 300, height: 400) {
      TabView {
        NavigationStack {
          List {
            box().preference(key: Names.self, value: ["a"])
            Reading(name) { box().preference(key: Names.self, value: [$0]) }
          }
        }
      }
      .onPreferenceChange(Names.self) { log.add($0.joined()) }
    }
    try screen.settle()
    #expect(log.take().last == "ab")
    name.value = "c"
    try screen.settle()
    #expect(log.take() == ["ac"])
  }

  @Test func aRowFindsASpaceThatIsNamedOutsideItsList() throws {
    let screen = try Screen(width: 300, height: 300) {
      List {
        box().onGeometryChange(for: CGFloat.self) {
          $0.frame(in: .named("list")).minY
        } action: {
          log.add("\($0)")
        }
      }
      .listStyle(.plain).coordinateSpace(name: "list").padding(.top, 50)
    }
    try screen.settle()
    #expect(log.take().last == "12.0")
  }

  @Test func darkBackgroundsAreLighterInASheet() throws {
    let screen = try Screen(width: 300, height: 400) {
      Color.clear.sheet(isPresented: .constant(true)) { box(40, 40, Color(uiColor: .secondarySystemBackground)) }
        .environment(\.colorScheme, .dark)
    }
    try screen.settle()
    let picture = try screen.picture()
    #expect(picture[150, 380] == [0x1C, 0x1C, 0x1E])
    #expect(picture[150, 205] == [0x2C, 0x2C, 0x2E])
  }
}
