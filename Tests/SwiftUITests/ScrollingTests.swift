import SwiftUI
import Testing

extension Screen {
  /// The first view of a type, in the order of the layers.
  func find<Found: UIView>(_ type: Found.Type) throws -> Found { try #require(all(type).first) }

  func all<Found: UIView>(_ type: Found.Type) -> [Found] {
    func search(_ layer: CALayer) -> [Found] {
      let own = (layer.delegate as? Found).flatMap { $0.layer === layer ? [$0] : nil } ?? []
      return own + (layer.sublayers ?? []).flatMap(search)
    }
    return search(stage.view.layer)
  }

  /// The finger rests before it is lifted, unless it flings. Then the stage plays on for 3 seconds.
  func drag(_ start: CGPoint, by distance: CGSize, flings: Bool = false) throws {
    let end = CGPoint(x: start.x + distance.width, y: start.y + distance.height)
    stage.drag(from: start, to: end, duration: flings ? 0.1 : 0.5, hold: flings ? 0 : 0.3)
    try stage.advance(by: 3)
  }

  /// Drags the content up from the middle, so that it ends `distance` further on.
  func scroll(by distance: CGFloat) throws {
    try drag(CGPoint(x: 100, y: 50), by: CGSize(width: 0, height: -distance - 10))
  }

  func settle() throws { try stage.advance(by: 1) }
}

@MainActor struct ScrollingTests {
  private let log = Log()

  private func rows(_ count: Int, red: Int) -> some View {
    ForEach(0..<count, id: \.self) { box(200, 20, $0 == red ? pureRed : .white) }
  }

  @Test func aDragMovesTheContent() throws {
    let isDisabled = Knob(false)
    let screen = try Screen {
      Reading(isDisabled) { ScrollView { VStack(spacing: 0) { rows(20, red: 4) } }.scrollDisabled($0) }
    }
    #expect(try screen.red() == [0, 80, 200, 100])
    try screen.scroll(by: 30)
    #expect(try screen.red() == [0, 50, 200, 70])
    isDisabled.value = true
    try screen.scroll(by: 30)
    #expect(try screen.red() == [0, 50, 200, 70])
  }

  @Test func readersAndButtonsSeeTheOffset() throws {
    let screen = try Screen {
      ScrollView {
        VStack(spacing: 0) {
          box(200, 100, .white).onGeometryChange(for: CGFloat.self) {
            $0.frame(in: .named("list")).minY
          } action: {
            log.add("\($0)")
          }
          Button {
            log.add("tap")
          } label: {
            box(200, 300)
          }
        }
      }
      .coordinateSpace(name: "list")
    }
    try screen.scroll(by: 70)
    #expect(log.take().last == "-70.0")
    try screen.tap(100, 20)
    try screen.tap(100, 40)
    try screen.settle()
    #expect(log.take() == ["tap"])
  }

  @Test func aDragGestureInsideWins() throws {
    let screen = try Screen {
      ScrollView { box(200, 400).gesture(DragGesture().onEnded { log.add("\($0.translation.height)") }) }
    }
    try screen.scroll(by: 30)
    #expect(log.take() == ["-40.0"])
    #expect(try screen.find(UIScrollView.self).contentOffset.y == 0)
  }

  @Test func theContentReachesUnderTheSafeAreaAndAnInset() throws {
    let screen = try Screen {
      ScrollView { box(200, 400, pureRed) }.safeAreaInset(edge: .bottom, spacing: 0) { box(10, 15) }
    }
    screen.stage.safeAreaInsets = UIEdgeInsets(top: 20, left: 0, bottom: 5, right: 0)
    try screen.settle()
    #expect(try screen.red() == [0, 20, 200, 100])
    #expect(try screen.find(UIScrollView.self).contentInset == UIEdgeInsets(top: 20, left: 0, bottom: 20, right: 0))
  }

