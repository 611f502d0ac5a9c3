import Testing
import UIKit

@MainActor struct ConstraintTests {
  private let stage = Stage(size: CGSize(width: 400, height: 400))

  init() { stage.onWarning = { _ in } }

  private func warnings() throws -> [String] {
    try stage.advance(to: stage.time)
    return stage.warnings.map(\.message)
  }

  @Test func insetsGiveTheRecordedFrame() throws {
    let box = Box(in: stage.view)
    activate("H:|-20-[box]-40-|", "V:|-10-[box]-30-|", views: ["box": box])
    #expect(try warnings().isEmpty && box.numbers == [20, 10, 340, 360])
  }

  @Test(arguments: [(0, [20, 83.667, 127.667, 245.333]), (1, [20, 252.667, 296.667, 76.333])])
  func huggingGivesTheRecordedRow(hugger: Int, expected: [Double]) throws {
    let stage = Stage(size: CGSize(width: 393, height: 100), scale: 3)
    let boxes = [Box(83.667, 20, in: stage.view), Box(76.333, 20, in: stage.view)]
    boxes[hugger].setContentHuggingPriority(.defaultLow + 1, for: .horizontal)
    activate("|-20-[a]-gap-[b]-20-|", "V:|[a]", "V:|[b]", views: ["a": boxes[0], "b": boxes[1]])
    try stage.advance(to: 0)
    #expect(boxes.flatMap { [$0.numbers[0], $0.numbers[2]] } == expected)
    #expect(stage.warnings.isEmpty)
  }

  @Test func edgesRoundToPixelsWithTiesUp() throws {
    let box = Box(21, 21, in: stage.view)
    box.centerXAnchor.constraint(equalTo: stage.view.centerXAnchor).isActive = true
    box.topAnchor.constraint(equalTo: stage.view.topAnchor, constant: 0.4).isActive = true
    #expect(try warnings().isEmpty && box.numbers == [190, 0, 21, 21])
  }

  @Test func aChangedConstantAnimatesInABlock() throws {
    let (card, inner) = (Box(100, in: stage.view), Box())
    card.addSubview(inner)
    inner.pin(to: card.layoutMarginsGuide)
    activate("|[card]", "V:|[card]", views: ["card": card])
    let height = card.heightAnchor.constraint(equalToConstant: 50)
    height.isActive = true
    try stage.advance(to: 1)
    height.constant = 150
    UIView.animate(withDuration: 1, delay: 0, options: .curveLinear) { stage.view.layoutIfNeeded() }
    try stage.advance(to: 1.5)
    #expect(inner.layer.presentation()?.frame == CGRect(x: 8, y: 8, width: 84, height: 84))
    #expect(inner.numbers == [8, 8, 84, 134])
  }

  @Test func aViewThatLaysItselfOutTakesItsSizeAndDoesNotMove() throws {
    let (a, b) = (Box(20, 20, in: stage.view), Box(20, 20, in: stage.view))
    activate("|[a][b]", "V:|[a]", "V:|[b]", views: ["a": a, "b": b])
    try stage.advance(to: 1)
    a.size.width = 40
    a.layoutIfNeeded()
    #expect(a.numbers == [-10, 0, 40, 20] && b.numbers[0] == 20)
    #expect(try warnings().isEmpty && a.numbers[0] == 0 && b.numbers[0] == 40)
  }

  @Test func anAnchorPointShiftsAConstrainedView() throws {
    let box = Box(20, 20, in: stage.view)
    box.layer.anchorPoint = .zero
    activate("|[box]", "V:|[box]", views: ["box": box])
    #expect(try warnings().isEmpty && box.numbers == [10, 10, 20, 20])
  }

  @Test func aViewMayMeasureItselfInAnUpdateAndChangeConstraintsInALayout() throws {
    final class Restless: UIView {
      lazy var box = Box(10, 10, in: self)
      var fitting: CGSize?

      override func updateConstraints() { fitting = systemLayoutSizeFitting(UIView.layoutFittingCompressedSize) }

      override func layoutSubviews() {
        box.size.width = bounds.width / 2
        layoutIfNeeded()
      }
    }
    let view = Restless(frame: stage.view.bounds)
    stage.view.addSubview(view)
    activate("|[box]", "V:|[box]", views: ["box": view.box])
    #expect(try warnings().isEmpty && view.box.numbers == [0, 0, 200, 10] && view.fitting != nil)
  }

