import FlipbookAnimation
import FlipbookRuntime

/// Stands for one trait, in a list of those whose changes are wanted.
public protocol UITraitDefinition {}

/// The type of a trait.
public typealias UITrait = any UITraitDefinition.Type

/// Light or dark.
public enum UITraitUserInterfaceStyle: UITraitDefinition {}
/// On the screen itself, or in a sheet.
public enum UITraitUserInterfaceLevel: UITraitDefinition {}
/// Pixels to a point.
public enum UITraitDisplayScale: UITraitDefinition {}
/// The room across.
public enum UITraitHorizontalSizeClass: UITraitDefinition {}
/// The room down.
public enum UITraitVerticalSizeClass: UITraitDefinition {}
/// The size of text.
public enum UITraitPreferredContentSizeCategory: UITraitDefinition {}
/// The direction of reading.
public enum UITraitLayoutDirection: UITraitDefinition {}
/// The contrast that the user has chosen.
public enum UITraitAccessibilityContrast: UITraitDefinition {}

/// What ends a registration, when it is given to `unregisterForTraitChanges(_:)`.
public protocol UITraitChangeRegistration: AnyObject {}

final class TraitRegistration: UITraitChangeRegistration {
  let traits: [UITrait]
  let handler: (UIResponder, UITraitCollection) -> Void

  init(_ traits: [UITrait], handler: @escaping (UIResponder, UITraitCollection) -> Void) {
    self.traits = traits
    self.handler = handler
  }
}

/// A view or a controller, which can be asked to tell of changes of its traits.
@MainActor public protocol UITraitChangeObservable: UIResponder {}

extension UIView: UITraitChangeObservable {}
extension UIViewController: UITraitChangeObservable {}

extension UITraitChangeObservable {
  /// Has `handler` called, with the traits from before, whenever one of `traits` has changed.
  @discardableResult public func registerForTraitChanges<Environment>(
    _ traits: [UITrait], handler: @escaping (Environment, UITraitCollection) -> Void
  ) -> any UITraitChangeRegistration {
    let registration = TraitRegistration(traits) { responder, previous in
      if let environment = responder as? Environment { handler(environment, previous) }
    }
    traitRegistrations.append(registration)
    return registration
  }

  /// The same, by sending `action` to `target`, which is not kept, or else to the receiver.
  @discardableResult public func registerForTraitChanges(
    _ traits: [UITrait], target: AnyObject? = nil, action: Selector
  )
    -> any UITraitChangeRegistration
  {
    registerForTraitChanges(traits) { [weak receiver = target ?? self] (environment: UIResponder, previous) in
      if let receiver { Timeline.current.send(action, to: receiver, environment, previous) }
    }
  }

  /// Ends a registration.
  public func unregisterForTraitChanges(_ registration: any UITraitChangeRegistration) {
    traitRegistrations.removeAll { $0 === registration }
  }
}

extension UITraitCollection {
  /// The traits that a dynamic colour may depend on.
  public static var systemTraitsAffectingColorAppearance: [UITrait] {
    [UITraitUserInterfaceStyle.self, UITraitUserInterfaceLevel.self]
  }
}

extension UIResponder {
  func announceTraitChange(from previous: UITraitCollection, to present: UITraitCollection) {
    func hasChanged(_ trait: UITrait) -> Bool {
      if trait == UITraitUserInterfaceStyle.self { return previous.userInterfaceStyle != present.userInterfaceStyle }
      if trait == UITraitUserInterfaceLevel.self { return previous.userInterfaceLevel != present.userInterfaceLevel }
      return trait == UITraitPreferredContentSizeCategory.self
        && previous.preferredContentSizeCategory != present.preferredContentSizeCategory
    }
    guard
      present.hasDifferentColorAppearance(comparedTo: previous) || hasChanged(UITraitPreferredContentSizeCategory.self)
    else {
      return
    }
    for registration in traitRegistrations where registration.traits.contains(where: hasChanged) {
      registration.handler(self, previous)
    }
    traitCollectionDidChange(previous)
  }
}
