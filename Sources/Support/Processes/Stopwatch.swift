import Foundation

/// Measures real time.
package struct Stopwatch {
  private var start = DispatchTime.now().uptimeNanoseconds

  package init() {}

  /// The seconds since it was made or last read.
  package mutating func lap() -> Double {
    let before = start
    start = DispatchTime.now().uptimeNanoseconds
    return Double(start - before) / 1e9
  }
}
