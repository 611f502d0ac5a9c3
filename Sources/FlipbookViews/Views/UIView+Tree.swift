extension UIView {
  /// The view that holds this one.
  public var superview: UIView? { layer.superlayer?.view }

  /// The views that this one holds, from back to front.
  public var subviews: [UIView] { layer.sublayers?.compactMap(\.view) ?? [] }

  /// The window of the stage that the view is on.
  public var window: UIWindow? { layer.timeline?.window }

  /// The appearance of the view's stage.
  public var traitCollection: UITraitCollection { UITraitCollection(layer.governingTimeline) }

  /// Puts `view` at `index` among the subviews.
  public func insertSubview(_ view: UIView, at index: Int) {
    // The back is behind the view's own sublayers too.
    guard index > 0 else { return layer.insert(view.layer, at: 0) }
    guard let above = subviews.filter({ $0 !== view }).dropFirst(index).first else { return addSubview(view) }
    insertSubview(view, belowSubview: above)
  }

  /// Puts `view` just above `siblingSubview`.
  public func insertSubview(_ view: UIView, aboveSubview siblingSubview: UIView) {
    layer.insertSublayer(view.layer, above: siblingSubview.layer)
  }

  /// Puts `view` just below `siblingSubview`.
  public func insertSubview(_ view: UIView, belowSubview siblingSubview: UIView) {
    layer.insertSublayer(view.layer, below: siblingSubview.layer)
  }

  /// Moves a subview above the others.
  public func bringSubviewToFront(_ view: UIView) {
    if view.superview === self { layer.insert(view.layer, at: .max) }
  }

  /// Moves a subview below the others.
  public func sendSubviewToBack(_ view: UIView) {
    if view.superview === self { layer.insert(view.layer, at: 0) }
  }

  /// Whether this is `view`, or lies anywhere inside it.
  public func isDescendant(of view: UIView) -> Bool { layer.lineage.contains { $0 === view.layer } }

  /// The first view of this subtree that has `tag`.
  public func viewWithTag(_ tag: Int) -> UIView? { viewsInSubtree.first { $0.tag == tag } }

  /// A point in this view's coordinates, in `view`'s or else the window's.
  public func convert(_ point: CGPoint, to view: UIView?) -> CGPoint { layer.convert(point, to: view?.layer) }

  /// A point in `view`'s coordinates or else the window's, in this view's.
  public func convert(_ point: CGPoint, from view: UIView?) -> CGPoint { layer.convert(point, from: view?.layer) }

  /// The box, in `view`'s coordinates, round a rectangle in this view's.
  public func convert(_ rect: CGRect, to view: UIView?) -> CGRect { layer.convert(rect, to: view?.layer) }

  /// The box, in this view's coordinates, round a rectangle in `view`'s.
  public func convert(_ rect: CGRect, from view: UIView?) -> CGRect { layer.convert(rect, from: view?.layer) }

  private var viewsInSubtree: [UIView] { layer.subtree.compactMap(\.view) }

  /// `color` in the appearance of the view's stage.
  package func resolve(_ color: UIColor) -> CGColor { CGColor(color.color(in: layer.governingTimeline.appearance)) }

  func changeTint(by change: () -> Void) {
    let before = tintColor
    change()
    if tintColor != before { spreadTintChange() }
  }

  private func spreadTintChange() {
    var waiting = [self]
    while let view = waiting.popLast() {
      view.tintColorDidChange()
      waiting += view.subviews.filter { $0.ownTintColor == nil }.reversed()
    }
  }
}

extension UIView: @MainActor TreeObserver {
  package func layerWillMove(_ layer: CALayer, to superlayer: CALayer?) {
    guard layer === self.layer else { return }
    superview?.willRemoveSubview(self)
    if layer.timeline !== superlayer?.timeline {
      for view in viewsInSubtree { view.willMove(toWindow: superlayer?.timeline?.window) }
    }
    willMove(toSuperview: superlayer?.view)
  }

  package func layerDidMove(_ layer: CALayer, from superlayer: CALayer?, changedStage: Bool) {
    guard layer === self.layer else { return }
    superview?.keptSubviews[ObjectIdentifier(self)] = self
    if ownTintColor == nil, tintColor != superlayer?.view?.tintColor ?? .systemBlue { spreadTintChange() }
    if changedStage {
      for view in viewsInSubtree.reversed() { view.didMoveToWindow() }
    }
    didMoveToSuperview()
    superview?.didAddSubview(self)
    if superlayer !== layer.superlayer { superlayer?.view?.keptSubviews[ObjectIdentifier(self)] = nil }
  }

  package func layerDidResize(_ layer: CALayer, from oldSize: Vector) {
    guard layer === self.layer, autoresizesSubviews else { return }
    for view in subviews where !view.autoresizingMask.isEmpty {
      view.autoresize(from: oldSize, to: layer.values.bounds.size)
    }
  }
}

extension CALayer {
  /// The view that this layer backs.
  @MainActor package var view: UIView? { (delegate as? UIView).flatMap { $0.layer === self ? $0 : nil } }
}

extension Timeline {
  @MainActor fileprivate var window: UIWindow? { root?.view as? UIWindow }
}
