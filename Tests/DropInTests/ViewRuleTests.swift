import Testing
import UIKit

/// Small rules of UIKit's that decide what a view looks like.
@MainActor struct ViewRuleTests {
  private let stage = Stage(size: CGSize(width: 100, height: 100), scale: 3)

  /// At the middle of a point.
  private func pixel(_ x: Int, _ y: Int) throws -> [UInt8] {
    let start = 4 * ((3 * y + 1) * 300 + 3 * x + 1)
    return Array(try #require(stage.image().cgImage).rgba[start..<start + 4])
  }

  private func square(_ color: UIColor, side: CGFloat) -> UIImage {
    UIGraphicsImageRenderer(size: CGSize(width: side, height: side)).image {
      color.setFill()
      $0.fill(CGRect(x: 0, y: 0, width: side, height: side))
    }
  }

  @Test(arguments: [(UIButton.ButtonType.system, 30.0), (.custom, 34)])
  func aTitledButtonHasRoomAboveAndBelow(type: UIButton.ButtonType, height: Double) {
    let button = UIButton(type: type)
    button.setTitle("i", for: .normal)
    #expect(button.intrinsicContentSize == CGSize(width: 30, height: height))
    button.contentEdgeInsets.left = 1
    #expect(button.intrinsicContentSize.height == button.titleLabel?.intrinsicContentSize.height)
  }

  @Test func aButtonsTitleCanWrap() throws {
    let button = UIButton(frame: stage.view.bounds)
    button.setTitle("Several words here", for: .normal)
    button.titleLabel?.lineBreakMode = .byWordWrapping
    button.layoutIfNeeded()
    #expect(button.titleLabel?.frame.height == 43)
  }

  @Test func textTakesTheFirstCharactersAttributes() {
    let label = UILabel()
    let font = UIFont.boldSystemFont(ofSize: 30)
    let text = NSMutableAttributedString(
      string: "a", attributes: [.font: font, .foregroundColor: UIColor.red, .kern: 4])
    text.append(NSAttributedString(string: "b"))
    label.attributedText = text
    #expect(label.font == font && label.textColor == .red)
    label.text = "cd"
    #expect(label.attributedText?.attribute(.kern, at: 1, effectiveRange: nil) as? Int == 4)
    label.text = nil
    #expect(label.font == font && label.textColor == .red)
  }

  @Test func anAttachmentIsAPictureInTheLine() throws {
    let attachment = NSTextAttachment(image: square(.black, side: 40).withRenderingMode(.alwaysTemplate))
    let text = NSMutableAttributedString(attachment: attachment)
    text.append(NSAttributedString(attachment: NSTextAttachment(image: square(.blue, side: 20))))
    let label = UILabel()
    label.textColor = .red
    label.attributedText = text
    label.sizeToFit()
    stage.view.addSubview(label)
    #expect(label.bounds.width == 60 && (44...44.5).contains(label.bounds.height))
    #expect(try [pixel(20, 2), pixel(50, 10), pixel(50, 30)] == [[255, 0, 0, 255], [0, 0, 0, 0], [0, 0, 255, 255]])
    #expect(stage.warnings.isEmpty)
  }

  @Test func aRowsBaselineIsThatOfItsTallestView() {
    let tall = Box(10, 30)
    let row = UIStackView(arrangedSubviews: [Box(10, 10), tall, Box(10, 20)])
    #expect(row.forFirstBaselineLayout === tall && row.forLastBaselineLayout === tall)
  }

  @Test func distancesBetweenAnchorsCanBeRelated() {
    let box = Box(40, 10, in: stage.view)
    let before = stage.view.leadingAnchor.anchorWithOffset(to: box.leadingAnchor)
    let after = box.trailingAnchor.anchorWithOffset(to: stage.view.trailingAnchor)
    stage.safeAreaInsets.bottom = 30
    NSLayoutConstraint.activate([
      after.constraint(equalTo: before, multiplier: 2),
      box.bottomAnchor.constraint(equalTo: stage.view.keyboardLayoutGuide.topAnchor),
    ])
    stage.view.layoutIfNeeded()
    #expect(box.numbers == [20, 60, 40, 10])
  }

  @Test func theDistanceBetweenAnchorsMayBeNegative() {
    let box = UIView()
    box.translatesAutoresizingMaskIntoConstraints = false
    stage.view.addSubview(box)
    NSLayoutConstraint.activate([
      box.leftAnchor.constraint(equalTo: stage.view.leftAnchor),
      box.widthAnchor.constraint(equalToConstant: 5), box.heightAnchor.constraint(equalToConstant: 5),
      stage.view.bottomAnchor.anchorWithOffset(to: box.topAnchor).constraint(equalToConstant: -30),
    ])
    stage.view.layoutIfNeeded()
    #expect(box.frame.minY == stage.view.bounds.height - 30)
  }

  @Test func aProviderIsAskedWhenItsColourIsResolved() {
    var theme = UIColor.red
    let color = UIColor { _ in theme }
    let faded = color.withAlphaComponent(0.5)
    stage.view.backgroundColor = color
    theme = .blue
    #expect(faded.cgColor.components == [0, 0, 1, 0.5] && stage.view.backgroundColor === color)
    stage.view.overrideUserInterfaceStyle = .dark
    #expect(stage.layer.backgroundColor == UIColor.blue.cgColor)
  }

  @Test func aDimmedTintIsGreyAllTheWayDown() {
    let inner = UIView()
    inner.tintColor = .green
    stage.view.addSubview(inner)
    stage.view.tintAdjustmentMode = .dimmed
    #expect(inner.tintAdjustmentMode == .dimmed && inner.tintColor.cgColor.components == [0.587, 0.587, 0.587, 0.8])
  }

  @Test func aNewWindowIsHidden() throws {
    let scene = try #require(UIApplication.shared.connectedScenes.first as? UIWindowScene)
    let window = UIWindow(windowScene: scene)
    #expect(window.isHidden && stage.view.window?.isHidden == false)
    window.makeKeyAndVisible()
    #expect(scene.keyWindow === window && window.frame == stage.view.frame)
  }

  @Test func aFloatPropertyComesBackAsAFloat() {
    stage.layer.opacity = 0.3
    let cell = CAEmitterCell()
    cell.lifetime = 0.3
    #expect(stage.layer.value(forKey: "opacity") as? Float == 0.3 && cell.value(forKey: "lifetime") as? Float == 0.3)
  }

  @Test func aViewCanCutAHoleInItsBackground() throws {
    final class Spotlight: UIView {
      override func draw(_ rect: CGRect) { UIGraphicsGetCurrentContext()?.clear(rect.insetBy(dx: 20, dy: 20)) }
    }
    stage.view.backgroundColor = .blue
    let spotlight = Spotlight(frame: stage.view.bounds)
    spotlight.backgroundColor = .red
    stage.view.addSubview(spotlight)
    #expect(try [pixel(10, 10), pixel(50, 50)] == [[255, 0, 0, 255], [0, 0, 255, 255]])
  }

  @Test func aLargeRadiusGivesACapsule() {
    func path(_ radius: CGFloat) -> CGPath { UIBezierPath(roundedRect: stage.view.bounds, cornerRadius: radius).cgPath }
    #expect(path(33) == path(50) && path(32) != path(50))
  }

  @Test func aConvertedColourHasItsSpacesComponents() throws {
    let space = try #require(CGColorSpace(name: CGColorSpace.displayP3))
    let parts = try #require(UIColor.red.cgColor.converted(to: space, intent: .defaultIntent, options: nil)?.components)
    #expect(parts.map { ($0 * 100).rounded() } == [92, 20, 14, 100])
    #expect(CGColor(colorSpace: space, components: parts)?.components?.map { $0.rounded() } == [1, 0, 0, 1])
  }

  @Test func aJPEGIsTheImageOnWhite() throws {
    let data = try #require(square(.red.withAlphaComponent(0.5), side: 4).jpegData(compressionQuality: 1))
    let first = try #require(UIImage(data: data)?.cgImage).rgba.prefix(4)
    #expect(zip(first, [255, 127, 127, 255]).allSatisfy { abs(Int($0) - $1) <= 2 })
  }

  @Test func genericCodeReachesASubclassesInitialiser() {
    final class Tagged: UIView {
      override init(frame: CGRect) {
        super.init(frame: frame)
        tag = 7
      }

      required init?(coder: NSCoder) { nil }
    }
    final class Named: UIViewController {
      let name = "own"
    }
    func view<View: UIView>(_: View.Type) -> View { View() }
    func controller<Controller: UIViewController>(_ type: Controller.Type) -> Controller { type.init() }
    func layer<Layer: CALayer>(_: Layer.Type) -> Layer { Layer() }
    let type: UIView.Type = Tagged.self
    #expect(view(Tagged.self).tag == 7 && type.init().tag == 7 && type.init(frame: stage.view.frame).tag == 7)
    #expect(controller(Named.self).name == "own" && layer(CAShapeLayer.self).lineWidth == 1)
  }
}
