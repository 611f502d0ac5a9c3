// What key-value coding and selectors made from strings can reach in the views of this module.

import FlipbookRuntime

/// A class of view that has more such methods than every view has.
@MainActor package protocol MethodListing {
  var listedMethods: [ObjCMethod] { get }
}

extension UIView: @MainActor BuiltInMethods {
  package var builtInMethods: [ObjCMethod] { (self as? any MethodListing)?.listedMethods ?? Self.viewMethods }

  package static let viewMethods: [ObjCMethod] =
    [
      ObjCMethod.property("frame", \UIView.frame), ObjCMethod.property("bounds", \UIView.bounds),
      ObjCMethod.property("center", \UIView.center), ObjCMethod.property("transform", \UIView.transform),
      ObjCMethod.property("transform3D", \UIView.transform3D), ObjCMethod.property("alpha", \UIView.alpha),
      ObjCMethod.property("isHidden", \UIView.isHidden), ObjCMethod.property("clipsToBounds", \UIView.clipsToBounds),
      ObjCMethod.property("isOpaque", \UIView.isOpaque),
      ObjCMethod.property("contentScaleFactor", \UIView.contentScaleFactor),
      ObjCMethod.property("backgroundColor", \UIView.backgroundColor),
      ObjCMethod.property("tintColor", \UIView.tintColor), ObjCMethod.property("contentMode", \UIView.contentMode),
      ObjCMethod.property("tag", \UIView.tag),
      ObjCMethod.property("isUserInteractionEnabled", \UIView.isUserInteractionEnabled),
      ObjCMethod.property("accessibilityLabel", \UIView.accessibilityLabel),
      ObjCMethod.property("accessibilityIdentifier", \UIView.accessibilityIdentifier),
      [
        ObjCMethod("layer") { (view: UIView, _) in view.layer },
        ObjCMethod("superview") { (view: UIView, _) in view.superview },
        ObjCMethod("subviews") { (view: UIView, _) in view.subviews },
        ObjCMethod("setNeedsLayout") { (view: UIView, _) in view.setNeedsLayout() },
        ObjCMethod("setNeedsDisplay") { (view: UIView, _) in view.setNeedsDisplay() },
        ObjCMethod("removeFromSuperview") { (view: UIView, _) in view.removeFromSuperview() },
      ],
    ].flatMap(\.self)
}

extension UIControl: MethodListing {
  package var listedMethods: [ObjCMethod] { Self.controlMethods }

  private static let controlMethods: [ObjCMethod] =
    viewMethods
    + [
      ObjCMethod.property("isEnabled", \UIControl.isEnabled), ObjCMethod.property("isSelected", \UIControl.isSelected),
      ObjCMethod.property("isHighlighted", \UIControl.isHighlighted),
    ].joined()
}

extension UIImageView: MethodListing {
  package var listedMethods: [ObjCMethod] { Self.imageViewMethods }

  private static let imageViewMethods: [ObjCMethod] =
    viewMethods
    + [
      ObjCMethod.property("image", \UIImageView.image),
      ObjCMethod.property("highlightedImage", \UIImageView.highlightedImage),
      ObjCMethod.property("isHighlighted", \UIImageView.isHighlighted),
    ].joined()
}
