extension DisplayList {
  /// A box round everything that the list draws.
  package var bounds: Rect? { bounds(of: indices) }

  /// A box round everything that some items draw.
  package func bounds(of range: Range<Int>) -> Rect? {
    items(in: range).lazy.compactMap(bounds(at:)).reduce(nil) { $0?.union($1) ?? $1 }
  }

  private func bounds(at index: Int) -> Rect? {
    guard case .group(let entry) = operations[index] else { return shape(at: index)?.bounds }
    let content = bounds(of: seen(inGroup: entry, at: index))
    if let effect = entry.effect { return effects[Int(effect)].reach(from: content) }
    guard let content else { return nil }
    let cut = entry.clip.flatMap { load($0).bounds }.map(content.intersection) ?? content
    return cut.isEmpty ? nil : cut
  }

  /// Whether some items surely draw nothing outside `box`, which `inverse` takes the list's space to.
  package func lies(_ range: Range<Int>, within box: Box, inverse: Projection) -> Bool {
    func holds(_ shape: Shape) -> Bool {
      let transform = shape.transform.then(inverse)
      return transform.isAffine && shape.extent?.corners.allSatisfy { box.contains(transform.apply($0)) } ?? true
    }
    return items(in: range).allSatisfy { index in
      switch operations[index] {
      case .fill(let shape, _): return holds(load(shape))
      case .group(let entry):
        if let effect = entry.effect, effects[Int(effect)].spreads {
          return bounds(at: index).map { holds(Shape(.box(Box($0)), transform: .identity)) } ?? true
        }
        return entry.clip.map { holds(load($0)) } == true
          || lies(seen(inGroup: entry, at: index), within: box, inverse: inverse)
      }
    }
  }

  /// What a group holds, apart from a mask.
  private func seen(inGroup entry: GroupEntry, at index: Int) -> Range<Int> {
    let content = parts(at: index).content
    return entry.isMasked ? content : content.lowerBound..<index
  }
}
