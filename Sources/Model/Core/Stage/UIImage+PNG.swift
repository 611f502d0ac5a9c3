import FlipbookViews
import Foundation

extension UIImage {
  /// The image as a PNG file.
  public func pngData() -> Data? { (try? cgImage?.png()).map { Data($0) } }
}