  @Test func scrollToFollowsItsAnimation() throws {
    let target = Knob(0)
    let screen = try Screen {
      ScrollViewReader { proxy in
        ScrollView { VStack(spacing: 0) { rows(50, red: 20) } }.onChange(of: target.value) { _, id in
          withAnimation(.linear(duration: 1)) { proxy.scrollTo(id, anchor: .top) }
        }
      }
    }
    target.value = 20
    try screen.stage.advance(to: 0.5)
    #expect(try abs(screen.find(UIScrollView.self).contentOffset.y - 200) < 0.01)
    #expect(try screen.red(at: 1.1) == [0, 0, 200, 20])
    target.value = 99
    try screen.settle()
    #expect(screen.warnings.contains { $0.contains("no view with the id 99") })
  }

  @Test(arguments: [true, false]) func aDragEndsOnAPageOrAView(isPaged: Bool) throws {
    let position = Knob<Int?>(nil)
    let screen = try Screen {
      ScrollView(.horizontal) {
        HStack(spacing: 0) { ForEach(0..<20, id: \.self) { _ in box(50, 100) } }.scrollTargetLayout()
      }
      .scrollTargetBehavior(isPaged ? .paging : .viewAligned).scrollPosition(id: Bindable(position).value)
    }
    try screen.drag(CGPoint(x: 180, y: 50), by: CGSize(width: -150, height: 0))
    #expect(try screen.find(UIScrollView.self).contentOffset.x == (isPaged ? 200 : 150))
    #expect(position.value == (isPaged ? 4 : 3))
    position.value = 10
    try screen.settle()
    #expect(try screen.find(UIScrollView.self).contentOffset.x == 500)
  }

  @Test func aLazyStackMakesOnlyWhatIsInSight() throws {
    let target = Knob(0)
    let screen = try Screen {
      ScrollViewReader { proxy in
        ScrollView {
          LazyVStack(spacing: 0) {
            ForEach(0..<100_000, id: \.self) { index in
              box(200, 20, index == 70_000 ? pureRed : .white).onAppear { log.add("\(index)") }
            }
          }
        }
        .onChange(of: target.value) { proxy.scrollTo($1, anchor: .bottom) }
      }
    }
    #expect(log.take() == ["0", "1", "2", "3", "4"])
    #expect(try screen.find(UIScrollView.self).contentSize.height == 2_000_000)
    try screen.scroll(by: 30)
    #expect(log.take() == ["5", "6"])
    target.value = 70_000
    #expect(try screen.red(at: 4) == [0, 80, 200, 100])
    #expect(log.take().count == 5)
  }

  @Test func theRowsOfALazyStackCloseUp() throws {
    let items = Knob([0, 1, 2])
    let screen = try Screen {
      Reading(items) { items in
        ScrollView {
          LazyVStack(spacing: 0) { ForEach(items, id: \.self) { box(200, 20, $0 == 2 ? pureRed : .white) } }
        }
      }
    }
    withAnimation(.linear(duration: 1)) { items.value = [1, 2] }
    #expect(try screen.red(at: 0.5) == [0, 30, 200, 50])
    #expect(try screen.red(at: 1.5) == [0, 20, 200, 40])
  }

  @Test func gridItemsShareTheWidth() throws {
    func red(_ columns: [GridItem], at index: Int) throws -> [Int] {
      try Screen {
        ScrollView {
          LazyVGrid(columns: columns, spacing: 5) {
            ForEach(0..<99, id: \.self) { ($0 == index ? pureRed : .white).frame(height: 20) }
          }
        }
      }.red()
    }
    #expect(
      try red([GridItem(.fixed(40), spacing: 10), GridItem(spacing: 10), GridItem()], at: 4) == [50, 25, 120, 45])
    #expect(try red([GridItem(.adaptive(minimum: 50), spacing: 10)], at: 5) == [140, 25, 200, 45])
  }

  @Test func aPinnedHeaderStaysInFront() throws {
    let screen = try Screen {
      ScrollView {
        LazyVStack(spacing: 0, pinnedViews: .sectionHeaders) {
          Section {
            rows(4, red: -1)
          } header: {
            box(200, 10, pureRed)
          }
          Section { rows(20, red: -1) }
        }
      }
    }
    try screen.scroll(by: 45)
    #expect(try screen.red() == [0, 0, 200, 10])
    try screen.scroll(by: 39)
    #expect(try screen.red() == [0, 0, 200, 6])
  }

