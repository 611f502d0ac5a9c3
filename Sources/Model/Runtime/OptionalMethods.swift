import FlipbookSupport

// The optional methods of UIKit's protocols have defaults here. A class that adopts a protocol without one of them has
// the default for good, in its subclasses too. So each default first looks for the method of a subclass, which the
// plugin has listed under its Swift name.

/// The result of the method that is calling, as `object`'s own class has it.
package func inSubclass<Result>(_ object: Any, _ arguments: Any?..., method: String = #function) -> Result? {
  PluginModule.call(Selector(method), object, arguments)
}

/// The same for a method with no result.
package func tellSubclass(_ object: Any, _ arguments: Any?..., method: String = #function) {
  PluginModule.call(Selector(method), object, arguments) ?? ()
}

/// Whether the plugin has listed an optional method, by its Swift name, for `object`'s class or for the one
/// that it forwards to.
package func implements(_ object: Any?, _ method: String) -> Bool { object.map(Selector(method).isAnswered) == true }
