import FlipbookRenderTree
import Foundation

/// A blur or a change of colour, for a layer's `filters` or `backgroundFilters`. iOS has this class, but keeps it private.
///
/// | Type | Key |
/// |---|---|
/// | `gaussianBlur` | `inputRadius` |
/// | `colorSaturate`, `colorBrightness`, `colorContrast` | `inputAmount` |
/// | `colorHueRotate` | `inputAngle` |
/// | `colorMatrix` | `inputColorMatrix` |
///
/// A layer keeps a copy. Change or animate that by a key path such as `"filters.NAME.inputRadius"`.
public final class CAFilter: NSObject, RecordHolder {
  var record: Record

  init(_ record: Record) { self.record = record }

  /// Makes a filter that changes nothing until it is given its input. It fails if there is no such type.
  public convenience init?(type: String) {
    guard let known = FilterType.offered.first(where: { $0.rawValue == type }) else { return nil }
    self.init(Record(.filter(known)))
  }

  /// The name that key paths use. At first it is the type.
  public var name: String? {
    get { record.name }
    set { record.name = newValue }
  }

  /// False leaves the filter out.
  public var isEnabled: Bool {
    get { record["enabled"].bool }
    set { record["enabled"] = .bool(newValue) }
  }

  /// The value of an input.
  public func value(forKey key: String) -> Any? { record.anyValue(forKey: key) }

  /// Sets an input. An unknown key or a value of the wrong type is left out, with a warning.
  public func setValue(_ value: Any?, forKey key: String) { record.assign(value, to: key) }
}
