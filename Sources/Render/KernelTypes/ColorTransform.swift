/// A change of each pixel's straight colour. Channels run from 0 to 1, in the order red, green, blue, alpha.
@usableFromInline package struct ColorTransform: BitwiseCopyable, Equatable, Sendable {
  /// How much each channel of the result takes from each of the source.
  package var red = SIMD4<Float>(1, 0, 0, 0)
  package var green = SIMD4<Float>(0, 1, 0, 0)
  package var blue = SIMD4<Float>(0, 0, 1, 0)
  package var alpha = SIMD4<Float>(0, 0, 0, 1)
  package var bias = SIMD4<Float>.zero
  /// The colour channels gain this times `luma * (1 - luma)`.
  package var midtones: Float = 0
  /// A premultiplied colour that is laid over the result, before that is held in range. It covers clear pixels too.
  package var overlay = SIMD4<Float>.zero

  package init() {}

  /// What red, green and blue count for in CSS's filters.
  @inlinable package static var luma: SIMD4<Float> { SIMD4(0.213, 0.715, 0.072, 0) }
}
