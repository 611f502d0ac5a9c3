import FlipbookGraphics

extension LayerValues {
  /// Adds what shows `contents` in this layer. With `isFlipped` it is turned over, so that it stays upright.
  func paint(_ contents: Value, transform: Projection, isFlipped: Bool, into list: inout DisplayList) {
    let start = list.count
    func upright(_ destination: Rect) -> Projection {
      isFlipped
        ? Projection(scale: Vector(1, -1), translation: Vector(0, 2 * destination.center.y)).then(transform).quantized
        : transform
    }
    switch contents {
    case .crossfade(let from, let to, let progress):
      paint(from, transform: transform, isFlipped: isFlipped, into: &list)
      let operand = list.count
      paint(to, transform: transform, isFlipped: isFlipped, into: &list)
      list.wrap(from: start, in: Group(effects: [Crossfade(progress: progress)]), operandFrom: operand)
    case .image(let image):
      let source = Rect(origin: .zero, size: image.size).part(self[.contentsRect].rect.standardized).quantized
      let scale = self[.contentsScale].number > 0 ? self[.contentsScale].number : 1
      var paint = ImagePaint(
        image: image, source: source, destination: destination(forNaturalSize: source.size / scale).quantized)
      paint.magnifiesByNearest = self[.magnificationFilter].string == CALayerContentsFilter.nearest.rawValue
      paint.minifiesByNearest = self[.minificationFilter].string == CALayerContentsFilter.nearest.rawValue
      if has(.contentsCenter), self[.contentsCenter].rect != .unit,
        self[.contentsGravity].string?.hasPrefix("resize") == true
      {
        paint.slices = ImagePaint.Slices(center: stretchedCell(of: source), pixelsPerUnit: scale)
      }
      var box = Box(paint.destination)
      box.hasHardEdges = !self[.allowsEdgeAntialiasing].bool
      list.fill(Shape(.box(box), transform: upright(paint.destination)), with: .image(paint))
    case .drawing(let drawing):
      let source = drawing.bounds.part(self[.contentsRect].rect.standardized)
      let destination = destination(forNaturalSize: source.size)
      let placement = Projection(from: source, to: destination).then(upright(destination))
      list.append(drawing.list, transform: placement)
      guard self[.contentsRect].rect != .unit else { return }
      list.wrap(from: start, in: Group(clip: Shape(.box(Box(source)), transform: .identity).transformed(by: placement)))
    default: break
    }
  }

  /// A cell of no size stands for the one pixel at its place.
  private func stretchedCell(of source: Rect) -> Rect {
    var cell = source.part(self[.contentsCenter].rect.standardized.intersection(.unit))
    for axis in 0..<2 where !(cell.size[axis] >= 1) {
      let middle = min(cell.center[axis].rounded(.down), source.end[axis] - 1)
      (cell.origin[axis], cell.size[axis]) = (max(middle, source.origin[axis]), 1)
    }
    return cell.quantized
  }

  private func destination(forNaturalSize natural: Vector) -> Rect {
    let (bounds, gravity) = (bounds, CALayerContentsGravity(rawValue: self[.contentsGravity].string ?? ""))
    if gravity == .resize { return bounds }
    let fit = bounds.size / natural
    let size = natural * (gravity == .resizeAspect ? fit.min() : gravity == .resizeAspectFill ? fit.max() : 1)
    let across =
      [.left, .topLeft, .bottomLeft].contains(gravity)
      ? 0 : [.right, .topRight, .bottomRight].contains(gravity) ? 1 : 0.5
    let down =
      [.bottom, .bottomLeft, .bottomRight].contains(gravity)
      ? 0 : [.top, .topLeft, .topRight].contains(gravity) ? 1 : 0.5
    return Rect(origin: bounds.origin + (bounds.size - size) * Vector(across, down), size: size)
  }
}