  @Test func effectsFollowTheScrollPosition() throws {
    let screen = try Screen {
      ScrollView {
        VStack(spacing: 0) {
          box(20, 40, pureRed).scrollTransition { $0.offset(x: $1.value * 80) }
          box(20, 300).visualEffect { $0.offset(x: $1.frame(in: .scrollView).minY) }
        }
        .containerRelativeFrame(.horizontal)
      }
    }
    #expect(try screen.red() == [90, 0, 110, 40])
    #expect(try screen.ink() == [130, 40, 150, 100])
    try screen.scroll(by: 20)
    #expect(try screen.red() == [50, 0, 70, 20])
    #expect(try screen.ink() == [110, 20, 130, 100])
  }

  @Test func aShelfInAnEffectScrollsOneWayAndItsHolderTheOther() throws {
    let screen = try Screen {
      ScrollView {
        ScrollView(.horizontal) {
          LazyHStack(spacing: 0) { ForEach(0..<50) { box(40, 60, $0 == 3 ? pureRed : .white) } }
        }
        .frame(height: 80).clipped()
        box(200, 300, .white)
      }
    }
    try screen.drag(CGPoint(x: 100, y: 50), by: CGSize(width: -60, height: 0))
    try screen.scroll(by: 20)
    #expect(try screen.red() == [70, 0, 110, 50])
  }

  @Test func contentThatStartsAtTheBottomStaysThere() throws {
    let count = Knob(30)
    let screen = try Screen {
      Reading(count) { count in
        ScrollView { LazyVStack(spacing: 0) { rows(count, red: count - 1) } }.defaultScrollAnchor(.bottom)
      }
    }
    #expect(try screen.red() == [0, 80, 200, 100])
    count.value = 33
    #expect(try screen.red(at: 1) == [0, 80, 200, 100])
    count.value = 2
    #expect(try screen.red(at: 2) == [0, 20, 200, 40])
  }

  @Test func lazyViewsOfNoLengthOrOfNoEndDoNotHang() throws {
    for height in [0, CGFloat.infinity, .nan] {
      let screen = try Screen {
        ScrollView {
          LazyVStack(spacing: 0) { ForEach(0..<5000) { _ in Color.clear.frame(minHeight: height, maxHeight: height) } }
        }
      }
      #expect(try screen.find(UIScrollView.self).contentSize.height.isFinite)
    }
  }

  @Test func aCarouselHasRoomAtItsSidesAndTellsItsOffset() throws {
    let screen = try Screen {
      ScrollView(.horizontal) {
        LazyHStack(spacing: 10) { ForEach(0..<9) { ($0 == 1 ? pureRed : .white).containerRelativeFrame(.horizontal) } }
          .scrollTargetLayout()
      }
      .scrollTargetBehavior(.viewAligned).safeAreaPadding(.horizontal, 30)
      .onScrollGeometryChange(for: CGFloat.self, of: \.contentOffset.x) { log.add("\($1)") }
    }
    #expect(try screen.red() == [180, 0, 200, 100])
    #expect(log.take() == ["-30.0"])
    try screen.drag(CGPoint(x: 150, y: 50), by: CGSize(width: -110, height: 0))
    #expect(try screen.red() == [30, 0, 170, 100])
    #expect(log.take().last == "120.0")
  }

  @Test func aGridHasColumnsAndTheFirstViewThatFitsShows() throws {
    let grid = try Screen {
      Grid(horizontalSpacing: 10, verticalSpacing: 10) {
        GridRow {
          box(50, 20)
          box(20, 20)
        }
        GridRow {
          box(10, 30)
          box(40, 10, pureRed)
        }
      }
    }
    #expect(try grid.red() == [110, 60, 150, 70])
    #expect(
      try Screen {
        ViewThatFits {
          box(300, 20)
          box(100, 20, pureRed)
          box()
        }
      }.red() == [50, 40, 150, 60])
  }
}
