import SwiftUI
import Testing

/// Fills its page, and dismisses that when it is tapped.
private struct Closer: View {
  @Environment(\.dismiss) private var dismiss

  var body: some View { pureRed.onTapGesture { dismiss() } }
}

@MainActor struct NavigationTests {
  private let log = Log()

  private func titles(of screen: Screen) throws -> [String?] {
    try screen.find(UINavigationBar.self).items?.map(\.title) ?? []
  }

  @Test func thePathAndTheStackFollowEachOther() throws {
    let path = Knob<[Int]>([])
    let screen = try Screen(width: 300, height: 400) {
      NavigationStack(path: Bindable(path).value) {
        List { NavigationLink("One", value: 1) }.listStyle(.plain).navigationTitle("Root")
          .navigationDestination(for: Int.self) { Closer().navigationTitle("Page \($0)") }
      }
    }
    try screen.tap(150, 118)
    try screen.settle()
    #expect(path.value == [1])
    path.value = [1, 2, 3]
    try screen.settle()
    #expect(try titles(of: screen) == ["Root", "Page 1", "Page 2", "Page 3"])
    try screen.tap(20, 22)
    try screen.settle()
    #expect(path.value == [1, 2])
    try screen.tap(150, 300)
    try screen.settle()
    #expect(path.value == [1])
    try screen.drag(CGPoint(x: 2, y: 300), by: CGSize(width: 250, height: 0))
    #expect(path.value == [])
    #expect(try titles(of: screen) == ["Root"])
  }

  @Test func aCoveredPageCanPopWhatItHasPushed() throws {
    let isShown = Knob(false)
    let screen = try Screen(height: 300) {
      NavigationView { NavigationLink(destination: pureRed, isActive: Bindable(isShown).value) { box(50, 50) } }
    }
    try screen.tap(100, 150)
    let left = try #require(screen.red(at: 0.2).first)
    #expect(left > 0 && left < 200)
    #expect(try screen.red(at: 2) == [0, 44, 200, 300])
    isShown.value = false
    #expect(try screen.red(at: 4) == [])
  }

  @Test func aValueWithNoDestinationWarns() throws {
    let screen = try Screen { NavigationStack(path: .constant(["a"])) { box() } }
    #expect(screen.warnings.contains { $0.contains("no navigationDestination is for a String") })
  }

  @Test func aLargeTitleShrinksAndTheToolbarTakesTaps() throws {
    let screen = try Screen(width: 300, height: 400) {
      NavigationStack {
        ScrollView { box(300, 900, .white) }.navigationTitle("Title").toolbar {
          ToolbarItem(placement: .topBarTrailing) {
            Button {
              log.add("add")
            } label: {
              box(20, 20, pureRed)
            }
          }
        }
      }
    }
    let bar = try screen.find(UINavigationBar.self)
    #expect(bar.frame.height == 96)
    try screen.drag(CGPoint(x: 100, y: 350), by: CGSize(width: 0, height: -200))
    #expect(bar.frame.height == 44)
    let place = try screen.red()
    try #require(place.count == 4 && place[0] > 250 && place[3] < 44)
    try screen.tap(CGFloat(place[0] + 10), 22)
    #expect(log.take() == ["add"])
  }

  @Test func anItemOfTheBarFollowsItsOwnSizeAndTheBarHasItsColour() throws {
    let width = Knob<CGFloat>(20)
    let screen = try Screen {
      NavigationStack {
        Color.white.toolbar { ToolbarItem(placement: .topBarLeading) { Reading(width) { box($0) } } }
          .toolbarBackground(pureRed, for: .navigationBar).toolbarBackground(.visible, for: .navigationBar)
      }
    }
    width.value = 60
    #expect(try screen.picture(at: 1).box { $0 == [0, 0, 0] } == [16, 12, 76, 32])
    #expect(try screen.picture()[150, 20] == [255, 0, 0])
  }

