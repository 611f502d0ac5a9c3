/// A stored property of a struct or a tuple, as the runtime describes it.
package struct StoredField: Sendable {
  package let offset: Int
  package let type: Any.Type
  /// A weak or an unowned reference cannot be loaded as its type.
  package let isStrong: Bool

  package static func all(of type: Any.Type) -> [StoredField] {
    (0..<(TypeKind(of: type) == .record ? fieldCount(type) : 0)).map { index in
      var details = FieldDetails()
      let fieldType = fieldType(type, index, &details)
      details.free?(details.name)
      return StoredField(offset: fieldOffset(type, index), type: fieldType, isStrong: details.isStrong)
    }
  }
}

package enum TypeKind: Sendable {
  /// A struct or a tuple.
  case record
  case object, enumeration, function, other

  package init(of type: Any.Type) {
    switch metadataKind(type) {
    case 0: self = .object
    case 0x200, 0x301: self = .record
    case 0x201: self = .enumeration
    case 0x302: self = .function
    default: self = .other
    }
  }
}

// These are what `Mirror` is built on. It needs a value, and copies the fields out of that.

private struct FieldDetails {
  var name: UnsafePointer<CChar>?
  var free: (@convention(c) (UnsafePointer<CChar>?) -> Void)?
  var isStrong = false
  var isVariable = false
}

@_silgen_name("swift_getMetadataKind") private func metadataKind(_: Any.Type) -> UInt
@_silgen_name("swift_reflectionMirror_recursiveCount") private func fieldCount(_: Any.Type) -> Int
@_silgen_name("swift_reflectionMirror_recursiveChildOffset") private func fieldOffset(_: Any.Type, _: Int) -> Int
@_silgen_name("swift_reflectionMirror_recursiveChildMetadata")
private func fieldType(_: Any.Type, _: Int, _: UnsafeMutablePointer<FieldDetails>) -> Any.Type
