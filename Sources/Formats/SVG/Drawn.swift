import FlipbookGraphics
import FlipbookImport
import FlipbookRenderTree
import FlipbookSupport

/// A part, with the room that it takes in its parent's coordinates.
struct Drawn {
  var part: Part
  /// The box round its geometry, which `objectBoundingBox` means.
  var box: Rect?
  /// The same with its strokes.
  var ink: Rect?

  init(_ part: Part, box: Rect?, ink: Rect? = nil) {
    self.part = part
    self.box = box
    self.ink = ink ?? box
  }

  init(all: [Drawn]) {
    func union(_ rects: [Rect]) -> Rect? { rects.first.map { rects.reduce($0) { $0.union($1) } } }
    self.init(
      Part(holding: all.map(\.part)).mergedWithOnlySublayer(), box: union(all.compactMap(\.box)),
      ink: union(all.compactMap(\.ink)))
  }

  /// A part that has a `name` gets its box as its bounds, so that it turns and scales about its own middle.
  func placed(by transform: Projection, name: String? = nil, at location: SceneLocation? = nil) -> Drawn {
    let placed = part.wrapped { wrapper in
      var linear = transform
      linear.origin = SIMD3(0, 0, 1)
      let bounds = name == nil ? .zero : box ?? .zero
      wrapper[.bounds] = .rect(bounds)
      wrapper[.position] = .point(transform.apply(bounds.center))
      wrapper[.transform] = .transform(Matrix(linear))
      wrapper.names = name.map { [$0] } ?? []
      wrapper.location = location
    }
    return Drawn(placed, box: box.flatMap(transform.bounds), ink: ink.flatMap(transform.bounds))
  }

  /// Nothing is added if all lies within `rect` anyway.
  func clipped(to rect: Rect) -> Drawn {
    guard let ink, !rect.grown(by: 1e-3).contains(ink) else { return self }
    return Drawn(part.clipped(to: rect), box: box, ink: ink.intersection(rect))
  }
}
