// A band cannot read its neighbours, which may be at other frames. So a backdrop does not read the canvas: it draws
// again the items that came before it. This finds them, once a frame's list is whole.
//
// They are its earlier siblings, and those of each group that holds it. Such a group's own opacity, clip and effects
// come later, and so do not count; nor does a crossfade's other picture. A mask's backdrop starts clear.
//
// Sources are compared by value with the last frame's. An equal one is used again, with its picture, and to the planner
// the backdrop is then an operation like any other: unchanged if it compares equal.

/// Gives each backdrop in a frame its source.
package struct BackdropResolver {
  private var canvas: Canvas
  private let known: [BackdropSource]
  private var sources: [BackdropSource] = []
  /// The backdrops that have not been reached.
  private var waiting: ArraySlice<Int>
  /// The items that have been passed, and lie under the next.
  private var under: [(span: Range<Int>, bounds: Rect)] = []

  /// Returns the sources, some of which may be among those that are `known` from the frame before.
  package static func resolve(_ canvas: inout Canvas, known: [BackdropSource]) -> [BackdropSource] {
    guard canvas.list.backdropCount > 0 else { return [] }
    var resolver = Self(canvas: canvas, known: known, waiting: canvas.list.indices.filter(canvas.list.isBackdrop)[...])
    resolver.visit(canvas.list.indices, background: canvas.background, firstUnder: 0)
    canvas = resolver.canvas
    return resolver.sources
  }

  private init(canvas: Canvas, known: [BackdropSource], waiting: ArraySlice<Int>) {
    self.canvas = canvas
    self.known = known
    self.waiting = waiting
  }

  private mutating func visit(_ range: Range<Int>, background: Pixel, firstUnder: Int) {
    let depth = under.count
    defer { under.removeLast(under.count - depth) }
    for index in canvas.list.items(in: range) {
      guard let next = waiting.first, next < range.upperBound else { return }
      if next <= index, case .group(let entry) = canvas.list.operations[index] {
        let (content, operand) = canvas.list.parts(at: index)
        visit(content, background: background, firstUnder: firstUnder)
        visit(
          operand, background: entry.isMasked ? .clear : background,
          firstUnder: entry.isMasked ? under.count : firstUnder)
        if next == index, let effect = entry.effect {
          giveSource(to: Int(effect), background: background, firstUnder: firstUnder)
        }
      }
      let span = canvas.list.span(at: index)
      if let bounds = canvas.list.bounds(of: span) { under.append((span, bounds)) }
    }
  }

  @inline(never) private mutating func giveSource(to effect: Int, background: Pixel, firstUnder: Int) {
    waiting.removeFirst()
    guard var backdrop = canvas.list.effects[effect] as? Backdrop else { return }
    let area = PixelRect(
      enclosing: backdrop.shape.bounds ?? .zero, within: PixelRect(width: canvas.width, height: canvas.height))
    let seen = area.rect.grown(by: 1)
    var list = DisplayList()
    // Filters act on the background too.
    let recolorsFirst = !backdrop.before.isEmpty
    if recolorsFirst { list.fill(Shape(.box(Box(seen)), transform: .identity), with: .color(background)) }
    for item in under[firstUnder...] where item.bounds.touches(seen) { list.append(canvas.list, item.span) }
    if recolorsFirst { list.wrap(from: 0, in: Group(effects: backdrop.before)) }
    let content = BackdropSource.Content(
      area: area, blur: backdrop.blur, after: backdrop.after, background: recolorsFirst ? .clear : background,
      list: list)
    let source = known.first { $0.content == content } ?? BackdropSource(content)
    sources.append(source)
    backdrop.source = source
    canvas.list.effects[effect] = backdrop
  }
}

extension DisplayList {
  /// Shared content never has one.
  package var backdropCount: Int { effects.count { type(of: $0) == Backdrop.self } }

  func isBackdrop(at index: Int) -> Bool {
    guard case .group(let entry) = operations[index], let effect = entry.effect else { return false }
    return type(of: effects[Int(effect)]) == Backdrop.self
  }
}
