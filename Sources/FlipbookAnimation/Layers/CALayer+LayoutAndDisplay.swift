extension CALayer {
  /// Asks for ``layoutSublayers()`` before the next commit. So does a change of its sublayers, or of the bounds or the
  /// transform of the layer or of a sublayer.
  public func setNeedsLayout() { setNeedsLayout(becauseOf: nil) }

  /// `correction` is the one without which this layout would not be due.
  func setNeedsLayout(becauseOf correction: Correction?) {
    if correction == nil || !commitState.needsLayout { commitState.layoutCorrection = correction }
    guard !commitState.needsLayout else { return }
    commitState.needsLayout = true
    timeline?.pendingLayout.append(self)
    markChanged()
  }

  /// Whether a layout is due.
  public func needsLayout() -> Bool { commitState.needsLayout }

  /// Runs the layouts that are due now: from the highest superlayer that needs one, down through its subtree.
  public func layoutIfNeeded() {
    let top = Array(lineage.dropFirst().prefix { $0.needsLayout() && !$0.commitState.isLayingOut }).last ?? self
    var waiting = [top]
    while let layer = waiting.popLast() {
      layer.layoutIfDue()
      waiting += layer.children.reversed() + (layer.maskLayer.map { [$0] } ?? [])
    }
  }

  func layoutIfDue() {
    guard commitState.needsLayout, !commitState.isLayingOut else { return }
    commitState.isLayingOut = true
    let (correction, changes) = (commitState.layoutCorrection, timeline?.changeCount)
    layoutSublayers()
    if let correction, timeline?.changeCount != changes { timeline?.use(correction) }
    // Cleared afterwards, so that a layout which adds a sublayer does not ask for itself again.
    (commitState.needsLayout, commitState.isLayingOut) = (false, false)
  }

  /// Asks for ``display()`` before the next commit.
  public func setNeedsDisplay() {
    guard !commitState.needsDisplay else { return }
    commitState.needsDisplay = true
    timeline?.pendingDisplay.append(self)
    markChanged()
  }

  /// The same as ``setNeedsDisplay()``: all of the layer is drawn again.
  public func setNeedsDisplay(_ r: CGRect) { setNeedsDisplay() }

  /// Whether a display is due.
  public func needsDisplay() -> Bool { commitState.needsDisplay }

  /// Runs ``display()`` now if it is due.
  public func displayIfNeeded() {
    guard commitState.needsDisplay, !commitState.isDisplaying else { return }
    commitState.isDisplaying = true
    display()
    (commitState.needsDisplay, commitState.isDisplaying) = (false, false)
  }

  /// Records ``draw(in:)`` as the contents.
  package func drawContents() {
    commitState.awaitsSize = values.bounds.isEmpty
    let context = CGContext(bounds: bounds)
    if !commitState.awaitsSize {
      let changes = timeline?.changeCount
      delegate?.layerWillDraw(self)
      if timeline?.changeCount != changes { timeline?.use(.layerWillDraw) }
      draw(in: context)
    }
    model().timeline?.useCorrections(of: context)
    let drawing = context.finish()
    // A layer that has never drawn keeps the image that it was given.
    if drawing.list.isEmpty, values[.contents].drawing == nil { return }
    change(.contents, to: drawing.list.isEmpty ? .none : .drawing(drawing))
  }
}

extension Value {
  fileprivate var drawing: Drawing? { if case .drawing(let drawing) = self { drawing } else { nil } }
}
