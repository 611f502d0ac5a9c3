/// How a picture is combined with what lies under it. The formulas are those of W3C's Compositing and Blending.
///
/// The order is that of `CGBlendMode`.
package enum BlendMode: UInt8, BitwiseCopyable, CaseIterable, Sendable {
  /// Source-over.
  case normal
  // Each channel by itself.
  case multiply, screen, overlay, darken, lighten, colorDodge, colorBurn, softLight, hardLight, difference, exclusion
  // The three channels together.
  case hue, saturation, color, luminosity
  // Porter and Duff's operators, and the two sums.
  case clear, copy, sourceIn, sourceOut, sourceAtop, destinationOver, destinationIn, destinationOut, destinationAtop
  case xor, plusDarker, plusLighter

  /// Whether it changes the backdrop even where the source is clear. Only a clip then says how far it acts.
  package var isUnbounded: Bool {
    switch self {
    case .clear, .copy, .sourceIn, .sourceOut, .destinationIn, .destinationAtop: true
    default: false
    }
  }
}
