// swift-format-ignore-file: AlwaysUseLowerCamelCase

import Foundation

// Inert: a stage keeps no log. Nothing that is interpolated into a message is worked out.

/// Whether a value would be hidden in the log.
public struct OSLogPrivacy: Sendable {
  /// How a hidden value would be told from another.
  public enum Mask: Sendable { case hash, none }
  /// The levels.
  public static let `public` = Self(), `private` = Self(), sensitive = Self(), auto = Self()
  /// A hidden value with a mask.
  public static func `private`(mask: Mask) -> Self { Self() }
}

/// How a number would be written.
public struct OSLogFloatFormatting: Sendable {
  /// With so many decimals.
  public static func fixed(precision: Int = 6) -> Self { Self() }
}

/// A message, which is dropped.
public struct OSLogMessage: ExpressibleByStringInterpolation {
  /// Drops the parts.
  public struct StringInterpolation: StringInterpolationProtocol {
    /// Called by the compiler.
    public init(literalCapacity: Int, interpolationCount: Int) {}
    /// Called by the compiler.
    public mutating func appendLiteral(_ literal: String) {}
    /// Called by the compiler.
    public mutating func appendInterpolation<Value>(
      _ value: @autoclosure () -> Value, format: OSLogFloatFormatting = .fixed(), privacy: OSLogPrivacy = .auto
    ) {}
  }

  /// Called by the compiler.
  public init(stringLiteral value: String) {}
  /// Called by the compiler.
  public init(stringInterpolation: StringInterpolation) {}
}

/// How much a message matters.
public enum OSLogType: Sendable { case `default`, info, debug, error, fault }

/// Where messages would go.
public final class OSLog: Sendable {
  /// The system's.
  public static let `default` = OSLog(subsystem: "", category: ""), disabled = OSLog(subsystem: "", category: "")
  /// Makes a log.
  public init(subsystem: String, category: String) {}
}

/// Takes messages, and drops them.
public struct Logger: Sendable {
  /// Makes a logger.
  public init(subsystem: String = "", category: String = "") {}
  /// The same.
  public init(_ log: OSLog) {}
  /// Does nothing.
  public func log(level: OSLogType = .default, _ message: OSLogMessage) {}
  /// Does nothing.
  public func trace(_ message: OSLogMessage) {}
  /// Does nothing.
  public func debug(_ message: OSLogMessage) {}
  /// Does nothing.
  public func info(_ message: OSLogMessage) {}
  /// Does nothing.
  public func notice(_ message: OSLogMessage) {}
  /// Does nothing.
  public func warning(_ message: OSLogMessage) {}
  /// Does nothing.
  public func error(_ message: OSLogMessage) {}
  /// Does nothing.
  public func critical(_ message: OSLogMessage) {}
  /// Does nothing.
  public func fault(_ message: OSLogMessage) {}
}

/// Does nothing.
public func os_log(_ message: StaticString, log: OSLog = .default, type: OSLogType = .default, _ arguments: Any...) {}
/// Does nothing.
public func os_log(_ type: OSLogType, log: OSLog = .default, _ message: StaticString, _ arguments: Any...) {}
