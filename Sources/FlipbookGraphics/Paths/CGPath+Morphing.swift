extension CGPath {
  /// Part of the way to `end`, point by point.
  ///
  /// Apple leaves paths of different structure undefined. Here the shorter subpath is padded with segments of no
  /// length at its end, and a missing subpath grows out of its partner's start.
  package func mixed(with end: CGPath, _ amount: Double) -> CGPath {
    if amount == 0 || amount == 1 { return amount == 0 ? self : end }
    let (from, to) = (contours, end.contours)
    return CGPath(
      (0..<max(from.count, to.count)).flatMap { index in
        let a = index < from.count ? from[index] : Contour(start: to[index].start, isClosed: to[index].isClosed)
        let b = index < to.count ? to[index] : Contour(start: a.start, isClosed: a.isClosed)
        return a.mixed(with: b, amount).elements
      })
  }
}

extension Contour {
  fileprivate func mixed(with end: Contour, _ amount: Double) -> Contour {
    let mixed = (0..<max(segments.count, end.segments.count)).map { index in
      let (a, b) = (padded(index), end.padded(index))
      let (first, last) = (a.start.mixed(with: b.start, amount), a.end.mixed(with: b.end, amount))
      if a.isLine, b.isLine { return Segment(first, last) }
      return Segment(
        first, a.control1.mixed(with: b.control1, amount), a.control2.mixed(with: b.control2, amount), last)
    }
    return Contour(start: start.mixed(with: end.start, amount), segments: mixed, isClosed: isClosed && end.isClosed)
  }

  private func padded(_ index: Int) -> Segment {
    let last = segments.last?.end ?? start
    return index < segments.count ? segments[index] : Segment(last, last)
  }
}
