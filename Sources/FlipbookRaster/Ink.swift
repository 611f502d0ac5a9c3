import FlipbookGraphics
import FlipbookKernelTypes

/// A paint as a brush, with the memory that the brush points into.
struct Ink {
  let brush: Brush
  let isOpaque: Bool
  private var memory: [AnyObject] = []

  /// Fails if the paint draws nothing.
  init?(_ paint: Paint, for shape: Shape, bounds: PixelRect, simd: SIMDLevel) {
    isOpaque = paint.isOpaque
    switch paint {
    case .color(.clear): return nil
    case .color(let color): brush = .color(ColorBrush(color.bits))
    case .framed(let inside, let ring):
      brush = .frame(FrameBrush(inside: inside.bits, ring: ring.bits))
    case .image(let paint):
      guard let (image, texels) = ImageBrush.make(paint, placedBy: shape.transform, simd: simd) else { return nil }
      let stored = Buffer([image])
      (brush, memory) = (.image(stored.start), [stored] + texels)
    case .gradient(let paint):
      guard let (gradient, ramp) = GradientBrush.make(paint, placedBy: shape.transform, bounds: bounds) else {
        return nil
      }
      let stored = Buffer([gradient])
      (brush, memory) = (.gradient(stored.start), [stored, ramp])
    }
  }
}

extension BrushMap {
  /// From the transform that takes the canvas to the brush's space.
  init(_ transform: Projection) {
    let map = Projection(translation: Vector(0.5, 0.5)).then(transform)
    let hasPerspective = map.x.z != 0 || map.y.z != 0
    func row(_ axis: Int) -> SIMD3<Float> {
      SIMD3(SIMD3(map.x[axis], map.y[axis], map.origin[axis]) / (hasPerspective ? 1 : map.origin.z))
    }
    self.init(u: row(0), v: row(1), w: hasPerspective ? row(2) : nil)
  }
}
