import FlipbookAnimation
import FlipbookGraphics
import Foundation

/// Where an element puts one that it holds, in its own coordinates.
struct Placement {
  let element: Element
  var origin = CGPoint.zero
  let proposal: ProposedViewSize
}

/// The coordinates that frames are given in. Only a scroll view, or an effect that moves or turns a view, starts new ones.
struct Space: Equatable {
  /// The effect that has started them.
  var owner: ObjectIdentifier?
  /// Where they start in the hosting view, were there no effects.
  var layoutOrigin = CGPoint.zero
  /// The nearest scroll view. Its offset is not copied here, so that scrolling does not place all its content again.
  weak var scroller: ScrollElement?
  /// To that scroll view's content, or else to the hosting view, with the effects.
  var toContent = Projection.identity

  @MainActor var toHost: Projection { scroller.map { toContent.then($0.contentToHost) } ?? toContent }

  static func == (a: Space, b: Space) -> Bool {
    a.owner == b.owner && a.layoutOrigin == b.layoutOrigin && a.toContent == b.toContent
  }
}

/// What a container lays out: a leaf such as a shape, a container, or a modifier round another element.
///
/// As on iOS, a stack or a padding has no layer. So each leaf and each effect animates its own frame, in the transaction
/// that reaches it.
@MainActor class Element {
  var context: ViewContext
  weak var owner: ViewNode?
  weak var parent: Element?
  /// The modifier that is next round it.
  weak var wrapper: Wrapper?
  /// Hears of changes to what its closures have read.
  var watcher: ViewNode?

  /// Where it was last placed.
  private(set) var frame = CGRect.zero
  private(set) var proposal = ProposedViewSize.unspecified
  private(set) var space: Space?

  private var sizes: [(proposal: ProposedViewSize, size: CGSize)] = []
  private var guides: [(guide: Guide, proposal: ProposedViewSize, value: CGFloat?)] = []
  private var cachedSpacing: ViewSpacing?
  private(set) var needsPlacement = true
  /// Whether the running placement has given it another frame, proposal or space.
  private(set) var hasMoved = true
  private var needsAssembly = true
  /// A stack asks for a few sizes, but a layout that is animated asks for new ones without end.
  private static let mostCachedSizes = 16

  init(context: ViewContext) { self.context = context }

  var graph: ViewGraph { context.graph }
  var isPlaced: Bool { space != nil }

  // MARK: For subclasses

  /// From back to front.
  var children: [Element] { [] }
  /// It holds the layers of the children.
  var layer: CALayer? { nil }
  /// A layer that will always hold all that the element draws, and whose opacity is free. Using it saves a layer.
  var fadableLayer: AnimatedLayer? { nil }
  var traits: Traits { Traits() }

  func measure(_ proposal: ProposedViewSize) -> CGSize { proposal.replacingUnspecifiedDimensions() }
  func placements(in size: CGSize, for proposal: ProposedViewSize) -> [Placement] { [] }
  func findSpacing() -> ViewSpacing { ViewSpacing() }
  func childrenDidChange() {}
  func childNeedsPlacement(_ child: Element) {}
  func readingsDidChange() { setNeedsLayout() }
  func end() {}

  func findGuide(_ guide: Guide, for proposal: ProposedViewSize) -> CGFloat? {
    let placements = placements(in: size(for: proposal), for: proposal)
    return guide.combine(
      placements.compactMap { placed in
        placed.element.guide(guide, for: placed.proposal).map { $0 + placed.origin[guide.axis] }
      })
  }

  /// Sets the layer's properties, and places the children. ``frame`` has been set.
  func arrange(_ change: Change, in space: Space) { placeChildren(in: frame, of: space) }

  func preference<Key: PreferenceKey>(_ key: Key.Type) -> Key.Value? {
    Key.reduce(children.compactMap { $0.preference(key) })
  }

  /// Whether a touch at a point of its space falls on what it draws.
  func contains(_ point: CGPoint) -> Bool { false }

  /// What a touch falls on, and then each element round that up to this one.
  func hitTest(_ point: CGPoint) -> [Element] {
    for child in children.reversed() {
      let found = child.hitTest(point)
      if !found.isEmpty { return found + [self] }
    }
    return contains(point) ? [self] : []
  }

  func collectLayers(into layers: inout [CALayer]) {
    if let layer { layers.append(layer) } else { layers += childLayers }
  }

  /// Puts the children's layers in its own.
  func assemble() {
    guard let layer, case let wanted = childLayers else { return }
    layer.setSublayers(wanted)
  }

  // MARK: Layout

  final func size(for proposal: ProposedViewSize) -> CGSize {
    if let known = sizes.first(where: { $0.proposal == proposal }) { return known.size }
    let size = measure(proposal)
    if sizes.count == Self.mostCachedSizes { sizes.removeFirst() }
    sizes.append((proposal, size))
    return size
  }

