/// The name of a method, by which it can be called on a target that is given separately.
///
/// The build plugin makes one from each `#selector`. Without the plugin, write the call out:
///
/// ```swift
/// Selector("tapped:") { (target: Card, message) in target.tapped(try message.argument(0)) }
/// ```
public struct Selector: Hashable, Sendable, CustomStringConvertible, ExpressibleByStringLiteral {
  /// The name as Objective-C spells it, with a colon for each argument.
  public let description: String
  /// The method that was named where the selector was written. A target of another class may have its own.
  package let method: ObjCMethod?

  /// Makes a selector that finds an `@objc` method by its name.
  public init(_ name: String) {
    description = name
    method = nil
  }

  /// The same as ``init(_:)``.
  public init(stringLiteral name: String) { self.init(name) }

  /// Makes a selector that runs `body` when it is sent to a `Target`.
  @preconcurrency public init<Target, Result>(
    _ name: String, _ body: @escaping @MainActor (Target, Message) throws -> Result
  ) {
    description = name
    method = ObjCMethod(name, body)
  }

  /// Selectors are equal when their names are.
  public static func == (a: Selector, b: Selector) -> Bool { a.description == b.description }

  /// Hashes the name.
  public func hash(into hasher: inout Hasher) { hasher.combine(description) }
}

// swift-format-ignore: AlwaysUseLowerCamelCase
/// The selector that has this name.
public func NSSelectorFromString(_ name: String) -> Selector { Selector(name) }

// swift-format-ignore: AlwaysUseLowerCamelCase
/// A selector's name.
public func NSStringFromSelector(_ selector: Selector) -> String { selector.description }
