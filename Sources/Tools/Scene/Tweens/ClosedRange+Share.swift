import FlipbookSupport

extension ClosedRange<Double> {
  var length: Double { upperBound - lowerBound }

  /// How much of the range lies below `value`, from 0 to 1.
  func share(at value: Double) -> Double {
    value >= upperBound - 1e-9 ? 1 : ((value - lowerBound) / length).clamped(to: 0...1)
  }
}
