import FlipbookRenderTree
import FlipbookSupport

/// One of Apple's classes that stands for a ``Record``.
protocol RecordHolder: AnyObject {
  var record: Record { get }
}

extension Record {
  /// Key-value coding's getter.
  func anyValue(forKey key: String) -> Any? { key == "name" ? name : self[key].any }

  /// Key-value coding's setter, which warns of what it cannot take.
  mutating func assign(_ value: Any?, to key: String) {
    guard key != "name" else {
      name = value as? String
      return
    }
    let subject = name.map { "'\($0)'" } ?? (form == .cell ? "a CAEmitterCell" : "a CAFilter")
    guard let field = field(key) else {
      return Timeline.current.warn("\(subject) has no key '\(key)'\(key.suggestion(among: form.fields.map(\.name)))")
    }
    guard let admitted = field.admit(Value(any: value)) else {
      return Timeline.current.warn("'\(key)' of \(subject) takes \(field.noun), not \(Value(any: value))")
    }
    self[key] = admitted
  }
}
