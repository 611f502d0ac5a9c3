import Testing
import UIKit

@MainActor struct ButtonConfigurationTests {
  private let stage = Stage.phone()
  private let button = UIButton(configuration: .filled())

  init() {
    button.configuration?.title = "Play"
    stage.view.addSubview(button)
  }

  private func layOut() throws {
    button.sizeToFit()
    try stage.advance(by: 0)
  }

  @Test func aButtonShowsTheConfigurationThatItIsMadeWith() throws {
    let other = UIButton(configuration: try #require(button.configuration))
    #expect(other.label("Play") != nil && other.intrinsicContentSize == button.intrinsicContentSize)
  }

  @Test func theInsetsGoRoundTheTitle() throws {
    try layOut()
    #expect(button.titleLabel?.frame == button.bounds.insetBy(dx: 12, dy: 7))
    button.configuration?.buttonSize = .large
    try layOut()
    #expect(button.titleLabel?.frame == button.bounds.insetBy(dx: 20, dy: 15))
  }

  @Test func thePictureLiesOnTheSideThatIsAskedFor() throws {
    button.configuration?.image = UIGraphicsImageRenderer(size: CGSize(width: 10, height: 10)).image { _ in }
    button.configuration?.imagePadding = 6
    try layOut()
    #expect(button.imageView?.frame.minX == 12 && button.titleLabel?.frame.minX == 28)
    button.configuration?.imagePlacement = .top
    try layOut()
    #expect(button.imageView?.frame.minY == 7 && button.titleLabel?.frame.minY == 23)
  }

  @Test func theHandlerFollowsTheState() throws {
    button.changesSelectionAsPrimaryAction = true
    button.configurationUpdateHandler = { $0.configuration?.title = $0.isSelected ? "Pause" : "Play" }
    try layOut()
    try stage.tap(20, 15)
    #expect(button.titleLabel?.text == "Pause")
  }

  @Test func theBackgroundHasTheTintUntilTheButtonIsDisabled() throws {
    button.tintColor = .red
    button.configuration?.cornerStyle = .capsule
    try layOut()
    let background = button.subviews[0]
    #expect(background.backgroundColor == .red && background.layer.cornerRadius == button.bounds.height / 2)
    button.isEnabled = false
    try layOut()
    #expect(background.backgroundColor == .tertiarySystemFill)
  }
}
