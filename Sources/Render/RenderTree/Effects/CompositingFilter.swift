import FlipbookKernelTypes

/// The names that a layer's `compositingFilter` can have.
package enum CompositingFilter {
  private static let rows: [(name: String, css: String, mode: BlendMode)] =
    [
      BlendMode.normal, .multiply, .screen, .overlay, .darken, .lighten, .colorDodge, .colorBurn, .softLight,
      .hardLight, .difference, .exclusion,
    ]
    .map { ("\($0)BlendMode", "\($0)", $0) } + [
      ("clear", "clear", .clear), ("copy", "copy", .copy), ("sourceOver", "sourceOver", .normal),
      ("sourceIn", "sourceIn", .sourceIn), ("sourceOut", "sourceOut", .sourceOut),
      ("sourceAtop", "sourceAtop", .sourceAtop),
      ("destOver", "destinationOver", .destinationOver), ("destIn", "destinationIn", .destinationIn),
      ("destOut", "destinationOut", .destinationOut), ("destAtop", "destinationAtop", .destinationAtop),
      ("xor", "xor", .xor), ("plusD", "plusDarker", .plusDarker), ("plusL", "plusLighter", .plusLighter),
    ] + withoutEffect.map { ("\($0)BlendMode", $0, .normal) }

  /// iOS takes these, and draws as it would without them.
  private static let withoutEffect = ["hue", "saturation", "color", "luminosity"]
  private static let modes = Dictionary(rows.flatMap { [($0.name, $0.mode), ($0.css, $0.mode)] }) { first, _ in first }

  /// iOS's names, and then CSS's.
  package static let names = rows.map(\.name) + rows.filter { $0.css != $0.name }.map(\.css)

  package static func hasNoEffect(_ name: String) -> Bool {
    withoutEffect.contains(name.replacing("BlendMode", with: ""))
  }

  static func mode(named name: String?) -> BlendMode? { name.flatMap { modes[$0] } }
}
