import FlipbookGraphics
import FlipbookKernelTypes
import FlipbookSupport

/// The memory that an image's or a gradient's brush points into.
final class Ink {
  private lazy var image = Buffer<ImageBrush>(count: 1, zeroed: false)
  private lazy var gradient = Buffer<GradientBrush>(count: 1, zeroed: false)
  private var bitmaps: (read: Bitmap, whole: Bitmap)?
  private var ramp: Buffer<UInt32>?

  /// Returns `nil` if the paint draws nothing. A brush from an earlier call is no longer valid.
  func load(_ paint: ImagePaint, placedBy transform: Projection, kernels: any Kernels) -> Brush? {
    guard let (brush, bitmaps) = ImageBrush.make(paint, placedBy: transform, kernels: kernels) else { return nil }
    self.bitmaps = bitmaps
    image.start.initialize(to: brush)
    return .image(image.start)
  }

  func load(_ paint: GradientPaint, placedBy transform: Projection, bounds: PixelRect, ramps: inout Ramps) -> Brush? {
    guard let (brush, ramp) = GradientBrush.make(paint, placedBy: transform, bounds: bounds, ramps: &ramps) else {
      return nil
    }
    bitmaps = nil
    self.ramp = ramp
    gradient.start.initialize(to: brush)
    return .gradient(gradient.start)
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