  @Test func aSubclassOfConstraintCanBeTiedToAControllersOldGuides() throws {
    final class Tagged: NSLayoutConstraint {}
    let controller = UIViewController()
    stage.rootViewController = controller
    stage.safeAreaInsets.top = 44
    let box = Box(10, 10, in: controller.view)
    Tagged(
      item: box, attribute: .top, relatedBy: .equal, toItem: controller.topLayoutGuide, attribute: .bottom,
      multiplier: 1, constant: 1
    ).isActive = true
    activate("|[box]", views: ["box": box])
    #expect(try warnings().isEmpty && box.numbers == [0, 45, 10, 10] && controller.topLayoutGuide.length == 44)
  }

  @Test func aLowerPriorityGivesWayEntirely() throws {
    let box = Box(in: stage.view)
    activate("|[box(<=300,==500@751,==10@750,==10@750)]", "V:|[box(>=20,0@1)]", views: ["box": box])
    #expect(try warnings().isEmpty && box.numbers == [0, 0, 300, 20])
  }

  @Test func aLabelWrapsToTheWidthThatItIsGiven() throws {
    let label = UILabel()
    label.text = "one two three four five six"
    label.numberOfLines = 0
    label.translatesAutoresizingMaskIntoConstraints = false
    let card = Box(in: stage.view)
    card.addSubview(label)
    label.pin(to: card.layoutMarginsGuide)
    activate("|[card(<=116)]", "V:|[card]", views: ["card": card])
    #expect(try warnings().isEmpty)
    let wrapped = label.sizeThatFits(CGSize(width: 100, height: 0)).height
    #expect(card.numbers == [0, 0, 116, wrapped + 16] && wrapped > 50)
    label.text = "one"
    #expect(try warnings().isEmpty && card.frame.height == label.sizeThatFits(.zero).height + 16)
  }

  @Test func theFittingSizeNeedsNoStageAndChangesNothing() {
    let card = UIView()
    Box(60, 30, in: card).pin(to: card.layoutMarginsGuide)
    #expect(card.systemLayoutSizeFitting(UIView.layoutFittingCompressedSize) == CGSize(width: 76, height: 46))
    let wide = card.systemLayoutSizeFitting(
      CGSize(width: 200, height: 0), withHorizontalFittingPriority: .required,
      verticalFittingPriority: .fittingSizeLevel)
    #expect(wide == CGSize(width: 200, height: 46) && card.frame == .zero)
    card.frame.size = wide
    card.layoutIfNeeded()
    #expect(card.subviews[0].frame == CGRect(x: 8, y: 8, width: 184, height: 30))
  }

  @Test func aViewHasThePartOfTheSafeAreaThatItOverlaps() throws {
    let panel = Box(in: stage.view)
    let inner = Box(in: panel)
    activate("|[panel]|", "V:|-20-[panel]|", views: ["panel": panel])
    inner.pin(to: panel.safeAreaLayoutGuide)
    try stage.advance(to: 1)
    stage.safeAreaInsets = UIEdgeInsets(top: 59, left: 0, bottom: 34, right: 0)
    #expect(try warnings().isEmpty && inner.numbers == [0, 39, 400, 307])
    #expect(panel.layoutMargins == UIEdgeInsets(top: 47, left: 8, bottom: 42, right: 8))
  }

  @Test func guidesAndCousinsShareOneSystem() throws {
    let (holder, spacer) = (UIView(frame: CGRect(x: 100, y: 100, width: 200, height: 200)), UILayoutGuide())
    stage.view.addSubview(holder)
    stage.view.addLayoutGuide(spacer)
    let box = Box(10, 10, in: holder)
    activate("|[spacer(150)][box]", "V:|[spacer(130)][box]", views: ["spacer": spacer, "box": box])
    #expect(try warnings().isEmpty && box.numbers == [50, 30, 10, 10])
    #expect(spacer.layoutFrame == CGRect(x: 0, y: 0, width: 150, height: 130))
    holder.layer.position.x += 20
    #expect(try warnings().isEmpty && box.numbers[0] == 30)
    holder.removeFromSuperview()
    #expect(stage.view.constraints.count == 4)
  }

  @Test func aMaskedViewFollowsASuperviewThatConstraintsSize() throws {
    let outer = Box(200, 100, in: stage.view)
    let masked = UIView()
    masked.autoresizingMask = [.flexibleWidth, .flexibleHeight]
    outer.addSubview(masked)
    let inner = Box(in: masked)
    inner.pin(to: masked.layoutMarginsGuide)
    activate("|[outer]", "V:|[outer]", views: ["outer": outer])
    #expect(try warnings().isEmpty && inner.numbers == [8, 8, 184, 84])
  }

