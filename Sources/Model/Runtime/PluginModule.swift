import FlipbookSupport
@preconcurrency import SwiftShims

/// What the build plugin knows of a module of iOS source. Each registers itself as the program loads.
@_documentation(visibility: internal) public enum PluginModule {
  private struct Registry {
    var resourceFolders: [String] = []
    var hostedResources: String?
    var missingCode: String?
    /// Asked for only when a method is first wanted, since hardly anything may run while the program loads.
    var unread: [@Sendable () -> [ObjCMethod]] = []
    var methods: [String: [ObjCMethod]] = [:]
  }

  private static let registry = Guarded(Registry())

  /// Adds a module, with the folder that stands for its bundle.
  public static func register(resources: String, methods: @escaping @Sendable () -> [ObjCMethod]) {
    fixHashSeed()
    registry.withLock {
      $0.resourceFolders.append(resources)
      $0.unread.append(methods)
    }
  }

  /// Does what `SWIFT_DETERMINISTIC_HASHING` does, so that sets and dictionaries have one order in every run. That is
  /// safe only while the program loads, before any has been made.
  package static func fixHashSeed() {
    _swift_stdlib_Hashing_parameters.seed0 = 0
    _swift_stdlib_Hashing_parameters.seed1 = 0
    _swift_stdlib_Hashing_parameters.deterministic = true
  }

  /// For a command that loads one module after another: only `resources` are found from now on.
  package static func host(resources: String) {
    registry.withLock {
      $0.hostedResources = resources
      $0.missingCode = nil
      $0.resourceFolders = [resources]
    }
  }

  /// The bundle of the module that a command is loading. It is `nil` in any other program.
  public static var hostedResources: String? { registry.withLock { $0.hostedResources } }

  /// The chain of the first stub that has run in the hosted module. A trap that follows is likely to be due to that.
  package static var missingCode: String? { registry.withLock { $0.missingCode } }
  package static func noteMissingCode(_ message: String) {
    registry.withLock { $0.missingCode = $0.missingCode ?? message }
  }

  package static var resourceFolders: [String] { registry.withLock { $0.resourceFolders } }

  static func methods(named name: String) -> [ObjCMethod] {
    registry.withLock { registry in
      for method in registry.unread.flatMap({ $0() }) { registry.methods[method.name, default: []].append(method) }
      registry.unread = []
      return registry.methods[name] ?? []
    }
  }

  /// Whether `object` has an optional method. Only the classes of the calling module have their methods listed.
  public static func has(_ selector: Selector, _ object: Any, ifUnknown: Bool, fileID: String = #fileID) -> Bool {
    let module = fileID.prefix { $0 != "/" } + "."
    return selector.isAnswered(by: object)
      || ifUnknown && !String(reflecting: type(of: object)).hasPrefix(module)
  }

  /// Calls an optional method, if `object` has it.
  ///
  /// A class that adopts a protocol without one of its methods has the default for good, in its subclasses too. So a
  /// default first looks here for the method of a subclass.
  public static func call<Result>(_ selector: Selector, _ object: Any, _ arguments: [Any?]) -> Result? {
    let object = selector.responder(for: object)
    // Overloads may share a selector, and then only one takes the arguments.
    for method in methods(named: selector.description) {
      guard let call = method.bound(to: object) else { continue }
      do {
        let result = try call(Message(arguments))
        return (Result.self == Void.self ? () : result) as? Result
      } catch { continue }
    }
    return nil
  }
}
