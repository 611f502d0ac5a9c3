import FlipbookViewGraph
import Foundation

// What has nothing to draw on a stage. It lets code that was written for iOS compile.

/// What VoiceOver says an element is.
public struct AccessibilityTraits: OptionSet, Sendable {
  /// The bits.
  public let rawValue: Int

  /// Makes a set from its bits.
  public init(rawValue: Int) { self.rawValue = rawValue }

  /// What an element is.
  public static let isButton = Self(rawValue: 1), isHeader = Self(rawValue: 2), isImage = Self(rawValue: 4),
    isLink = Self(rawValue: 8), isStaticText = Self(rawValue: 16)
  /// What state it is in.
  public static let isSelected = Self(rawValue: 32), isModal = Self(rawValue: 64),
    updatesFrequently = Self(rawValue: 128)
}

/// What becomes of the elements inside one for VoiceOver.
public enum AccessibilityChildBehavior: Sendable { case ignore, contain, combine }

/// What a pointer does over a view.
public enum HoverEffect: Sendable { case automatic, highlight, lift }

/// Where a pointer is.
public enum HoverPhase: Equatable, Sendable {
  case active(CGPoint)
  case ended
}

/// What VoiceOver can do to an element.
public enum AccessibilityActionKind: Sendable { case `default`, escape, magicTap }

/// The way in which VoiceOver changes a value.
public enum AccessibilityAdjustmentDirection: Sendable { case increment, decrement }

/// A tap that the phone gives.
public struct SensoryFeedback: Equatable, Sendable {
  /// How heavy the things that meet are.
  public enum Weight: Sendable { case light, medium, heavy }
  /// How hard they are.
  public enum Flexibility: Sendable { case rigid, solid, soft }

  /// The kinds, which are all alike here.
  public static let success = Self(), warning = Self(), error = Self(), selection = Self(), increase = Self(),
    decrease = Self(), start = Self(), stop = Self(), alignment = Self(), levelChange = Self(), impact = Self()

  /// Two things meet.
  public static func impact(weight: Weight = .medium, intensity: Double = 1) -> Self { impact }
  /// Two things meet.
  public static func impact(flexibility: Flexibility, intensity: Double = 1) -> Self { impact }
}

/// Which letters the keyboard makes capitals.
public enum TextInputAutocapitalization: Sendable { case never, words, sentences, characters }

/// What the keyboard's return key says.
public enum SubmitLabel: Sendable { case done, go, send, join, route, search, `return`, next, `continue` }

/// Whether scrolling puts the keyboard away.
public enum ScrollDismissesKeyboardMode: Sendable { case automatic, immediately, interactively, never }

extension View {
  /// Has no effect.
  public func accessibilityLabel(_ label: Text) -> Self { self }
  /// Has no effect.
  public func accessibilityLabel(_ label: some StringProtocol) -> Self { self }
  /// Has no effect.
  public func accessibilityValue(_ value: Text) -> Self { self }
  /// Has no effect.
  public func accessibilityValue(_ value: some StringProtocol) -> Self { self }
  /// Has no effect.
  public func accessibilityHint(_ hint: Text) -> Self { self }
  /// Has no effect.
  public func accessibilityHint(_ hint: some StringProtocol) -> Self { self }
  /// Has no effect.
  public func accessibilityIdentifier(_ identifier: String) -> Self { self }
  /// Has no effect.
  public func accessibilityHidden(_ hidden: Bool) -> Self { self }
  /// Has no effect.
  public func accessibilityElement(children: AccessibilityChildBehavior = .ignore) -> Self { self }
  /// Has no effect.
  public func accessibilityAddTraits(_ traits: AccessibilityTraits) -> Self { self }
  /// Has no effect.
  public func accessibilityRemoveTraits(_ traits: AccessibilityTraits) -> Self { self }
  /// Has no effect.
  public func accessibilitySortPriority(_ priority: Double) -> Self { self }
  /// Has no effect.
  public func accessibility(label: Text) -> Self { self }
  /// Has no effect.
  public func accessibility(hidden: Bool) -> Self { self }
  /// Has no effect.
  public func accessibility(identifier: String) -> Self { self }
  /// Has no effect.
  public func accessibilityAction(_ kind: AccessibilityActionKind = .default, _ handler: @escaping () -> Void) -> Self {
    self
  }
  /// Has no effect.
  public func accessibilityAction(named name: some StringProtocol, _ handler: @escaping () -> Void) -> Self { self }
  /// Has no effect.
  public func accessibilityAdjustableAction(_ handler: @escaping (AccessibilityAdjustmentDirection) -> Void) -> Self {
    self
  }
  /// Has no effect, since a stage has no pointer.
  public func onContinuousHover(
    coordinateSpace: CoordinateSpace = .local, perform action: @escaping (HoverPhase) -> Void
  ) -> Self { self }
  /// Has no effect, since a stage has no pointer.
  public func onHover(perform action: @escaping (Bool) -> Void) -> Self { self }
  /// Has no effect, since a stage has no pointer.
  public func hoverEffect(_ effect: HoverEffect = .automatic) -> Self { self }
  /// Has no effect.
  public func help(_ text: some StringProtocol) -> Self { self }
  /// Has no effect.
  public func sensoryFeedback(_ feedback: SensoryFeedback, trigger: some Equatable) -> Self { self }
  /// Has no effect.
  public func sensoryFeedback<Value: Equatable>(
    _ feedback: SensoryFeedback, trigger: Value, condition: @escaping (Value, Value) -> Bool
  ) -> Self { self }
  /// Has no effect.
  public func sensoryFeedback<Value: Equatable>(
    trigger: Value, _ feedback: @escaping (Value, Value) -> SensoryFeedback?
  ) -> Self { self }
  /// Has no effect, since a stage opens no menus.
  public func contextMenu(@ViewBuilder menuItems: () -> some View) -> Self { self }
  /// Has no effect, since a stage has no keyboard.
  public func keyboardType(_ type: UIKeyboardType) -> Self { self }
  /// Has no effect, since a stage has no keyboard.
  public func autocorrectionDisabled(_ disable: Bool = true) -> Self { self }
  /// Has no effect, since a stage has no keyboard.
  public func disableAutocorrection(_ disable: Bool?) -> Self { self }
  /// Has no effect, since a stage has no keyboard.
  public func autocapitalization(_ style: UITextAutocapitalizationType) -> Self { self }
  /// Has no effect, since a stage has no keyboard.
  public func textInputAutocapitalization(_ autocapitalization: TextInputAutocapitalization?) -> Self { self }
  /// Has no effect, since a stage has no keyboard.
  public func submitLabel(_ submitLabel: SubmitLabel) -> Self { self }
  /// Has no effect, since a stage has no keyboard.
  public func onSubmit(_ action: @escaping () -> Void) -> Self { self }
  /// Has no effect, since a stage has no keyboard.
  public func scrollDismissesKeyboard(_ mode: ScrollDismissesKeyboardMode) -> Self { self }
  /// Has no effect, since a stage has no keyboard.
  public func textContentType(_ textContentType: UITextContentType?) -> Self { self }
  /// Has no effect, since a stage has no status bar.
  public func statusBarHidden(_ hidden: Bool = true) -> Self { self }
}
