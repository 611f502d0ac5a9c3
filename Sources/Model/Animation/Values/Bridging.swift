// swift-format-ignore-file: AvoidRetroactiveConformances

import FlipbookGraphics
import FlipbookRenderTree
import Foundation

// On Apple's systems `as?` converts between `CGFloat` and `NSNumber`, and between geometry and `NSValue`. Animation code
// leans on that whenever it reads a value back, so the same conversions are declared here.

extension NSValue {
  /// Wraps a point.
  public convenience init(cgPoint point: CGPoint) { self.init(point: point) }

  /// Wraps a size.
  public convenience init(cgSize size: CGSize) { self.init(size: size) }

  /// Wraps a rectangle.
  public convenience init(cgRect rect: CGRect) { self.init(rect: rect) }

  /// Wraps a transform.
  public convenience init(caTransform3D transform: CATransform3D) {
    // Foundation traps on the encoding of a struct that it does not know.
    self.init(bytes: transform.matrix.entries, objCType: Self.matrixEncoding)
  }

  /// Wraps an affine transform.
  public convenience init(cgAffineTransform transform: CGAffineTransform) {
    self.init(caTransform3D: CATransform3DMakeAffineTransform(transform))
  }

  /// The point that is wrapped, or zero.
  public var cgPointValue: CGPoint { asValue.vector.cgPoint }

  /// The size that is wrapped, or zero.
  public var cgSizeValue: CGSize { asValue.vector.cgSize }

  /// The rectangle that is wrapped, or zero.
  public var cgRectValue: CGRect { asValue.rect.cgRect }

  /// The transform that is wrapped, or the identity.
  public var caTransform3DValue: CATransform3D { CATransform3D(asValue.matrix) }

  /// The affine transform that is wrapped, or the identity.
  public var cgAffineTransformValue: CGAffineTransform { asValue.matrix.flattened.affine }

  private static let matrixEncoding = "[16d]"
}

extension NSValue: ValueConvertible {
  package var asValue: Value {
    if let number = self as? NSNumber { return .number(number.doubleValue) }
    switch String(cString: objCType) {
    case let encoding where encoding.hasPrefix("{CGPoint"): return .point(Vector(pointValue))
    case let encoding where encoding.hasPrefix("{CGSize"): return .size(Vector(sizeValue))
    case let encoding where encoding.hasPrefix("{CGRect"): return .rect(Rect(rectValue))
    case Self.matrixEncoding:
      var entries = [Double](repeating: 0, count: 16)
      getValue(&entries)
      return .transform(Matrix(entries: entries))
    default: return .object(Opaque(self))
    }
  }
}

/// A value that `as?` converts to and from its Foundation wrapper. Do not conform your own types to it.
public protocol FoundationBridged: _ObjectiveCBridgeable where _ObjectiveCType: NSValue {
  /// What `as?` gives for `wrapper`.
  static func unwrapping(_ wrapper: _ObjectiveCType) -> Self?
  /// What a forced cast gives for a wrapper of something else.
  init()
}

// swift-format-ignore: AlwaysUseLowerCamelCase
extension FoundationBridged {
  /// Called by the runtime for `as?`.
  public static func _conditionallyBridgeFromObjectiveC(_ source: _ObjectiveCType, result: inout Self?) -> Bool {
    result = unwrapping(source)
    return result != nil
  }

  /// Called by the runtime for `as!`.
  public static func _forceBridgeFromObjectiveC(_ source: _ObjectiveCType, result: inout Self?) {
    result = _unconditionallyBridgeFromObjectiveC(source)
  }

  /// Called by the compiler for `as`.
  public static func _unconditionallyBridgeFromObjectiveC(_ source: _ObjectiveCType?) -> Self {
    source.flatMap(unwrapping) ?? Self()
  }
}

extension CGFloat: @retroactive _ObjectiveCBridgeable, FoundationBridged {
  /// Called by the runtime to wrap the number.
  public func _bridgeToObjectiveC() -> NSNumber { NSNumber(value: native) }

  /// The wrapped number.
  public static func unwrapping(_ wrapper: NSNumber) -> CGFloat? { CGFloat(wrapper.doubleValue) }
}

extension CGPoint: @retroactive _ObjectiveCBridgeable, FoundationBridged {
  /// Called by the runtime to wrap the point.
  public func _bridgeToObjectiveC() -> NSValue { NSValue(cgPoint: self) }

  /// The wrapped point, if that is what it is.
  public static func unwrapping(_ wrapper: NSValue) -> CGPoint? {
    if case .point(let value) = wrapper.asValue { value.cgPoint } else { nil }
  }
}

extension CGSize: @retroactive _ObjectiveCBridgeable, FoundationBridged {
  /// Called by the runtime to wrap the size.
  public func _bridgeToObjectiveC() -> NSValue { NSValue(cgSize: self) }

  /// The wrapped size, if that is what it is.
  public static func unwrapping(_ wrapper: NSValue) -> CGSize? {
    if case .size(let value) = wrapper.asValue { value.cgSize } else { nil }
  }
}

extension CGRect: @retroactive _ObjectiveCBridgeable, FoundationBridged {
  /// Called by the runtime to wrap the rectangle.
  public func _bridgeToObjectiveC() -> NSValue { NSValue(cgRect: self) }

  /// The wrapped rectangle, if that is what it is.
  public static func unwrapping(_ wrapper: NSValue) -> CGRect? {
    if case .rect(let value) = wrapper.asValue { value.cgRect } else { nil }
  }
}

extension CATransform3D: FoundationBridged {
  /// Called by the runtime to wrap the transform.
  public func _bridgeToObjectiveC() -> NSValue { NSValue(caTransform3D: self) }

  /// The wrapped transform, if that is what it is.
  public static func unwrapping(_ wrapper: NSValue) -> CATransform3D? {
    if case .transform(let value) = wrapper.asValue { CATransform3D(value) } else { nil }
  }
}

extension CGFloat {
  /// The value of a number, as Apple's Foundation has it.
  public init(truncating number: NSNumber) { self = number.doubleValue }
}
