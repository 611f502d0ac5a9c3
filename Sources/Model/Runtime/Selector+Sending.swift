import FlipbookSupport

/// One of Flipbook's own classes, with the methods and properties that can be reached by name.
package protocol BuiltInMethods {
  var builtInMethods: [ObjCMethod] { get }
}

extension Selector {
  private static let forwarding = Selector("forwardingTargetForSelector:")
  private static let responding = Selector("respondsTo:")
  /// Proxies that forward to one another would never end.
  private static let mostForwards = 16

  /// The call that this makes on `target`, or on the object that `target` forwards it to.
  package func bound(to target: Any) -> ((Message) throws -> Any?)? {
    var receiver = target
    for _ in 0..<Self.mostForwards {
      if let call = ownCall(on: receiver) { return call }
      guard let next = try? Self.forwarding.ownCall(on: receiver)?(Message([self])) else { return nil }
      receiver = next
    }
    return nil
  }

  /// The object that gets an optional method's call: `target`, or the one for which it says that it responds.
  package func responder(for target: Any) -> Any {
    var receiver = target
    for _ in 0..<Self.mostForwards {
      guard let forward = Self.forwarding.ownCall(on: receiver), ownCall(on: receiver) == nil,
        (try? Self.responding.ownCall(on: receiver)?(Message([self]))) as? Bool == true,
        let next = try? forward(Message([self]))
      else { break }
      receiver = next
    }
    return receiver
  }

  /// The same, with no forwarding.
  package func ownCall(on target: Any) -> ((Message) throws -> Any?)? {
    func call(among methods: [ObjCMethod]) -> ((Message) throws -> Any?)? {
      methods.lazy.filter { $0.name == description }.compactMap { $0.bound(to: target) }.first
    }
    return method?.bound(to: target) ?? call(among: PluginModule.methods(named: description))
      ?? call(among: (target as? any BuiltInMethods)?.builtInMethods ?? [])
  }

  /// Calls the method. Throws where iOS would crash.
  @discardableResult package func send(to target: Any, _ arguments: [Any?] = []) throws(FlipbookError) -> Any? {
    guard let call = bound(to: target) else {
      throw .invalid(MessageFault.noSuchMethod(selector: description, target: "\(type(of: target))"))
    }
    do {
      return try call(Message(arguments))
    } catch {
      throw .invalid(MessageFault.refused(selector: description, target: "\(type(of: target))", reason: "\(error)"))
    }
  }

  /// The getter that key-value coding uses for `key`, if `target` has one.
  package static func getter(forKey key: String, of target: Any) -> Selector? {
    [key, "is" + key.capitalizedFirst].map { Selector($0) }.first { $0.ownCall(on: target) != nil }
  }

  /// The setter that key-value coding uses for `key`, if `target` has one.
  package static func setter(forKey key: String, of target: Any) -> Selector? {
    let setter = Selector(ObjCMethod.setterName(for: key))
    return setter.ownCall(on: target) == nil ? nil : setter
  }
}
