// A view has its stage's traits, but for what it, its controller or the nearest view above it overrides.
import FlipbookAnimation
import FlipbookGraphics
import FlipbookRenderTree

/// A view that keeps dynamic colours, fonts or images of its own, apart from its background and from what it draws.
@MainActor package protocol AppearanceFollowing {
  /// Shows them with the present traits. Unlike an override of `traitCollectionDidChange`, this is never left out.
  func showAppearance()
}

extension UIView {
  package var traits: Traits {
    layer.governingTimeline.views.traits.applying(forcedTraits)
  }

  /// `color` in the view's appearance.
  package func resolve(_ color: UIColor) -> CGColor {
    let traits = traits
    return CGColor(color.color(in: traits.appearance, level: traits.level))
  }

  /// A colour, and what it came to when it was last resolved.
  typealias ResolvedColor = (color: UIColor, shown: CGColor)

  func showBackground(_ color: UIColor?) {
    background = color.map { ($0, resolve($0)) }
    layer.backgroundColor = background?.shown
  }

  /// Runs `body` with `UITraitCollection.current` as the view's, as iOS does for layout and drawing.
  package func withOwnTraits(_ body: () -> Void) {
    let own = traits
    guard !own.looksLike(.current) else { return body() }
    UITraitCollection(own).performAsCurrent(body)
  }

  /// Passes a change of place, of an override or of the stage's traits down the subtree.
  package func inheritTraits(hasChangedStage: Bool = false) {
    var waiting = [self]
    while let view = waiting.popLast() {
      let forced = view.traitOverrides.completed(by: view.inheritedTraits, style: view.overrideUserInterfaceStyle)
      guard hasChangedStage || forced != view.forcedTraits else { continue }
      // Like iOS, this keeps the look of a view that is only taken out.
      guard view.superview != nil || view.layer.timeline != nil || !hasChangedStage else { continue }
      view.forcedTraits = forced
      view.announceTraits()
      waiting += view.subviews.reversed()
    }
  }

  private var inheritedTraits: UITraitOverrides? { controller?.forcedTraits ?? superview?.forcedTraits }

  private func announceTraits() {
    let before = shownTraits
    shownTraits = traits
    // Text is measured in whole pixels.
    if before.scale != shownTraits.scale { invalidateIntrinsicContentSize() }
    guard !before.looksLike(shownTraits) else { return }
    let previous = UITraitCollection(before)
    withOwnTraits {
      // An animator that is reversed gives the layer the earlier colour back.
      let known = [background, earlierBackground].compactMap(\.self)
      if let own = known.first(where: { $0.shown == layer.backgroundColor }) { showBackground(own.color) }
      earlierBackground = earlierBackground.map { ($0.color, resolve($0.color)) }
      (self as? any AppearanceFollowing)?.showAppearance()
      if Self.self != UIView.self { setNeedsDisplay() }
      setNeedsLayout()
      if let controller, overrideUserInterfaceStyle == .unspecified || before.textSize != shownTraits.textSize {
        controller.announceTraitChange(from: previous, to: traitCollection)
      }
      announceTraitChange(from: previous, to: traitCollection)
    }
  }
}

extension UIViewController {
  /// Its own, or that of the view or else the controller that it is in. What its own view is given does not count.
  var forcedTraits: UITraitOverrides {
    let outer = viewIfLoaded?.superview?.forcedTraits ?? parent?.forcedTraits
    return traitOverrides.completed(by: outer, style: overrideUserInterfaceStyle)
  }
}

extension CALayer {
  /// Those of the nearest view at or above the layer, or else those of its stage.
  package var nearestTraits: Traits {
    let view = lineage.lazy.compactMap { $0.delegate as? UIView }.first
    return governingTimeline.views.traits.applying(view?.forcedTraits ?? UITraitOverrides())
  }
}