  /// Where a line lies, if the element or one that it holds says so.
  final func guide(_ guide: Guide, for proposal: ProposedViewSize) -> CGFloat? {
    guard graph.mayBeExplicit(guide) else { return nil }
    if let known = guides.first(where: { $0.guide == guide && $0.proposal == proposal }) { return known.value }
    let value = findGuide(guide, for: proposal)
    if guides.count == Self.mostCachedSizes { guides.removeFirst() }
    guides.append((guide, proposal, value))
    return value
  }

  final func dimensions(for proposal: ProposedViewSize) -> ViewDimensions {
    ViewDimensions(size: size(for: proposal)) { guide in MainActor.assumeIsolated { self.guide(guide, for: proposal) } }
  }

  final var spacing: ViewSpacing {
    let spacing = cachedSpacing ?? findSpacing()
    cachedSpacing = spacing
    return spacing
  }

  final func place(at origin: CGPoint, proposal: ProposedViewSize, in space: Space) {
    let frame = CGRect(origin: origin, size: size(for: proposal))
    hasMoved = frame != self.frame || proposal != self.proposal || space != self.space
    guard needsPlacement || hasMoved else { return }
    let change = Change(context: context, isAnimated: space.owner == self.space?.owner)
    self.frame = frame
    self.proposal = proposal
    self.space = space
    arrange(change, in: space)
    // Cleared afterwards, since an element that builds views while it is placed would ask for itself again.
    needsPlacement = false
    if needsAssembly, layer != nil { assemble() }
    needsAssembly = false
  }

  final func placeChildren(in rect: CGRect, of space: Space) {
    let isMirrored = context.environment.layoutDirection == .rightToLeft
    for placed in placements(in: frame.size, for: proposal) {
      var origin = placed.origin
      if isMirrored { origin.x = frame.size.width - origin.x - placed.element.size(for: placed.proposal).width }
      placed.element.place(at: rect.origin.moved(by: origin), proposal: placed.proposal, in: space)
    }
  }

  /// The frame with its edges on whole pixels.
  final var pixelFrame: CGRect { frame.rounded(toScale: context.environment.displayScale) }

  final var childLayers: [CALayer] {
    var layers: [CALayer] = []
    for child in children { child.collectLayers(into: &layers) }
    return layers
  }

  // MARK: Changes

  /// This element, and each that holds it.
  final var lineage: some Sequence<Element> { sequence(first: self, next: \.parent) }

  final func setNeedsLayout() {
    for element in lineage {
      element.forgetLayout()
      element.needsPlacement = true
    }
  }

  final func setNeedsPlacement() {
    for element in lineage {
      if !element.needsPlacement { element.parent?.childNeedsPlacement(element) }
      element.needsPlacement = true
    }
  }

  /// For a change from outside an update, such as the next frame of an animation.
  final func scheduleArrangement() {
    guard owner?.isRetired != true else { return }
    graph.prepareForChange()
    setNeedsPlacement()
  }

  /// During a placement: has the elements round it put their layers together again, as their placements end.
  final func noteNewLayers() {
    for element in lineage { element.needsAssembly = true }
  }

  func forgetLayout() {
    sizes.removeAll(keepingCapacity: true)
    guides.removeAll(keepingCapacity: true)
    cachedSpacing = nil
  }

  final func forEachDescendant(_ body: (Element) -> Void) {
    body(self)
    for child in children { child.forEachDescendant(body) }
  }

  final func hasDescendant(where matches: (Element) -> Bool) -> Bool {
    matches(self) || children.contains { $0.hasDescendant(where: matches) }
  }
}

/// What a view tells its container, through the modifiers round it.
struct Traits {
  var priority = 0.0
  var zIndex = 0.0
  var transition: AnyTransition?
  var tag: AnyHashable?
  var layoutValues: [ObjectIdentifier: Any] = [:]
}

extension CALayer {
  /// Moves only the layers that are not yet in their places.
  func setSublayers(_ wanted: [CALayer]) {
    let present = sublayers ?? []
    guard !present.elementsEqual(wanted, by: ===) else { return }
    let kept = Set(wanted.map(ObjectIdentifier.init))
    for layer in present where !kept.contains(ObjectIdentifier(layer)) { layer.removeFromSuperlayer() }
    var staying = present.filter { kept.contains(ObjectIdentifier($0)) }[...]
    var placed = Set<ObjectIdentifier>()
    for (index, layer) in wanted.enumerated() {
      staying = staying.drop { placed.contains(ObjectIdentifier($0)) }
      if staying.first !== layer { insert(layer, at: index) }
      placed.insert(ObjectIdentifier(layer))
    }
  }
}
