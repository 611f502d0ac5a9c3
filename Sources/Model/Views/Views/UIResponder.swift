import FlipbookAnimation
import FlipbookRuntime
import Foundation

/// What gets touches, and passes on those that it does not use.
@preconcurrency @MainActor open class UIResponder: NSObject {
  var traitRegistrations: [TraitRegistration] = []

  /// Guarded by the lock of all associations.
  nonisolated(unsafe) package var associations: Associations?

  /// Whether touches can begin in the view. It is false for labels and image views.
  open var isUserInteractionEnabled = true

  /// Whether the view gets a second touch while it has one.
  open var isMultipleTouchEnabled = false

  /// Inert: other views get their touches all the same.
  open var isExclusiveTouch = false

  /// Its place among those that its stage has made, if it has one.
  private let number = Timeline.current.hasStage ? Timeline.current.views.nextResponderNumber() : nil

  /// Makes a responder.
  public override init() {}

  /// Unlike an address, this is the same in every run, and so is the order of a set of views.
  open nonisolated override var hash: Int { number ?? super.hash }

  /// Who gets what this one does not use.
  open var next: UIResponder? { nil }

  /// Fingers have come down. By default they go to the next responder.
  open func touchesBegan(_ touches: Set<UITouch>, with event: UIEvent?) { next?.touchesBegan(touches, with: event) }

  /// Fingers have moved.
  open func touchesMoved(_ touches: Set<UITouch>, with event: UIEvent?) { next?.touchesMoved(touches, with: event) }

  /// Fingers have been lifted.
  open func touchesEnded(_ touches: Set<UITouch>, with event: UIEvent?) { next?.touchesEnded(touches, with: event) }

  /// A gesture has taken the touches for itself.
  open func touchesCancelled(_ touches: Set<UITouch>, with event: UIEvent?) {
    next?.touchesCancelled(touches, with: event)
  }

  // MARK: Values by key

  /// The value of a built-in or an `@objc` property.
  open func value(forKey key: String) -> Any? { KeyValues.property(key, of: self) }

  /// Sets a built-in or an `@objc` property. An unknown key gets a warning.
  open func setValue(_ value: Any?, forKey key: String) { KeyValues.setProperty(key, of: self, to: value) }

  /// The value at keys that are joined by dots, such as `"layer.cornerRadius"`.
  open func value(forKeyPath keyPath: String) -> Any? { KeyValues.value(of: self, forKeyPath: keyPath) }

  /// Sets the value at keys that are joined by dots.
  open func setValue(_ value: Any?, forKeyPath keyPath: String) {
    KeyValues.setValue(value, of: self, forKeyPath: keyPath)
  }

  // MARK: Inert, since there are no nibs, keyboard or assistive technology

  /// Inert text for assistive technology.
  open var accessibilityLabel: String?, accessibilityValue: String?, accessibilityHint: String?,
    accessibilityIdentifier: String?

  /// Inert flags for assistive technology.
  open var isAccessibilityElement = false, accessibilityElementsHidden = false, accessibilityViewIsModal = false,
    shouldGroupAccessibilityChildren = false, accessibilityIgnoresInvertColors = false

  /// Inert: what assistive technology would take the view for.
  open var accessibilityTraits = UIAccessibilityTraits.none

  /// Inert: where assistive technology would take the view to be.
  open var accessibilityFrame = CGRect.zero

  /// Inert: what assistive technology would find in the view.
  open var accessibilityElements: [Any]?

  /// Inert: what assistive technology would offer to do.
  open var accessibilityCustomActions: [UIAccessibilityCustomAction]?

  /// Never asked.
  open func accessibilityElementCount() -> Int { 0 }
  /// Never asked.
  open func accessibilityElement(at index: Int) -> Any? { nil }
  /// Never asked.
  open func index(ofAccessibilityElement element: Any) -> Int { NSNotFound }
  /// Never called.
  open func accessibilityActivate() -> Bool { false }

  /// Never called.
  open func accessibilityIncrement() {}

  /// Never called.
  open func accessibilityDecrement() {}

  /// Inert: the size of text has no limits.
  open var minimumContentSizeCategory: UIContentSizeCategory?, maximumContentSizeCategory: UIContentSizeCategory?

  /// Empty, since no such limit applies.
  open var appliedContentSizeCategoryLimitsDescription: String { "" }

  /// Inert: a stage is never tilted.
  open var motionEffects: [UIMotionEffect] = []

  /// Adds to ``motionEffects``.
  open func addMotionEffect(_ effect: UIMotionEffect) { motionEffects.append(effect) }

  /// Takes from ``motionEffects``.
  open func removeMotionEffect(_ effect: UIMotionEffect) { motionEffects.removeAll { $0 === effect } }

  /// Inert: drawing always starts from nothing.
  open var clearsContextBeforeDrawing = true

  /// Inert: a name for restoring an app's state.
  open var restorationIdentifier: String?

  /// Never asked.
  open var keyCommands: [UIKeyCommand]? { nil }
  /// Never asked.
  open func canPerformAction(_ action: Selector, withSender sender: Any?) -> Bool { false }
  /// Never called.
  open func accessibilityPerformEscape() -> Bool { false }
  /// Never called.
  open func accessibilityPerformMagicTap() -> Bool { false }
  /// Inert: how a view would be shown enlarged.
  open var showsLargeContentViewer = false, scalesLargeContentImage = false, largeContentTitle: String?,
    largeContentImage: UIImage?
  /// Inert: what voice control would call the view.
  open var accessibilityUserInputLabels: [String]! = []

  /// Never called, since no view comes from a nib.
  open func awakeFromNib() {}

  /// Never called, since there are no archives.
  open func encode(with coder: NSCoder) {}

  /// Called on a view and on its controller when the appearance has changed.
  open func traitCollectionDidChange(_ previousTraitCollection: UITraitCollection?) {}

  /// Never called, since there is no Interface Builder.
  open func prepareForInterfaceBuilder() {}

  /// False, unless a subclass says otherwise.
  open var canBecomeFirstResponder: Bool { false }

  /// Whether ``becomeFirstResponder()`` has succeeded. No keyboard comes of it.
  open private(set) var isFirstResponder = false

  /// Sets ``isFirstResponder``, if the responder can become one.
  @discardableResult open func becomeFirstResponder() -> Bool {
    isFirstResponder = canBecomeFirstResponder
    return isFirstResponder
  }

  /// Clears ``isFirstResponder``.
  @discardableResult open func resignFirstResponder() -> Bool {
    isFirstResponder = false
    return true
  }
}

extension UIResponder: @MainActor KeyValueCoding, AssociationHolder {}