  @Test func fromRightToLeftLeadingIsTheRightEdge() throws {
    stage.view.semanticContentAttribute = .forceRightToLeft
    let box = Box(50, 10, in: stage.view)
    activate("|-20-[box]", "V:|-[box]", views: ["box": box])
    #expect(try warnings().isEmpty && box.numbers == [330, 8, 50, 10])
  }

  @Test func constraintsUpdateFromTheLeavesAndLayoutRunsFromTheRoot() throws {
    final class Noting: UIView {
      var note: (String) -> Void = { _ in }
      override class var requiresConstraintBasedLayout: Bool { true }
      override func updateConstraints() { note("update") }
      override func layoutSubviews() { note("layout") }
      override func draw(_ rect: CGRect) { note("draw") }
    }
    var log: [String] = []
    var parent = stage.view
    for name in ["outer", "inner"] {
      let view = Noting(frame: parent.bounds)
      view.note = { log.append("\($0) \(name)") }
      parent.addSubview(view)
      parent = view
    }
    try stage.advance(to: 0)
    #expect(log == ["update inner", "update outer", "layout outer", "layout inner", "draw outer", "draw inner"])
  }

  @Test func aConflictNamesItsViewsAndConstraints() throws {
    let box = Box(-1, 10, named: "box", in: stage.view)
    stage.view.accessibilityIdentifier = "root"
    activate("|[box(100)]|", "V:|[box]", views: ["box": box])
    let expected =
      "the constraint root.trailing == box.trailing is left out, since it conflicts with (box.width == 100), (box.leading == root.leading)"
    #expect(try warnings() == [expected])
    #expect(box.numbers == [0, 0, 100, 10])
  }

  @Test func aConflictWithAFrameGivesTheCure() throws {
    let view = UIView()
    stage.view.addSubview(view)
    view.widthAnchor.constraint(equalToConstant: 10).isActive = true
    #expect(
      try warnings().first?.contains(
        "UIView[0] keeps its frame unless translatesAutoresizingMaskIntoConstraints is false") == true)
  }

  @Test func aTieIsAWarningAndOneThatIsMendedInTimeIsNot() throws {
    let (a, b) = (Box(50, 10, named: "a", in: stage.view), Box(50, 10, named: "b", in: stage.view))
    stage.view.layoutIfNeeded()
    activate("|[a][b]|", "V:|[a]", options: [], views: ["a": a, "b": b])
    activate("V:|[b]", views: ["b": b])
    let found = try warnings()
    #expect(found.count == 1 && a.hasAmbiguousLayout)
    #expect(
      found.first?.contains("the width of a, the width of b") == true
        && found.first?.contains("(a.width <= 50 @250, its content hugging)") == true)
    #expect(a.frame.width + b.frame.width == 400)
  }

  @Test(arguments: [
    ("|-[missing]", "character 4: 'missing' is not in the views"), ("[box(10]", "character 8: ')' is needed"),
    ("|-wide-[box]", "character 3: a number or the name of a metric"), ("[box]||", "nothing may follow"),
  ])
  func aMistakeInAFormatNamesItsPlace(format: String, message: String) {
    activate(format, views: ["box": Box(in: stage.view)])
    let error = #expect(throws: FlipbookError.self) { try stage.advance(to: 0) }
    #expect(error?.description.contains(message) == true)
  }

  @Test func viewsInTwoTreesCannotBeConstrained() {
    let box = Box()
    box.topAnchor.constraint(equalTo: stage.view.topAnchor).isActive = true
    let error = #expect(throws: FlipbookError.self) { try stage.advance(to: 0) }
    #expect(error?.description.contains("not in one tree") == true)
  }

  @Test func constrainedViewsAreFreed() throws {
    weak var freed: UIView?
    do {
      let stack = UIStackView(arrangedSubviews: [Box(10, 10)])
      stage.view.addSubview(stack)
      stack.translatesAutoresizingMaskIntoConstraints = false
      stack.pin(to: stage.view.safeAreaLayoutGuide)
      try stage.advance(to: 0)
      stack.removeFromSuperview()
      freed = stack.arrangedSubviews[0]
    }
    try stage.advance(to: 1)
    #expect(freed == nil)
  }
}
