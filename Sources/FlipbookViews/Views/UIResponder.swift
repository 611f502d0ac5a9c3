/// The part of a view that is inert. Flipbook has no touches, nibs or assistive technology, so these members are here
/// only so that iOS code compiles: the values are kept and have no effect, and the methods are never called.
@preconcurrency @MainActor open class UIResponder: NSObject {
  /// Flags for touches. Only `hitTest(_:with:)` reads the first, which is false for labels and image views.
  open var isUserInteractionEnabled = true, isMultipleTouchEnabled = false, isExclusiveTouch = false

  /// Inert text for assistive technology.
  open var accessibilityLabel: String?, accessibilityValue: String?, accessibilityHint: String?,
    accessibilityIdentifier: String?

  /// An inert flag for assistive technology.
  open var isAccessibilityElement = false

  /// Inert: drawing always starts from nothing.
  open var clearsContextBeforeDrawing = true

  /// Makes a responder.
  public override init() {}

  /// Never called, since no view comes from a nib.
  open func awakeFromNib() {}

  /// Never called, since a stage's traits are fixed.
  open func traitCollectionDidChange(_ previousTraitCollection: UITraitCollection?) {}

  /// Never called, since there is no Interface Builder.
  open func prepareForInterfaceBuilder() {}

  /// Never called.
  open func touchesBegan(_ touches: Set<UITouch>, with event: UIEvent?) {}

  /// Never called.
  open func touchesMoved(_ touches: Set<UITouch>, with event: UIEvent?) {}

  /// Never called.
  open func touchesEnded(_ touches: Set<UITouch>, with event: UIEvent?) {}

  /// Never called.
  open func touchesCancelled(_ touches: Set<UITouch>, with event: UIEvent?) {}
}

/// Inert: Flipbook makes none.
@preconcurrency @MainActor open class UITouch: NSObject {
  /// Zero. A test's own subclass may say otherwise.
  open func location(in view: UIView?) -> CGPoint { .zero }
}

/// Inert: Flipbook makes none.
@preconcurrency @MainActor open class UIEvent: NSObject {}
