import Testing
import UIKit

@MainActor struct StackTests {
  private let stage = Stage(size: CGSize(width: 200, height: 100), scale: 2)
  private let boxes = [Box(20, 10), Box(40, 30), Box(30, 20)]
  private let stack: UIStackView

  init() {
    stack = UIStackView(arrangedSubviews: boxes)
    stack.frame = stage.view.bounds
    stack.spacing = 5
    stage.view.addSubview(stack)
  }

  /// Each view's start and length along one axis.
  private func spans(_ axis: Int) throws -> [Double] {
    try stage.advance(to: stage.time)
    #expect(stage.warnings.isEmpty)
    return boxes.flatMap { [$0.numbers[axis], $0.numbers[axis + 2]] }
  }

  @Test(arguments: [
    (UIStackView.Distribution.fill, [0.0, 120, 125, 40, 170, 30]), (.fillEqually, [0, 63.5, 68.5, 63, 136.5, 63.5]),
    (.fillProportionally, [0, 40, 45, 80, 130, 70]), (.equalSpacing, [0, 20, 75, 40, 170, 30]),
    (.equalCentering, [0, 20, 77.5, 40, 170, 30]),
  ])
  func distributions(distribution: UIStackView.Distribution, expected: [Double]) throws {
    stack.distribution = distribution
    #expect(try spans(0) == expected)
  }

  @Test(arguments: [
    (UIStackView.Alignment.fill, [0.0, 100, 0, 100, 0, 100]), (.top, [0, 10, 0, 30, 0, 20]),
    (.center, [45, 10, 35, 30, 40, 20]),
    (.bottom, [90, 10, 70, 30, 80, 20]), (.firstBaseline, [0, 10, 0, 30, 0, 20]),
    (.lastBaseline, [90, 10, 70, 30, 80, 20]),
  ])
  func alignments(alignment: UIStackView.Alignment, expected: [Double]) throws {
    stack.alignment = alignment
    #expect(try spans(1) == expected)
  }

  @Test func labelsShareABaseline() throws {
    let labels = [40, 12].map { size in
      let label = UILabel()
      label.text = "x"
      label.font = .systemFont(ofSize: size)
      stack.addArrangedSubview(label)
      return label
    }
    stack.alignment = .firstBaseline
    _ = try spans(1)
    let baselines = labels.map { $0.center.y - $0.font.lineHeight / 2 + $0.font.ascender }
    #expect(abs(baselines[0] - baselines[1]) <= 0.25 && labels[0].frame.minY == 0)
  }

  @Test func textsThatWrapShareARowAndOneThatIsHiddenShowsAsItShrinks() throws {
    for box in boxes { box.removeFromSuperview() }
    let labels = ["Address", String(repeating: "long words ", count: 9)].map { text in
      let label = UILabel()
      label.text = text
      label.numberOfLines = 0
      stack.addArrangedSubview(label)
      return label
    }
    stage.onWarning = { _ in }
    try stage.advance(to: 1)
    #expect(labels.map(\.frame.width) == [97.5, 97.5])
    UIView.animate(withDuration: 1) { labels[0].isHidden = true }
    try stage.advance(to: 1.5)
    #expect(labels[0].layer.contents != nil)
  }

  @Test func aColumnFitsItsViewsMarginsAndSpacings() {
    stack.axis = .vertical
    stack.alignment = .leading
    #expect(stack.layoutMargins == .zero)
    stack.layoutMargins = UIEdgeInsets(top: 1, left: 2, bottom: 3, right: 4)
    stack.isLayoutMarginsRelativeArrangement = true
    stack.setCustomSpacing(UIStackView.spacingUseSystem, after: boxes[0])
    #expect(stack.systemLayoutSizeFitting(UIView.layoutFittingCompressedSize) == CGSize(width: 46, height: 77))
  }

  @Test func aHiddenViewHasNoLengthAndHalfTheSpacingOnEachSide() throws {
    boxes[1].heightAnchor.constraint(equalToConstant: 30).isActive = true
    boxes[1].widthAnchor.constraint(equalToConstant: 40).isActive = true
    boxes[1].isHidden = true
    #expect(try spans(0) == [0, 165, 167.5, 0, 170, 30])
  }

  @Test func hidingInABlockAnimates() throws {
    try stage.advance(to: 1)
    UIView.animate(withDuration: 1, delay: 0, options: .curveLinear) { boxes[1].isHidden = true }
    try stage.advance(to: 1.5)
    #expect(boxes[1].layer.presentation()?.bounds.width == 20 && boxes[1].layer.presentation()?.isHidden == false)
    try stage.advanceToRest()
    #expect(stage.time == 2 && boxes[1].layer.presentation()?.isHidden == true)
  }

  @Test func aRowRunsFromTheRightWhenForced() throws {
    stack.semanticContentAttribute = .forceRightToLeft
    #expect(try spans(0) == [80, 120, 35, 40, 0, 30])
  }

  @Test func aViewThatLeavesIsNoLongerArranged() throws {
    boxes[0].removeFromSuperview()
    stack.insertArrangedSubview(boxes[2], at: 0)
    #expect(stack.arrangedSubviews == [boxes[2], boxes[1]])
    #expect(try spans(0).suffix(4) == [160, 40, 0, 155])
  }
}
