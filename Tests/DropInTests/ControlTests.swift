import Testing
import UIKit

@MainActor struct ControlTests {
  private let stage = Stage(size: CGSize(width: 100, height: 40), background: .black)

  private func square(_ color: UIColor) -> UIImage {
    UIGraphicsImageRenderer(size: CGSize(width: 10, height: 10)).image { context in
      color.setFill()
      context.fill(CGRect(x: 0, y: 0, width: 10, height: 10))
    }
  }

  private func pixel(_ x: Int, _ y: Int) throws -> [UInt8]? {
    try stage.image().cgImage?.cropping(to: CGRect(x: x, y: y, width: 1, height: 1))?.rgba
  }

  @Test func aControlRunsTheActionsOfTheEventsThatAreSent() {
    let control = UIControl()
    let toggle = UIAction { ($0.sender as? UIControl)?.isSelected.toggle() }
    control.addAction(toggle, for: [.touchUpInside, .valueChanged])
    control.sendActions(for: .touchDown)
    #expect(control.state == .normal)
    control.sendActions(for: .touchUpInside)
    #expect(control.state == .selected)
    control.removeAction(toggle, for: .touchUpInside)
    control.sendActions(for: .touchUpInside)
    control.isEnabled = false
    #expect(control.state == [.selected, .disabled])
  }

  @Test func aButtonShowsTheImagesOfItsState() throws {
    let button = UIButton(frame: stage.view.bounds)
    stage.view.addSubview(button)
    #expect(button.layer.sublayers == nil)
    button.setImage(square(.red), for: .normal)
    button.setBackgroundImage(square(.blue), for: .selected)
    #expect(try pixel(50, 20) == [255, 0, 0, 255] && pixel(44, 20) == [0, 0, 0, 255])
    button.isSelected = true
    #expect(try pixel(50, 20) == [255, 0, 0, 255] && pixel(44, 20) == [0, 0, 255, 255])
  }

  @Test func aButtonFadesInAStateThatHasNoLookOfItsOwn() throws {
    let button = UIButton(frame: stage.view.bounds)
    stage.view.addSubview(button)
    button.setImage(square(.red), for: .normal)
    button.isEnabled = false
    #expect(try pixel(50, 20) == [128, 0, 0, 255])
    button.setImage(square(.blue), for: .disabled)
    #expect(try pixel(50, 20) == [0, 0, 255, 255])
  }

  @Test func aButtonMakesRoomForANewFont() throws {
    let button = UIButton(frame: stage.view.bounds)
    stage.view.addSubview(button)
    button.setTitle("Go", for: .normal)
    try stage.advance(by: 1)
    button.titleLabel?.font = .systemFont(ofSize: 30)
    try stage.advance(by: 1)
    #expect(button.titleLabel?.bounds.size == button.titleLabel?.intrinsicContentSize)
  }

  @Test func aSystemButtonTintsItsImageAndSetsItsTitleBesideIt() throws {
    let button = UIButton(type: .system)
    button.setTitle("Go", for: .normal)
    button.setImage(square(.red), for: .normal)
    button.contentEdgeInsets = UIEdgeInsets(top: 2, left: 4, bottom: 2, right: 4)
    button.sizeToFit()
    stage.view.addSubview(button)
    stage.view.tintColor = .green
    #expect(try pixel(9, Int(button.center.y)) == [0, 255, 0, 255])
    let label = try #require(button.titleLabel)
    #expect(label.text == "Go" && label.textColor == .green && label.frame.minX == 14)
    #expect(label.frame.maxX == button.bounds.maxX - 4 && label.frame.width > 10)
  }
}
