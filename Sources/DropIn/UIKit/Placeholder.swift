import FlipbookLists
import FlipbookRuntime
import FlipbookTypesetting
import FlipbookViews
import Foundation

/// An empty value of `type`, for a stub to return. There is none for most classes, protocols and functions.
func placeholder<Value>(of type: Value.Type) -> Value? {
  if let make = knownPlaceholders[ObjectIdentifier(type)] { return make() as? Value }
  switch type {
  case let optional as any ExpressibleByNilLiteral.Type: return optional.init(nilLiteral: ()) as? Value
  case let number as any AdditiveArithmetic.Type: return number.zero as? Value
  case let list as any ExpressibleByArrayLiteral.Type: return empty(list) as? Value
  case let table as any ExpressibleByDictionaryLiteral.Type: return empty(table) as? Value
  case let choice as any CaseIterable.Type: return firstCase(choice) as? Value
  default: break
  }
  switch TypeKind(of: type) {
  case .record: return record(type)
  case .enumeration where _isPOD(type): return zeroed(type)
  default: return nil
  }
}

private func empty<List: ExpressibleByArrayLiteral>(_: List.Type) -> Any { [] as List }
private func empty<Table: ExpressibleByDictionaryLiteral>(_: Table.Type) -> Any { [:] as Table }
private func firstCase<Choice: CaseIterable>(_: Choice.Type) -> Any? { Choice.allCases.first }

/// A struct or a tuple, with a placeholder in each field.
private func record<Value>(_ type: Value.Type) -> Value? {
  func writer<Field>(of type: Field.Type) -> ((UnsafeMutableRawPointer) -> Void)? {
    placeholder(of: type).map { value in { $0.initializeMemory(as: type, to: value) } }
  }
  let fields = StoredField.all(of: type)
  let writers = fields.filter(\.isStrong).compactMap { _openExistential($0.type, do: writer) }
  guard writers.count == fields.count else { return nil }
  return zeroed(type) { base in
    for (field, write) in zip(fields, writers) { write(base + field.offset) }
  }
}

/// Zeros are a case of an enum that holds no references.
private func zeroed<Value>(_: Value.Type, then fill: (UnsafeMutableRawPointer) -> Void = { _ in }) -> Value {
  let memory = UnsafeMutablePointer<Value>.allocate(capacity: 1)
  defer { memory.deallocate() }
  UnsafeMutableRawPointer(memory).initializeMemory(as: UInt8.self, repeating: 0, count: MemoryLayout<Value>.size)
  fill(memory)
  return memory.move()
}

private let knownPlaceholders = Dictionary(uniqueKeysWithValues: [
  entry(false), entry(""), entry(UIColor.clear), entry(UIImage()), entry(UIFont.systemFont(ofSize: 17)),
  entry(NSAttributedString(string: "")), entry(URL(fileURLWithPath: "/")),
  view(UIView()), view(UIViewController()), view(UITableViewCell()), view(UICollectionViewCell()),
  view(UICollectionReusableView()),
])

private typealias Entry = (type: ObjectIdentifier, make: @Sendable () -> Any)

private func entry<Value>(_ make: @autoclosure @escaping @Sendable () -> Value) -> Entry {
  (ObjectIdentifier(Value.self), make)
}

/// Code that makes views runs on the main thread.
private func view<Value: Sendable>(_ make: @autoclosure @escaping @MainActor () -> Value) -> Entry {
  entry(MainActor.assumeIsolated(make))
}
