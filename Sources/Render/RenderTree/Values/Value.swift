import FlipbookGraphics
import FlipbookSupport

/// Everything that a property or an animation can hold. Apple's API takes `Any`; it becomes this on the way in.
package enum Value: Equatable, Sendable {
  case none
  case bool(Bool)
  case number(Double)
  case point(Vector)
  case size(Vector)
  case rect(Rect)
  case color(Color)
  /// In place of a shape layer's colour, as a pattern can be on iOS. Only imported files have one.
  indirect case gradient(GradientPaint)
  indirect case transform(Matrix)
  case path(CGPath)
  case colors([Color])
  case numbers([Double])
  case string(String)
  case option(Option)
  case image(CGImage)
  case drawing(Drawing)
  /// Filters, or emitter cells.
  case records([Record])
  /// Contents on their way from one picture to another.
  indirect case crossfade(Value, Value, Double)
  /// Anything else that was stored under a key of the user's own.
  case object(Opaque)

  package var bool: Bool { if case .bool(let value) = self { value } else { false } }
  package var number: Double { if case .number(let value) = self { value } else { 0 } }
  package var rect: Rect { if case .rect(let value) = self { value } else { .zero } }
  package var color: Color? { if case .color(let value) = self { value } else { nil } }
  package var matrix: Matrix { if case .transform(let value) = self { value } else { .identity } }
  package var path: CGPath? { if case .path(let value) = self { value } else { nil } }
  package var colors: [Color]? { if case .colors(let value) = self { value } else { nil } }
  package var numbers: [Double]? { if case .numbers(let value) = self { value } else { nil } }
  package var records: [Record]? { if case .records(let value) = self { value } else { nil } }
  package var option: Option? { if case .option(let value) = self { value } else { nil } }

  /// Text, or an option's name.
  package var string: String? {
    switch self {
    case .string(let text): text
    case .option(let option): option.rawValue
    default: nil
    }
  }

  package var vector: Vector {
    switch self {
    case .point(let value), .size(let value): value
    default: .zero
    }
  }
}

/// A value that Flipbook keeps but does not look into.
package final class Opaque: Equatable, @unchecked Sendable {
  package let value: Any

  package init(_ value: Any) { self.value = value }

  package static func == (a: Opaque, b: Opaque) -> Bool {
    if let a = a.value as? AnyHashable, let b = b.value as? AnyHashable { return a == b }
    return type(of: a.value) is AnyClass && a.value as AnyObject === b.value as AnyObject
  }
}

extension Value: CustomStringConvertible {
  /// The numbers in a value that is several of them.
  package var flatNumbers: [Double]? {
    switch self {
    case .point(let value), .size(let value): [value.x, value.y]
    case .rect(let rect): [rect.origin.x, rect.origin.y, rect.size.x, rect.size.y]
    case .color(let color): color.components
    case .transform(let matrix): matrix.entries
    case .numbers(let numbers): numbers
    default: nil
    }
  }

  /// Contents count as the new picture from halfway through a crossfade.
  package var settled: Value {
    if case .crossfade(let from, let to, let progress) = self { (progress < 0.5 ? from : to).settled } else { self }
  }

  /// For a sentence: a text of several lines is cut off after its first.
  package var brief: String {
    guard case .string(let text) = self, let end = text.firstIndex(where: \.isNewline) else { return description }
    return "'\(text[..<end])…'"
  }

  package var description: String {
    switch settled {
    case .bool(let value): "\(value)"
    case .number(let value): value.short
    case .transform(let matrix): TransformParts(matrix).description
    case .color(let color): color.hex
    case .path(let path): path.elements.count > 8 ? "a path of \(path.elements.count) elements" : path.description
    case .colors(let colors): "\(colors.map(Value.color))"
    case .string(let text): "'\(text)'"
    case .option(let option): "'\(option.rawValue)'"
    case .image(let image): image.description
    case .drawing: "a drawing"
    case .gradient(let gradient): "a gradient of \(gradient.stops.map { Value.color($0.color) })"
    case .records(let records): "[\(records.map(\.summary).joined(separator: ", "))]"
    case .object(let object): (object.value as? any ValueDescribing)?.stableDescription ?? "\(object.value)"
    default: flatNumbers.map { "[\($0.map(\.short).joined(separator: ", "))]" } ?? "nil"
    }
  }
}

/// An object whose description is the same in every run.
package protocol ValueDescribing {
  var stableDescription: String { get }
}
