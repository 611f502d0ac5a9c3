import FlipbookSupport
import Foundation

/// A tap or a drag that the command line gives a preview.
package struct Touch: Hashable, Codable {
  package let point: CGPoint
  package let time: Double
  /// For a drag: where the finger lifts, and how long it takes to get there.
  package var end: CGPoint?
  package var duration = 0.0
}

extension Spellings {
  /// `X,Y@T`.
  package static func tap(_ text: String, for option: String) throws(FlipbookError) -> Touch {
    let parts = text.split(separator: "@", omittingEmptySubsequences: false)
    guard parts.count == 2, let point = point(parts[0]) else {
      throw .invalid("'\(option)' takes X,Y@T, such as 100,50@0.5, not '\(text)'")
    }
    return Touch(point: point, time: try time(String(parts[1]), for: option))
  }

  /// `X,Y:X,Y@T:T`.
  package static func drag(_ text: String, for option: String) throws(FlipbookError) -> Touch {
    let parts = text.split(separator: "@", omittingEmptySubsequences: false).map {
      $0.split(separator: ":", omittingEmptySubsequences: false)
    }
    guard parts.map(\.count) == [2, 2], let start = point(parts[0][0]), let end = point(parts[0][1]) else {
      throw .invalid(
        "'\(option)' takes two points and two times, X,Y:X,Y@T:T, such as 200,600:200,300@0.5:0.7, not '\(text)'")
    }
    let (first, last) = (try time(String(parts[1][0]), for: option), try time(String(parts[1][1]), for: option))
    guard last > first else { throw .invalid("the drag '\(text)' must end after it begins") }
    return Touch(point: start, time: first, end: end, duration: last - first)
  }

  private static func point(_ text: Substring) -> CGPoint? { pair(text, separator: ",").map { CGPoint(x: $0, y: $1) } }

  /// `WxH`.
  package static func size(_ text: String, for option: String) throws(FlipbookError) -> CGSize {
    guard let (width, height) = pair(text[...], separator: "x"), width > 0, height > 0 else {
      throw .invalid("'\(option)' takes WxH in points, such as 200x100, not '\(text)'")
    }
    return CGSize(width: width, height: height)
  }

  private static func pair(_ text: Substring, separator: Character) -> (Double, Double)? {
    let numbers = text.split(separator: separator, omittingEmptySubsequences: false).map { Double($0) ?? .nan }
    return numbers.count == 2 && numbers.allSatisfy(\.isFinite) ? (numbers[0], numbers[1]) : nil
  }
}
