import FlipbookAnimation
import FlipbookGraphics
import FlipbookSupport

/// What a view takes from its surroundings. It needs no view, so text and images can be resolved anywhere.
package struct Traits: Equatable, Sendable {
  package var appearance: Appearance
  /// Pixels to a point.
  package var scale: Double
  package var textSize = UIContentSizeCategory.large
  package var level = UIUserInterfaceLevel.base

  package init(appearance: Appearance = .light, scale: Double = 1) {
    self.appearance = appearance
    self.scale = scale
  }

  /// Those of the view that is laying out or drawing, or else those of the current stage.
  package static var current: Traits {
    Timeline.current.views.traits.applying(TraitScope.innermost?.overrides.withLock { $0 } ?? UITraitOverrides())
  }

  func applying(_ overrides: UITraitOverrides) -> Traits {
    var traits = self
    if let appearance = Appearance(overrides.userInterfaceStyle) { traits.appearance = appearance }
    if overrides.preferredContentSizeCategory != .unspecified {
      traits.textSize = overrides.preferredContentSizeCategory
    }
    if overrides.userInterfaceLevel != .unspecified { traits.level = overrides.userInterfaceLevel }
    return traits
  }

  /// Whether dynamic colours and fonts come to the same under both.
  func looksLike(_ other: Traits) -> Bool {
    appearance == other.appearance && level == other.level && textSize == other.textSize
  }
}

private final class TraitScope: Sendable {
  @TaskLocal static var innermost: TraitScope?
  /// `nil` once the scope has ended.
  let overrides: Guarded<UITraitOverrides?>

  init(_ overrides: UITraitOverrides) { self.overrides = Guarded(overrides) }
}

extension Appearance {
  init?(_ style: UIUserInterfaceStyle) {
    switch style {
    case .unspecified: return nil
    case .light: self = .light
    case .dark: self = .dark
    }
  }

}

extension UITraitOverrides {
  /// Runs `body` with these among the current traits.
  func performAsCurrent(_ body: () -> Void) {
    let scope = TraitScope(completed(by: TraitScope.innermost?.overrides.withLock { $0 }, style: .unspecified))
    TraitScope.$innermost.withValue(scope, operation: body)
    // A task that `body` has started inherits the scope, and must not stay in it.
    scope.overrides.withLock { $0 = nil }
  }
}

extension Appearance {
  /// Runs `body` with dynamic colours and images in this appearance.
  func performAsCurrent(_ body: () -> Void) {
    UITraitOverrides(userInterfaceStyle: self == .dark ? .dark : .light).performAsCurrent(body)
  }
}
