import FlipbookAnimation
import FlipbookGraphics
import FlipbookRenderTree

extension UIView {
  package var viewsInSubtree: [UIView] { layer.subtree.compactMap(\.view) }

  /// This view and its superviews.
  package var viewsUpwards: LazySequence<some Sequence<UIView>> { sequence(first: self, next: \.superview).lazy }
}

extension UIView: @MainActor TreeObserver {
  package func layerWillMove(_ layer: CALayer, to superlayer: CALayer?) {
    guard layer === self.layer else { return }
    superview?.willRemoveSubview(self)
    dropOuterConstraints()
    if layer.timeline !== superlayer?.timeline {
      for view in viewsInSubtree {
        view.controller?.viewWillChangeStage(isEntering: superlayer?.timeline != nil)
        view.willMove(toWindow: superlayer?.timeline?.window)
      }
    }
    willMove(toSuperview: superlayer?.view)
  }

  package func layerDidMove(_ layer: CALayer, from superlayer: CALayer?, changedStage: Bool) {
    guard layer === self.layer else { return }
    superview?.keptSubviews[ObjectIdentifier(self)] = self
    rejoinLayout()
    inheritTraits(hasChangedStage: changedStage)
    inheritTint(after: superlayer?.view)
    if changedStage {
      for view in viewsInSubtree.reversed() {
        view.didMoveToWindow()
        view.controller?.viewDidChangeStage()
      }
    }
    didMoveToSuperview()
    superview?.didAddSubview(self)
    if superlayer !== layer.superlayer { superlayer?.view?.keptSubviews[ObjectIdentifier(self)] = nil }
  }

  package func layerDidResize(_ layer: CALayer, from oldSize: Vector) {
    guard layer === self.layer else { return }
    frameDidChange()
    guard autoresizesSubviews else { return }
    for view in subviews where !view.autoresizingMask.isEmpty && view.translatesAutoresizingMaskIntoConstraints {
      view.autoresize(from: oldSize, to: layer.values.bounds.size)
    }
  }

  package func layerDidChangePosition(_ layer: CALayer) { frameDidChange() }

  package func layerDidChangeHidden(_ layer: CALayer) {
    if layer === self.layer { layoutItem?.stack?.arrangedViewDidChangeHidden(self) }
  }
}

extension CALayer {
  /// The view that this layer backs.
  @MainActor package var view: UIView? { (delegate as? UIView).flatMap { $0.layer === self ? $0 : nil } }
}

extension Timeline {
  @MainActor package var window: UIWindow? { root?.view as? UIWindow }
}
