// A `required init()` would break subclasses that are written for iOS. A convenience initialiser is compiled to take
// the class as its `self`, exactly as a static method is, so these two are other names for the ones in the class.

extension CALayer {
  /// Calls this class's `init()`.
  @_silgen_name("flipbook_layer_make") package static func make() -> CALayer

  /// Calls this class's `init(layer:)`.
  @_silgen_name("flipbook_layer_copy") static func makeCopy(of layer: __owned Any) -> CALayer
}
