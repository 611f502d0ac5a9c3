import FlipbookControls
import FlipbookViews
import Foundation

/// The size of text that the user has chosen.
public enum DynamicTypeSize: Comparable, CaseIterable, Sendable {
  case xSmall, small, medium, large, xLarge, xxLarge, xxxLarge
  case accessibility1, accessibility2, accessibility3, accessibility4, accessibility5

  /// Makes a size of UIKit's, unless that is unspecified.
  public init?(_ uiSizeCategory: UIContentSizeCategory) {
    guard uiSizeCategory != .unspecified else { return nil }
    self = Self.allCases[uiSizeCategory.rawValue - UIContentSizeCategory.extraSmall.rawValue]
  }

  /// Whether it is one of the five largest.
  public var isAccessibilitySize: Bool { self >= .accessibility1 }
}

extension UIContentSizeCategory {
  /// Makes a size of SwiftUI's.
  public init(_ dynamicTypeSize: DynamicTypeSize?) {
    let index = dynamicTypeSize.flatMap(DynamicTypeSize.allCases.firstIndex)
    self = index.flatMap { Self(rawValue: Self.extraSmall.rawValue + $0) } ?? .unspecified
  }
}

extension EnvironmentValues {
  /// The size that the styles of text follow, which is the stage's unless a view sets it.
  public var dynamicTypeSize: DynamicTypeSize {
    get { surroundings.dynamicTypeSize }
    set { surroundings.dynamicTypeSize = newValue }
  }
}

extension View {
  /// Sets the size that the styles of text follow.
  public func dynamicTypeSize(_ size: DynamicTypeSize) -> some View { environment(\.dynamicTypeSize, size) }

  /// Limits the size that the styles of text follow.
  public func dynamicTypeSize(_ range: some RangeExpression<DynamicTypeSize>) -> some View {
    let allowed = DynamicTypeSize.allCases.filter(range.contains)
    return transformEnvironment(\.dynamicTypeSize) { size in size = allowed.last { $0 <= size } ?? allowed.first ?? size
    }
  }
}

/// A number that grows with the size of text.
@propertyWrapper public struct ScaledMetric<Value: BinaryFloatingPoint>: DynamicProperty {
  private let base: Value
  private let style: Font.TextStyle
  @Environment(\.dynamicTypeSize) private var size

  /// Makes one that follows a style of text.
  public init(wrappedValue: Value, relativeTo textStyle: Font.TextStyle = .body) {
    base = wrappedValue
    style = textStyle
  }

  /// The number at the environment's size.
  public var wrappedValue: Value { base * Value(style.uiStyle.growth(at: UIContentSizeCategory(size))) }
}
