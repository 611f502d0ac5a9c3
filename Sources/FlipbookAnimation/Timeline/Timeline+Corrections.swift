// Which corrections a stage may look different by. These err towards naming one, since they only explain a failure.
extension Timeline {
  /// Notes that the stage does something that an earlier revision got wrong.
  package func use(_ correction: Correction) { corrections.insert(correction) }

  func useCorrections(of values: LayerValues) {
    if values.has(.shadowPath) { useCorrections(of: values[.shadowPath].path) }
    guard values.has(.path), let path = values[.path].path else { return }
    useCorrections(of: path)
    if values.has(.lineDashPattern), let period = values[.lineDashPattern].numbers?.reduce(0, +), let hull = path.hull,
      Double(path.elements.count) * hull.size.length > 1000 * period
    {
      use(.vastStrokes)
    }
  }

  func useCorrections(of effect: Effect, on layer: CALayer) {
    for part in effect.flattened {
      for value in part.givenValues { useCorrections(of: value.path) }
      if case .keyframes(_, let track) = part.motion { useCorrections(of: track.path) }
    }
  }

  private func useCorrections(of path: CGPath?) {
    if path?.omitsArc == true { use(.arcToItsStart) }
  }
}

extension Effect {
  /// Its ends, or its keyframes.
  fileprivate var givenValues: [Value] {
    switch motion {
    case .basic(_, let ends): [ends.from, ends.to].compactMap(\.self)
    case .keyframes(_, let track): track.values
    case .group, .transition: []
    }
  }
}