  @Test func tabsGoByTheirTags() throws {
    let tab = Knob("b")
    let screen = try Screen(height: 300) {
      TabView(selection: Bindable(tab).value) {
        box().onAppear { log.add("a") }.tabItem { Label("First", systemImage: "house") }.tag("a")
        box().onAppear { log.add("b") }.tabItem { Text("Second") }.badge(3).tag("b")
      }
    }
    #expect(
      try screen.find(UITabBar.self).items?.map { [$0.title, $0.badgeValue] } == [["First", nil], ["Second", "3"]])
    #expect(log.take() == ["b"])
    try screen.tap(50, 275)
    #expect(tab.value == "a")
    #expect(log.take() == ["a"])
  }

  @Test func theBarIsThatOfTheTabWhichShows() throws {
    let screen = try Screen(height: 300) {
      NavigationStack {
        TabView { ForEach(["A", "B"], id: \.self) { name in box().navigationTitle(name).tabItem { Text(name) } } }
      }
    }
    #expect(try titles(of: screen) == ["A"])
    try screen.tap(150, 275)
    #expect(try titles(of: screen) == ["B"])
  }

  @Test func viewsEndWithTheirPageAndModelsWithTheirStage() throws {
    final class Model {}
    let path = Knob([1])
    weak var kept: Model?
    do {
      let model = Model()
      kept = model
      let screen = try Screen(height: 300) {
        NavigationStack(path: Bindable(path).value) {
          List { NavigationLink("\(model)", value: 1) }.toolbar { Button("Edit") { _ = model } }
            .navigationDestination(for: Int.self) { _ in List { box().onDisappear { log.add("gone") } } }
        }
      }
      path.value = []
      try screen.settle()
      #expect(log.take() == ["gone"])
    }
    #expect(kept == nil)
  }

  @Test func pagesAreSwiped() throws {
    let page = Knob(1)
    let screen = try Screen {
      TabView(selection: Bindable(page).value) {
        box().tag(0)
        box().tag(1)
        box(20, 20, pureRed).tag(2)
      }.tabViewStyle(.page)
    }
    try screen.drag(CGPoint(x: 180, y: 20), by: CGSize(width: -150, height: 0))
    #expect(page.value == 2)
    #expect(try screen.red() == [90, 40, 110, 60])
    #expect(try screen.find(UIPageControl.self).currentPage == 2)
  }

  @Test func aSheetRestsAtItsDetentUntilItIsDismissed() throws {
    let isShown = Knob(false)
    let screen = try Screen(height: 400) {
      box().sheet(isPresented: Bindable(isShown).value, onDismiss: { log.add("gone") }) {
        Closer().presentationDetents([.height(150)])
      }
    }
    for isDragged in [false, true] {
      isShown.value = true
      try screen.settle()
      #expect(try screen.red() == [0, 250, 200, 400])
      if isDragged {
        try screen.drag(CGPoint(x: 100, y: 260), by: CGSize(width: 0, height: 130))
      } else {
        try screen.tap(100, 300)
      }
      try screen.settle()
      #expect(!isShown.value)
      #expect(try screen.red() == [])
      #expect(log.take() == ["gone"])
    }
  }

  @Test func aCoverFillsTheScreenAndIsReplacedWithItsItem() throws {
    struct Item: Identifiable { let id: CGFloat }
    let item = Knob<Item?>(Item(id: 20))
    let screen = try Screen { Color.black.fullScreenCover(item: Bindable(item).value) { box($0.id, 20, pureRed) } }
    #expect(try screen.red(at: 1) == [90, 40, 110, 60])
    #expect(try screen.ink() == [])
    item.value = Item(id: 40)
    #expect(try screen.red(at: 3) == [80, 40, 120, 60])
  }

  @Test func anAlertRunsItsButton() throws {
    let isShown = Knob(true)
    let screen = try Screen(width: 320, height: 400) {
      box().alert("Sure?", isPresented: Bindable(isShown).value) {
        Button("Delete", role: .destructive) { log.add("delete") }
      } message: {
        Text("For good.")
      }
    }
    try screen.settle()
    let alert = try #require(screen.stage.rootViewController?.presentedViewController as? UIAlertController)
    #expect([alert.title, alert.message] + alert.actions.map(\.title) == ["Sure?", "For good.", "Delete", "Cancel"])
    let label = try #require(screen.all(UILabel.self).first { $0.text == "Delete" })
    let place = label.convert(label.bounds, to: nil)
    try screen.tap(place.midX, place.midY)
    try screen.settle()
    #expect(log.take() == ["delete"])
    #expect(!isShown.value)
  }

  @Test func aViewOfUIKitsHasTheSafeAreaOfItsPlace() throws {
    struct Scroller: UIViewRepresentable {
      func makeUIView(context: Context) -> UIScrollView { UIScrollView() }
      func updateUIView(_ view: UIScrollView, context: Context) { view.backgroundColor = .red }
    }
    let screen = try Screen { Scroller().ignoresSafeArea(edges: .bottom) }
    screen.stage.safeAreaInsets = UIEdgeInsets(top: 20, left: 0, bottom: 5, right: 0)
    #expect(try screen.red(at: 1) == [0, 20, 200, 100])
    #expect(try screen.find(UIScrollView.self).safeAreaInsets == UIEdgeInsets(top: 0, left: 0, bottom: 5, right: 0))
  }

  @Test func aSpacerPartsTheItemsAtTheBottom() throws {
    let screen = try Screen {
      NavigationStack {
        Color.white.toolbar {
          ToolbarItemGroup(placement: .bottomBar) {
            box()
            Spacer()
            box()
          }
        }
      }
    }
    #expect(try screen.ink() == [16, 68, 184, 88])
  }

  @Test func aControllerBecomesAChild() throws {
    struct Red: UIViewControllerRepresentable {
      func makeUIViewController(context: Context) -> UIViewController { UIViewController() }
      func updateUIViewController(_ controller: UIViewController, context: Context) {
        controller.view.backgroundColor = .red
      }
    }
    let screen = try Screen { Red().padding(10) }
    #expect(try screen.red() == [10, 10, 190, 90])
    #expect(screen.stage.rootViewController?.children.count == 1)
  }
}
