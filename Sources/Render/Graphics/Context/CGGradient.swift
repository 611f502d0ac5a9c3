import Foundation

/// Colours at places along a line from 0 to 1, for a ``CGContext`` to draw.
public final class CGGradient: Sendable {
  let colors: [Color]
  let locations: [Double]?

  /// Makes a gradient from an array of `CGColor`, with one location for each or `nil` to space them evenly.
  public init?(colorsSpace space: CGColorSpace?, colors: CFArray, locations: UnsafePointer<CGFloat>?) {
    guard let colors = colors as? [CGColor], !colors.isEmpty else { return nil }
    self.colors = colors.count == 1 ? [colors[0].color, colors[0].color] : colors.map(\.color)
    self.locations = colors.count == 1 ? nil : locations.map { start in colors.indices.map { start[$0].native } }
  }

  /// Makes a gradient from `count` colours, each given as the space's components and then its alpha.
  public convenience init?(
    colorSpace space: CGColorSpace, colorComponents components: UnsafePointer<CGFloat>,
    locations: UnsafePointer<CGFloat>?, count: Int
  ) {
    let colors = (0..<max(count, 0)).map { CGColor(space.color(of: components + $0 * (space.numberOfComponents + 1))) }
    self.init(colorsSpace: space, colors: colors, locations: locations)
  }
}

/// Stands for Core Foundation's array, so that `colors as CFArray` compiles.
public typealias CFArray = [Any]

/// Whether a gradient's end colours go on past its ends.
public struct CGGradientDrawingOptions: OptionSet, Sendable {
  /// The options' bits.
  public let rawValue: UInt32

  /// Makes options from their bits.
  public init(rawValue: UInt32) { self.rawValue = rawValue }

  /// The first colour fills what lies before the start.
  public static let drawsBeforeStartLocation = Self(rawValue: 1)
  /// The last colour fills what lies after the end.
  public static let drawsAfterEndLocation = Self(rawValue: 2)
}

extension CGContext {
  /// Fills the clip with a gradient that runs from `start` to `end`.
  public func drawLinearGradient(
    _ gradient: CGGradient, start: CGPoint, end: CGPoint, options: CGGradientDrawingOptions
  ) {
    draw(gradient, .axial, GradientPaint.placement(start: Vector(start), axis: Vector(end) - Vector(start)), options)
  }

  /// Fills the clip with a gradient that runs from one circle to another.
  public func drawRadialGradient(
    _ gradient: CGGradient, startCenter: CGPoint, startRadius: CGFloat, endCenter: CGPoint, endRadius: CGFloat,
    options: CGGradientDrawingOptions
  ) {
    let shift = Vector(endCenter) - Vector(startCenter)
    let placement = GradientPaint.placement(start: Vector(startCenter), axis: shift.direction ?? Vector(1, 0))
    let form = GradientPaint.Form.radial(
      shift: shift.length, startRadius: startRadius.native, endRadius: endRadius.native)
    draw(gradient, form, placement, options)
  }

  private func draw(
    _ gradient: CGGradient, _ form: GradientPaint.Form, _ placement: Projection, _ options: CGGradientDrawingOptions
  ) {
    let placed = placement.then(state.transform)
    guard
      var paint = GradientPaint(form: form, placement: placed, colors: gradient.colors, locations: gradient.locations)
    else { return }
    paint.extendsBefore = options.contains(.drawsBeforeStartLocation)
    paint.extendsAfter = options.contains(.drawsAfterEndLocation)
    record(DisplayList(Shape(.box(Box(bounds)), transform: .identity), .gradient(paint)))
  }
}
