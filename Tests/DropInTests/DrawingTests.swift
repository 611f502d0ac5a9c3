import Testing
import UIKit

@MainActor struct DrawingTests {
  private let stage = Stage(size: CGSize(width: 100, height: 40), scale: 2)

  private func alpha(_ image: UIImage?, _ x: Int, _ y: Int) -> UInt8? {
    image?.cgImage.map { $0.rgba[4 * (y * $0.width + x) + 3] }
  }

  @Test func anImageContextCanBeReadAndDrawnOnAgain() {
    UIGraphicsBeginImageContextWithOptions(CGSize(width: 4, height: 2), false, 0)
    UIRectFill(CGRect(x: 0, y: 0, width: 1, height: 2))
    let first = UIGraphicsGetImageFromCurrentImageContext()
    UIRectFill(CGRect(x: 3, y: 0, width: 1, height: 2))
    let second = UIGraphicsGetImageFromCurrentImageContext()
    UIGraphicsEndImageContext()
    #expect(first?.scale == 2 && first?.size == CGSize(width: 4, height: 2))
    #expect([alpha(first, 0, 0), alpha(first, 7, 0), alpha(second, 0, 0), alpha(second, 7, 0)] == [255, 0, 255, 255])
    #expect(UIGraphicsGetCurrentContext() == nil && UIGraphicsGetImageFromCurrentImageContext() == nil)
  }

  @Test func aStrokedPathCanClip() {
    let image = UIGraphicsImageRenderer(size: CGSize(width: 10, height: 10)).image {
      $0.cgContext.setShouldAntialias(true)
      $0.cgContext.translateBy(x: 0, y: 5)
      $0.cgContext.addLines(between: [.zero, CGPoint(x: 10, y: 0)])
      $0.cgContext.setLineWidth(4)
      $0.cgContext.replacePathWithStrokedPath()
      $0.cgContext.clip()
      $0.fill(CGRect(x: 0, y: -5, width: 10, height: 10))
    }
    #expect([5, 6, 13, 14].map { alpha(image, 9, $0) } == [0, 255, 255, 0] && stage.warnings.isEmpty)
  }

  @Test func aStringDrawsInTheSizeThatItMeasures() throws {
    let font = UIFont.monospacedDigitSystemFont(ofSize: 20, weight: .bold)
    let attributes: [NSAttributedString.Key: Any] = [.font: font, .foregroundColor: UIColor.red]
    let size = ("88" as NSString).size(withAttributes: attributes)
    #expect(size == "11".size(withAttributes: attributes) && abs(size.height - font.lineHeight) < 0.01)
    let image = UIGraphicsImageRenderer(size: CGSize(width: 60, height: 30), scale: 1).image { _ in
      "88".draw(at: CGPoint(x: 10, y: 0), withAttributes: attributes)
    }
    let rgba = try #require(image.cgImage?.rgba)
    let red = stride(from: 0, to: rgba.count, by: 4).filter { rgba[$0...].starts(with: [255, 0, 0, 255]) }
      .map { (byte: Int) in CGFloat(byte / 4 % 60) }
    #expect(red.count > 50 && red.allSatisfy { $0 >= 10 && $0 < 10 + size.width })
  }

  @Test func settingsThatAreNotFollowedWarn() {
    _ = UIGraphicsImageRenderer(size: CGSize(width: 9, height: 9)).image {
      $0.cgContext.setAllowsAntialiasing(false)
      "a".draw(at: .zero, withAttributes: [NSAttributedString.Key("NSObliqueness"): 2])
    }
    #expect(stage.warnings.count == 2)
  }
}
