import FlipbookGraphics
import Foundation

/// Names a value that views hand up to those that hold them.
public protocol PreferenceKey {
  /// The value's type.
  associatedtype Value

  /// The value where no view gives one.
  static var defaultValue: Value { get }

  /// Joins the values of two siblings.
  static func reduce(value: inout Value, nextValue: () -> Value)
}

extension PreferenceKey where Value: ExpressibleByNilLiteral {
  /// `nil`.
  public static var defaultValue: Value { nil }
}

extension PreferenceKey {
  static func reduce(_ values: [Value]) -> Value? {
    values.first.map { values.dropFirst().reduce(into: $0) { value, next in reduce(value: &value) { next } } }
  }
}

/// A part of a view's geometry, which a `GeometryProxy` gives in its own coordinates.
public struct Anchor<Value> {
  /// Which part.
  public struct Source {
    fileprivate let value: (CGSize, Projection) -> Value
  }

  private let source: Source
  private let size: CGSize
  private let toWindow: Projection

  @MainActor fileprivate init(_ source: Source, of element: Element) {
    self.source = source
    size = element.frame.size
    toWindow = element.toWindow
    element.followScrolling()
  }

  func value(_ fromWindow: Projection) -> Value { source.value(size, toWindow.then(fromWindow)) }
}

extension Anchor: Equatable where Value: Equatable {
  /// Whether both are the same place on the screen.
  public static func == (a: Anchor, b: Anchor) -> Bool { a.value(.identity) == b.value(.identity) }
}

extension Anchor.Source where Value == CGRect {
  /// The view's frame.
  public static var bounds: Self { Self { $1.bounds(of: Rect(origin: .zero, size: Vector($0)))?.cgRect ?? .zero } }

  /// A rectangle of the view.
  public static func rect(_ rect: CGRect) -> Self { Self { $1.bounds(of: Rect(rect))?.cgRect ?? .zero } }
}

extension Anchor.Source where Value == CGPoint {
  /// A point of the view.
  public static func point(_ point: CGPoint) -> Self { Self { $1.apply(Vector(point)).cgPoint } }

  /// A point in fractions of the view's size.
  public static func unitPoint(_ point: UnitPoint) -> Self {
    Self { $1.apply(Vector(point.point(in: CGRect(origin: .zero, size: $0)))).cgPoint }
  }

  /// The middle.
  public static var center: Self { unitPoint(.center) }
  /// The middle of a side.
  public static var top: Self { unitPoint(.top) }
  /// The middle of a side.
  public static var bottom: Self { unitPoint(.bottom) }
  /// The middle of a side.
  public static var leading: Self { unitPoint(.leading) }
  /// The middle of a side.
  public static var trailing: Self { unitPoint(.trailing) }
  /// A corner.
  public static var topLeading: Self { unitPoint(.topLeading) }
  /// A corner.
  public static var topTrailing: Self { unitPoint(.topTrailing) }
  /// A corner.
  public static var bottomLeading: Self { unitPoint(.bottomLeading) }
  /// A corner.
  public static var bottomTrailing: Self { unitPoint(.bottomTrailing) }
}

private struct PreferenceWriter<Own: PreferenceKey>: ElementModifier {
  let change: (inout Own.Value, Element) -> Void

  static var elementType: ModifierElement<Self>.Type { Writer.self }

  private final class Writer: ModifierElement<PreferenceWriter> {
    override func modifierDidChange() { setNeedsPlacement() }

    override func preference<Key: PreferenceKey>(_ key: Key.Type) -> Key.Value? {
      guard key == Own.self else { return content.preference(key) }
      var value = content.preference(Own.self) ?? Own.defaultValue
      tracking { modifier.change(&value, self) }
      return .some(unsafeBitCast(value, to: Key.Value.self))
    }
  }
}

private struct PreferenceAction<Key: PreferenceKey>: ElementModifier where Key.Value: Equatable {
  let action: (Key.Value) -> Void

  static var elementType: ModifierElement<Self>.Type { Watcher.self }

  private final class Watcher: ModifierElement<PreferenceAction> {
    private let previous = Previous<Key.Value>()

    override func modifierDidChange() {}

    override func arrange(_ change: Change, in space: Space) {
      super.arrange(change, in: space)
      let value = content.preference(Key.self) ?? Key.defaultValue
      let isFirst = previous.value == nil
      if previous.change(to: value) != nil || isFirst { graph.afterUpdate { [modifier] in modifier.action(value) } }
    }
  }
}

extension View {
  /// Gives a preference, in place of that of the views inside.
  public func preference<Key: PreferenceKey>(key: Key.Type = Key.self, value: Key.Value) -> some View {
    transformPreference(key) { $0 = value }
  }

  /// Changes the preference of the views inside.
  public func transformPreference<Key: PreferenceKey>(
    _ key: Key.Type = Key.self, _ callback: @escaping (inout Key.Value) -> Void
  ) -> some View {
    applying(PreferenceWriter<Key> { value, _ in callback(&value) })
  }

  /// Gives a preference that is made from a part of the view's geometry.
  public func anchorPreference<Part, Key: PreferenceKey>(
    key: Key.Type = Key.self, value: Anchor<Part>.Source, transform: @escaping (Anchor<Part>) -> Key.Value
  ) -> some View {
    transformAnchorPreference(key: key, value: value) { $0 = transform($1) }
  }

  /// Changes the preference of the views inside, by a part of the view's geometry.
  public func transformAnchorPreference<Part, Key: PreferenceKey>(
    key: Key.Type = Key.self, value: Anchor<Part>.Source, transform: @escaping (inout Key.Value, Anchor<Part>) -> Void
  ) -> some View {
    applying(PreferenceWriter<Key> { transform(&$0, Anchor(value, of: $1)) })
  }

  /// Runs `action` at first, and whenever the preference of the views inside changes.
  public func onPreferenceChange<Key: PreferenceKey>(
    _ key: Key.Type = Key.self, perform action: @escaping (Key.Value) -> Void
  ) -> some View where Key.Value: Equatable {
    applying(PreferenceAction<Key>(action: action))
  }

  /// Puts views in front of this one that are built from its preference.
  public func overlayPreferenceValue<Key: PreferenceKey, Overlay: View>(
    _ key: Key.Type = Key.self, alignment: Alignment = .center,
    @ViewBuilder _ transform: @escaping (Key.Value) -> Overlay
  ) -> some View {
    decorated(as: .overlay, by: key, alignment: alignment, transform)
  }

  /// Puts views behind this one that are built from its preference.
  public func backgroundPreferenceValue<Key: PreferenceKey, Background: View>(
    _ key: Key.Type = Key.self, alignment: Alignment = .center,
    @ViewBuilder _ transform: @escaping (Key.Value) -> Background
  ) -> some View {
    decorated(as: .background, by: key, alignment: alignment, transform)
  }

  private func decorated<Key: PreferenceKey>(
    as role: Decoration.Role, by key: Key.Type, alignment: Alignment, _ build: @escaping (Key.Value) -> some View
  ) -> some View {
    applying(
      Decoration(
        role, alignment: alignment,
        following: { element in
          Container(ZStackLayout(alignment: alignment)) { build(element.preference(key) ?? Key.defaultValue) }
        }))
  }
}
