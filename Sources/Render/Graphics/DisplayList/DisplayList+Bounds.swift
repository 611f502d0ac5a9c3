import FlipbookKernelTypes

extension DisplayList {
  /// A box round everything that the list draws.
  package var bounds: Rect? { bounds(of: indices) }

  /// A box round everything that some items draw.
  package func bounds(of range: Range<Int>) -> Rect? {
    items(in: range).lazy.compactMap(bounds(at:)).reduce(nil) { $0?.union($1) ?? $1 }
  }

  /// A box round the content of the group at `index`, without its operand.
  package func boundsOfContent(at index: Int) -> Rect? {
    sharedContent(at: index).map(\.bounds) ?? bounds(of: parts(at: index).content)
  }

  private func bounds(at index: Int) -> Rect? {
    guard case .group(let entry) = operations[index] else { return shape(at: index)?.bounds }
    let content = items(in: seenOperand(of: entry, at: index)).lazy.compactMap(bounds(at:))
      .reduce(boundsOfContent(at: index)) { $0?.union($1) ?? $1 }
    if let effect = entry.effect { return effects[Int(effect)].reach(from: content) }
    if entry.blendMode.isUnbounded, let clip = entry.clip { return load(clip).bounds }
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
        if entry.clip.map({ holds(load($0)) }) == true { return true }
        let content = content(at: index)
        return !entry.blendMode.isUnbounded && content.list.lies(content.items, within: box, inverse: inverse)
          && lies(seenOperand(of: entry, at: index), within: box, inverse: inverse)
      }
    }
  }

  /// A group's operand, unless that is a mask.
  private func seenOperand(of entry: GroupEntry, at index: Int) -> Range<Int> {
    entry.isMasked ? index..<index : parts(at: index).operand
  }
}
