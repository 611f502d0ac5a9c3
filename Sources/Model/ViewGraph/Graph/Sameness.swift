import FlipbookRuntime

// Whether a body runs again depends on whether its view has changed, and most views are not `Equatable`. Comparing their
// bytes would read padding, so that a body would run in one process and not in the next. So this goes field by field.

/// A type with its own idea of which changes matter.
protocol Resembling {
  func resembles(_ other: Self) -> Bool
}

/// Whether two values are sure to behave alike. `false` is always safe.
func isSame<Value>(_ first: Value, _ second: Value) -> Bool {
  withUnsafePointer(to: first) { first in
    withUnsafePointer(to: second) { isSame(Value.self, at: first, $0) }
  }
}

private func isSame(_ type: Any.Type, at first: UnsafeRawPointer, _ second: UnsafeRawPointer) -> Bool {
  func words(_ count: Int) -> Bool {
    (0..<count).allSatisfy {
      first.assumingMemoryBound(to: Int.self)[$0] == second.assumingMemoryBound(to: Int.self)[$0]
    }
  }
  func resemble<Value: Resembling>(_: Value.Type) -> Bool {
    first.load(as: Value.self).resembles(second.load(as: Value.self))
  }
  func equal<Value: Equatable>(_: Value.Type) -> Bool { first.load(as: Value.self) == second.load(as: Value.self) }
  func mirror<Value>(_: Value.Type) -> Bool {
    haveSameContents(first.load(as: Value.self), second.load(as: Value.self))
  }

  let layout = TypeLayout.of(type)
  if layout.kind == .object { return words(1) }
  if layout.kind == .function { return words(2) }
  if let type = type as? any Resembling.Type { return resemble(type) }
  if let type = type as? any Equatable.Type { return equal(type) }
  guard layout.kind == .record else { return _openExistential(type, do: mirror) }
  return layout.fields.allSatisfy { $0.isStrong && isSame($0.type, at: first + $0.offset, second + $0.offset) }
}

/// For enums and existentials, whose contents have no fixed place.
private func haveSameContents(_ first: Any, _ second: Any) -> Bool {
  guard type(of: first) == type(of: second) else { return false }
  func compare<Value>(_: Value.Type) -> Bool {
    guard let first = first as? Value, let second = second as? Value else { return false }
    return isSame(first, second)
  }
  let kind = TypeLayout.of(type(of: first)).kind
  guard kind == .enumeration || kind == .other else { return _openExistential(type(of: first), do: compare) }

  let mirrors = [first, second].map(Mirror.init(reflecting:))
  guard mirrors[0].displayStyle == .enum || mirrors[0].displayStyle == .optional else { return false }
  switch (mirrors[0].children.first, mirrors[1].children.first) {
  case (let first?, let second?): return first.label == second.label && haveSameContents(first.value, second.value)
  case (nil, nil): return String(reflecting: first) == String(reflecting: second) && !(first is CustomStringConvertible)
  default: return false
  }
}
