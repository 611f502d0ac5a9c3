import SwiftUI
import Testing

@MainActor struct ControlTests {
  @Test func aToggleAndItsBindingFollowEachOther() throws {
    let isOn = Knob(false)
    let screen = try Screen { Toggle("Sound", isOn: Bindable(isOn).value) }
    try screen.tap(175, 50)
    #expect(isOn.value)
    isOn.value = false
    try screen.settle()
    #expect(try !screen.find(UISwitch.self).isOn)
  }

  @Test func stylesOfOnesOwnGetTheState() throws {
    struct Lamp: ToggleStyle {
      func makeBody(configuration: ToggleStyleConfiguration) -> some View { box(configuration.isOn ? 40 : 10) }
    }
    struct Bar: ProgressViewStyle {
      func makeBody(configuration: ProgressViewStyleConfiguration) -> some View {
        box(100 * (configuration.fractionCompleted ?? 0))
      }
    }
    #expect(try Screen { Toggle("", isOn: .constant(true)).toggleStyle(Lamp()) }.ink() == [80, 40, 120, 60])
    #expect(try Screen { ProgressView(value: 3, total: 5).progressViewStyle(Bar()) }.ink() == [70, 40, 130, 60])
  }

  @Test func aProgressBarTakesItsAnimation() throws {
    let value = Knob(0.0)
    let screen = try Screen { Reading(value) { ProgressView(value: $0).tint(pureRed) } }
    withAnimation(.linear(duration: 1)) { value.value = 1 }
    expectClose(try screen.red(at: 0.5), [0, 48, 100, 52])
  }

  @Test func aSliderMovesInSteps() throws {
    let value = Knob(0.0)
    let screen = try Screen { Slider(value: Bindable(value).value, in: 0...100, step: 25) }
    try screen.drag(CGPoint(x: 14, y: 50), by: CGSize(width: 95, height: 0))
    #expect(value.value == 50)
  }

  @Test func aStepperStaysInItsRange() throws {
    let count = Knob(1)
    let screen = try Screen { Stepper("Count", value: Bindable(count).value, in: 0...4, step: 2) }
    var seen: [Int] = []
    for x: CGFloat in [180, 180, 180, 125] {
      try screen.tap(x, 50)
      seen.append(count.value)
    }
    #expect(seen == [3, 4, 4, 2])
  }

  @Test func segmentsGoByTheirIDsAndAMenuWarns() throws {
    let choice = Knob("a")
    let picker = Picker("Letter", selection: Bindable(choice).value) {
      ForEach(["a", "b"], id: \.self) { Text($0.uppercased()) }
    }
    let screen = try Screen { picker.pickerStyle(.segmented) }
    #expect(try screen.find(UISegmentedControl.self).titleForSegment(at: 1) == "B")
    try screen.tap(150, 50)
    #expect(choice.value == "b")
    let menu = try Screen { picker }
    try menu.tap(90, 50)
    #expect(menu.warnings.contains { $0.contains("menus do not open") })
  }

  @Test func aLinkGivesItsAddressToTheEnvironment() throws {
    let log = Log()
    let url = try #require(URL(string: "https://example.com"))
    let open = OpenURLAction { url in
      log.add(url.absoluteString)
      return .handled
    }
    try Screen { Link("Home", destination: url).environment(\.openURL, open) }.tap()
    #expect(log.take() == ["https://example.com"])
  }

  @Test func aTapMovesTheFocus() throws {
    struct Fields: View {
      let log: Log
      @FocusState private var isFirst: Bool
      @FocusState private var isSecond: Bool

      var body: some View {
        HStack {
          TextField("Name", text: .constant("Ann")).focused($isFirst)
          SecureField("Password", text: .constant("")).focused($isSecond)
        }
        .onChange(of: [isFirst, isSecond]) { log.add("\($1)") }
      }
    }
    let log = Log()
    let screen = try Screen { Fields(log: log) }
    #expect(try screen.ink().first ?? 99 < 3)
    try screen.tap(50, 50)
    #expect(log.take() == ["[true, false]"])
    try screen.tap(150, 50)
    #expect(log.take().last == "[false, true]")
  }

  @Test func stylesOfTextAndMetricsFollowDynamicType() throws {
    struct Sample: View {
      @ScaledMetric private var side: CGFloat = 17

      var body: some View { box(side, 20, pureRed).overlay { Text("M").fixedSize() } }
    }
    let screen = try Screen { Sample() }
    screen.stage.contentSizeCategory = .accessibilityExtraLarge
    #expect(try screen.red(at: 1) == [80, 40, 120, 60])
    #expect(try screen.ink() == Screen { Text("M").font(.system(size: 40)) }.ink())
    #expect(try screen.picture() == Screen { Sample().dynamicTypeSize(.accessibility3...) }.picture())
  }
}
