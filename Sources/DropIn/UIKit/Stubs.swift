// swift-format-ignore-file: NoLeadingUnderscores, AlwaysUseLowerCamelCase

import FlipbookAnimation
import FlipbookLists
import FlipbookRuntime
import FlipbookSupport
import FlipbookTypesetting
import FlipbookViews
import Foundation

/// The body of a declaration that cannot be built. It fails the stage, and makes up a result so that other tests can go on.
@_documentation(visibility: internal) public func _flipbookMissing<Result>(_ chain: String) -> Result {
  let fault = MissingCode(chain: chain)
  Timeline.current.failOnceStaged(.invalid(fault))
  // The caller may trap on what is made up, before the stage has told of the cause.
  PluginModule.noteMissingCode(chain)
  if PluginModule.hostedResources == nil { FileHandle.standardError.write(Data("note: \(fault)\n".utf8)) }
  guard let result = placeholder(of: Result.self) as? Result else { fatalError(fault.description) }
  return result
}

private func placeholder(of type: Any.Type) -> Any {
  switch type {
  case let optional as any ExpressibleByNilLiteral.Type: optional.init(nilLiteral: ())
  case let number as any AdditiveArithmetic.Type: number.zero
  case let list as any ExpressibleByArrayLiteral.Type: empty(list)
  case let table as any ExpressibleByDictionaryLiteral.Type: empty(table)
  default: placeholders[ObjectIdentifier(type)]?() ?? ()
  }
}

private func empty<List: ExpressibleByArrayLiteral>(_: List.Type) -> Any { [] as List }
private func empty<Table: ExpressibleByDictionaryLiteral>(_: Table.Type) -> Any { [:] as Table }

private let placeholders = Dictionary(uniqueKeysWithValues: [
  entry(false), entry(""), entry(CGPoint.zero), entry(CGSize.zero), entry(CGRect.zero), entry(UIEdgeInsets.zero),
  entry(UIColor.clear),
  entry(UIImage()), entry(UIFont.systemFont(ofSize: 17)), view(UIView()), view(UIViewController()),
  view(UITableViewCell()),
  view(UICollectionViewCell()), view(UICollectionReusableView()),
])

private func entry<Value>(_ make: @autoclosure @escaping @Sendable () -> Value) -> (
  ObjectIdentifier, @Sendable () -> Any
) {
  (ObjectIdentifier(Value.self), make)
}

/// Code that makes views runs on the main thread.
private func view<Value: Sendable>(_ make: @autoclosure @escaping @MainActor () -> Value) -> (
  ObjectIdentifier, @Sendable () -> Any
) {
  entry(MainActor.assumeIsolated(make))
}
