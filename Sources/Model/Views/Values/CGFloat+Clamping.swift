import FlipbookSupport
import Foundation

extension CGFloat {
  /// Held within `range`. NaN becomes the lower bound.
  package func clamped(to range: ClosedRange<Double>) -> CGFloat { native.clamped(to: range) }
}
