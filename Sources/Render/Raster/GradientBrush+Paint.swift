import FlipbookGraphics
import FlipbookKernelTypes
import FlipbookSupport

extension GradientBrush {
  static func make(_ paint: GradientPaint, placedBy transform: Projection, bounds: PixelRect, ramps: inout Ramps) -> (
    Self, Buffer<UInt32>
  )? {
    let placement = paint.placement.then(transform)
    guard let inverse = placement.inverse else { return nil }
    var extent = SIMD2<Double>(paint.extendsBefore ? -.infinity : 0, paint.extendsAfter ? .infinity : 1)
    var length = placement.magnification(in: .unit).max()
    let form: Form
    switch paint.form {
    case .axial: form = .axial
    case .conic: (form, length) = (.conic, .pi * bounds.rect.size.length)
    case .radial(let shift, let start, let end):
      form = .radial(shift: Float(shift), radius: Float(start), growth: Float(end - start))
      length *= abs(end - start) + abs(shift)
      // No circle has a negative radius. The slack keeps rounding from leaving a hole at the centre.
      if end > start { extent.x = max(extent.x, start / (start - end) - 1e-3) }
      if end < start { extent.y = min(extent.y, start / (start - end) + 1e-3) }
    }
    // Four entries to a pixel, so that a hard stop lies where it should.
    let count = Int((4 * length).clamped(to: 256...16_384))
    let ramp = ramps.ramp(for: paint, count: count)
    var brush = GradientBrush(
      form: form, map: BrushMap(inverse), ramp: UnsafeBufferPointer(start: ramp.start, count: count))
    brush.extent = SIMD2(extent)
    return (brush, ramp)
  }
}
