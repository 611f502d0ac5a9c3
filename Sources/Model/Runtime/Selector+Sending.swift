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
  package func bound(to target: Any) -> ((Message) throws -> Any?)? { ownCall(on: receiver(for: target) { _ in true }) }

  /// The object that gets an optional method's call. As on iOS, a proxy forwards that only if it says that it responds.
  package func responder(for target: Any) -> Any {
    receiver(for: target) { (try? Self.responding.ownCall(on: $0)?(Message([self]))) as? Bool == true }
  }

  /// Whether an optional method's call on `target` would reach a method.
  package func isAnswered(by target: Any) -> Bool { isImplemented(by: responder(for: target)) }

  private func receiver(for target: Any, mayForward: (Any) -> Bool) -> Any {
    var receiver = target
    for _ in 0..<Self.mostForwards {
      guard let forward = Self.forwarding.ownCall(on: receiver), ownCall(on: receiver) == nil, mayForward(receiver),
        let next = try? forward(Message([self]))
      else { break }
      receiver = next
    }
    return receiver
  }

  /// The call that this makes on `target` itself.
  package func ownCall(on target: Any) -> ((Message) throws -> Any?)? {
    func call(among methods: [ObjCMethod]) -> ((Message) throws -> Any?)? {
      methods.lazy.filter { $0.name == description }.compactMap { $0.bound(to: target) }.first
    }
    return method?.bound(to: target) ?? call(among: PluginModule.methods(named: description))
      ?? call(among: (target as? any BuiltInMethods)?.builtInMethods ?? [])
  }

  /// What `responds(to:)` says of `target`, unless its class has its own.
  package func isImplemented(by target: Any) -> Bool { ownCall(on: target) != nil }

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
