/// How a picture is combined with what lies under it. The formulas are those of W3C's Compositing and Blending.
package enum BlendMode: UInt8, BitwiseCopyable, Sendable {
  /// Source-over.
  case normal
  case multiply
}
