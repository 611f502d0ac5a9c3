import Foundation

/// What a detent's height may follow from.
@preconcurrency @MainActor public protocol UISheetPresentationControllerDetentResolutionContext {
  /// The traits of the stage.
  var containerTraitCollection: UITraitCollection { get }
  /// The height of the large detent, within the safe area.
  var maximumDetentValue: CGFloat { get }
}

extension UISheetPresentationController {
  /// A height at which a sheet rests.
  @preconcurrency @MainActor public final class Detent {
    /// A detent's name.
    public struct Identifier: RawRepresentable, Hashable, Sendable {
      /// The name as text.
      public let rawValue: String
      /// Makes a name.
      public init(rawValue: String) { self.rawValue = rawValue }
      /// The same.
      public init(_ rawValue: String) { self.rawValue = rawValue }
      /// Those of the system's detents.
      public static let medium = Self("medium"), large = Self("large")
    }

    /// Its name.
    public let identifier: Identifier
    private let resolver: (any UISheetPresentationControllerDetentResolutionContext) -> CGFloat?
    private static var unnamedCount = 0

    private init(
      _ identifier: Identifier,
      resolver: @escaping (any UISheetPresentationControllerDetentResolutionContext) -> CGFloat?
    ) {
      self.identifier = identifier
      self.resolver = resolver
    }

    /// Half of the screen.
    public static func medium() -> Detent { Detent(.medium) { ($0 as? DetentContext)?.half } }
    /// Up to just below the safe area's top.
    public static func large() -> Detent { Detent(.large) { $0.maximumDetentValue } }

    /// A height of your own, above the safe area's bottom. With `nil` the detent is left out.
    public static func custom(
      identifier: Identifier? = nil,
      resolver: @escaping (any UISheetPresentationControllerDetentResolutionContext) -> CGFloat?
    ) -> Detent {
      unnamedCount += 1
      return Detent(identifier ?? Identifier("custom \(unnamedCount)"), resolver: resolver)
    }

    /// Its height.
    public func resolvedValue(in context: any UISheetPresentationControllerDetentResolutionContext) -> CGFloat? {
      resolver(context)
    }
  }
}

struct DetentContext: UISheetPresentationControllerDetentResolutionContext {
  let container: UIView

  /// Where a sheet of no height would begin.
  var floor: CGFloat { container.bounds.height - container.safeAreaInsets.bottom }
  var half: CGFloat { floor - container.bounds.height / 2 }
  var maximumDetentValue: CGFloat { floor - container.safeAreaInsets.top - 10 }
  var containerTraitCollection: UITraitCollection { container.traitCollection }
}
