/// A weak reference that a collection or a tuple can hold.
package struct Weak<Object> {
  private weak var object: AnyObject?

  package init(_ value: Object?) { object = value.map { $0 as AnyObject } }

  package var value: Object? { object.flatMap { $0 as? Object } }
}
