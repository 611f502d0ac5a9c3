import FlipbookRenderTree

extension CAMediaTimingFunction {
  /// Makes a standard curve. An unknown name gives the linear one, and a warning.
  public convenience init(name: CAMediaTimingFunctionName) {
    let points = Self.standard.first { $0.key == name }?.value
    if points == nil { Timeline.current.warn("there is no timing function named '\(name.rawValue)'") }
    self.init(points ?? [0, 0, 1, 1])
  }
}
