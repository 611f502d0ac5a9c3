import FlipbookGraphics
import FlipbookImport
import FlipbookRenderTree
import FlipbookSupport

/// A part, with the room that it takes in its parent's coordinates.
struct Drawn {
  var part: Part
  /// The box round its geometry, which `objectBoundingBox` means.
  var box: Animated<Rect?>
  /// The same at time 0, with text counted by its letters and not by its fonts.
  var outlineBox: Rect?
  /// That with its strokes.
  var ink: Rect?
  /// Whether an animation may take it outside its `ink`.
  var strays: Bool

  static var nothing: Drawn { Drawn(Part(), box: Animated(nil)) }

  init(_ part: Part, box: Animated<Rect?>, ink: Rect? = nil) {
    self.part = part
    self.box = box
    outlineBox = box[0]
    self.ink = ink ?? outlineBox
    strays = box.constant == nil
  }

  init(all: [Drawn]) {
    part = Part(holding: all.map(\.part)).mergedWithOnlySublayer()
    box = Animated(all: all.map(\.box)).map(Rect.init(union:))
    outlineBox = Rect(union: all.map(\.outlineBox))
    ink = Rect(union: all.map(\.ink))
    strays = all.contains(where: \.strays)
  }

  /// For pieces that touch: they add up to a whole pixel, where one over the other would leave a seam. Something must
  /// draw the result on a clear picture, as a mask does.
  init(adding pieces: [Drawn]) {
    self.init(all: pieces.prefix(1) + pieces.dropFirst().map { piece in piece.changing { $0.blended(by: "plusL") } })
  }

  /// With no geometry, it is empty.
  var objectBox: Animated<Rect> { box.map { $0 ?? .zero } }

  func placed(by transform: Projection) -> Drawn { placed(by: Animated(transform)) }

  /// A part that has a `name` gets its box as its bounds, so that it turns and scales about its own middle.
  func placed(by transform: Animated<Projection>, name: String? = nil, at location: SceneLocation? = nil) -> Drawn {
    let bounds = name == nil ? .zero : outlineBox ?? .zero
    let position = transform[0].apply(bounds.center)
    var placed = self
    placed.part = part.wrapped { wrapper in
      wrapper[.bounds] = .rect(bounds)
      wrapper[.position] = .point(position)
      let matrix = transform.map { transform in
        var rest = transform
        rest.origin = SIMD3(transform.apply(bounds.center) - position, 1)
        return Value.transform(Matrix(rest))
      }
      wrapper.set(.transform, to: matrix)
      wrapper.names = name.map { [$0] } ?? []
      wrapper.location = location
    }
    placed.box = box.combine(transform) { $0.flatMap($1.bounds) }
    placed.outlineBox = outlineBox.flatMap(transform[0].bounds)
    placed.ink = ink.flatMap(transform[0].bounds)
    placed.strays = strays || transform.constant == nil
    return placed
  }

  /// Nothing is added if all lies within `rect` anyway.
  func clipped(to rect: Animated<Rect>) -> Drawn {
    if !strays, let still = rect.constant, ink.map(still.grown(by: 1e-3).contains) ?? true { return self }
    var clipped = self
    clipped.part = part.clipped(to: rect)
    clipped.ink = strays ? rect[0] : ink?.intersection(rect[0])
    clipped.strays = rect.constant == nil
    return clipped
  }

  func changing(_ change: (Part) -> Part) -> Drawn {
    var changed = self
    changed.part = change(part)
    return changed
  }
}

extension Animated<Rect> {
  /// For a backing that reaches further, so that its edge does not thin that of what it lies under.
  var withMargin: Rect { constant.map { $0.grown(by: $0.size) } ?? Part.everywhere }

  /// Takes fractions of it to user units.
  var fromFractions: Animated<Projection> { map { Projection(from: .unit, to: $0) } }
}
