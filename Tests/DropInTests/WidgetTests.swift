import Testing
import UIKit

@MainActor struct WidgetTests {
  private let stage = Stage.phone()
  private let log = CallLog()

  private func add<Control: UIControl>(_ control: Control, noting value: @escaping (Control) -> Any) -> Control {
    control.addAction(UIAction { [unowned control] _ in log.note("\(value(control))") }, for: .valueChanged)
    stage.view.addSubview(control)
    return control
  }

  @Test func aSwitchTurnsByATapOrASlideAndCodeSendsNothing() throws {
    let toggle = add(UISwitch(), noting: \.isOn)
    try stage.tap(20, 15)
    stage.pull(from: (40, 15), to: (5, 15))
    try stage.advanceToRest()
    toggle.setOn(true, animated: true)
    try stage.advanceToRest()
    #expect(log.take() == "true, false" && toggle.frame == rect(0, 0, 51, 31))
    #expect(toggle.subviews.last?.frame == rect(22, 2, 27, 27))
  }

  @Test func aSliderFollowsOnlyAFingerOnItsKnob() throws {
    let slider = add(UISlider(frame: rect(0, 0, 231, 31)), noting: \.value)
    slider.maximumValue = 8
    slider.isContinuous = false
    try stage.tap(200, 15)
    stage.pull(from: (15, 15), to: (115, 15))
    try stage.advanceToRest()
    #expect(log.take() == "4.0")
    slider.value = 99
    #expect(slider.value == 8)
  }

  @Test func aStepperStopsOrWrapsAtItsEnds() throws {
    let stepper = add(UIStepper(), noting: \.value)
    stepper.maximumValue = 2
    for x in [20, 70, 70, 70] as [CGFloat] { try stage.tap(x, 16) }
    stepper.wraps = true
    try stage.tap(70, 16)
    #expect(log.take() == "1.0, 2.0, 0.0")
  }

  @Test func aSegmentIsChosenUnlessItIsDisabled() throws {
    let control = add(UISegmentedControl(items: ["A", "B", "C"]), noting: \.selectedSegmentIndex)
    control.frame = rect(0, 0, 300, 32)
    control.setEnabled(false, forSegmentAt: 1)
    for x in [250, 150] as [CGFloat] { try stage.tap(x, 16) }
    #expect(log.take() == "2")
    control.removeSegment(at: 0, animated: false)
    #expect(control.selectedSegmentIndex == 1 && control.titleForSegment(at: 1) == "C")
  }

  @Test func aPageControlGoesTowardsTheTap() throws {
    let dots = add(UIPageControl(frame: rect(0, 0, 200, 26)), noting: \.currentPage)
    dots.numberOfPages = 3
    for x in [150, 150, 150, 20] as [CGFloat] { try stage.tap(x, 13) }
    #expect(log.take() == "1, 2, 1")
  }

  @Test func aProgressViewFillsEvenly() throws {
    let bar = UIProgressView(frame: rect(0, 0, 200, 20))
    stage.view.addSubview(bar)
    bar.setProgress(0.5, animated: true)
    try stage.advance(to: 0.25)
    #expect(bar.subviews.last?.shownFrame == rect(0, 0, 50, 4))
  }

  @Test func aFieldShowsItsPlaceholderOrItsTextAndTakesTheFocus() throws {
    let fields = [0, 50].map { UITextField(frame: rect(0, $0, 200, 34)) }
    fields.forEach(stage.view.addSubview)
    fields[0].placeholder = "Name"
    fields[1].text = "abc"
    fields[1].isSecureTextEntry = true
    try stage.tap(100, 15)
    try stage.tap(100, 65)
    #expect(fields.map(\.isEditing) == [false, true])
    #expect(stage.view.descendants(UILabel.self).map(\.text) == ["Name", "•••"])
  }

  @Test func aTextViewScrollsOrGrowsWithItsText() throws {
    let view = UITextView(frame: rect(0, 0, 100, 40))
    view.text = "one\ntwo\nthree\nfour"
    stage.view.addSubview(view)
    try stage.advance(by: 0)
    // Four lines of 12 points, and 8 points above and below.
    #expect(abs(view.contentSize.height - (4 * 12 * 1.1934 + 16)) < 1)
    view.isScrollEnabled = false
    #expect(view.intrinsicContentSize.height == view.contentSize.height)
  }

  @Test func aSearchBarIsActiveUntilItIsCancelled() throws {
    let search = UISearchController(searchResultsController: nil)
    search.searchBar.frame = rect(0, 0, 320, 56)
    stage.view.addSubview(search.searchBar)
    try stage.tap(100, 28)
    #expect(search.isActive && search.searchBar.showsCancelButton)
    try stage.tap(290, 28)
    #expect(!search.isActive && !search.searchBar.searchTextField.isEditing)
  }
}
