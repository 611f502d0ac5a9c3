import FlipbookViews
import Foundation

/// Shows how far a task has come, or only that it goes on.
public struct ProgressView<Label: View, CurrentValueLabel: View>: View {
  private let configuration: ProgressViewStyleConfiguration
  @Environment(\.progressViewStyle) private var style

  /// Makes a view of a task. With no value, it is not known how far that has come.
  public init<Value: BinaryFloatingPoint>(
    value: Value?, total: Value = 1, @ViewBuilder label: () -> Label = { EmptyView() },
    @ViewBuilder currentValueLabel: () -> CurrentValueLabel = { EmptyView() }
  ) {
    configuration = ProgressViewStyleConfiguration(
      fractionCompleted: value.map { total > 0 && $0 > 0 ? min(Double($0 / total), 1) : 0 },
      label: Label.self == EmptyView.self ? nil : AnyView(label()),
      currentValueLabel: CurrentValueLabel.self == EmptyView.self ? nil : AnyView(currentValueLabel()))
  }

  /// Makes the system's view, for a style that only adds to it.
  public init(_ configuration: ProgressViewStyleConfiguration) where Label == AnyView, CurrentValueLabel == AnyView {
    self.configuration = configuration
  }

  /// The view in the environment's style. One that a style has in its body is the system's.
  public var body: some View { AnyView(style(configuration)).progressViewStyle(.automatic) }
}

extension ProgressView where CurrentValueLabel == EmptyView {
  /// Makes a spinner.
  public init() where Label == EmptyView { self.init(value: Double?.none) }

  /// Makes a spinner with a label.
  public init(@ViewBuilder label: () -> Label) { self.init(value: Double?.none, label: label) }

  /// Makes a spinner with a title.
  public init(_ titleKey: LocalizedStringKey) where Label == Text { self.init { Text(titleKey) } }

  /// Makes a spinner with a title.
  @_disfavoredOverload public init(_ title: some StringProtocol) where Label == Text { self.init { Text(title) } }

  /// Makes a bar with a title.
  public init<Value: BinaryFloatingPoint>(_ titleKey: LocalizedStringKey, value: Value?, total: Value = 1)
  where Label == Text {
    self.init(value: value, total: total, label: { Text(titleKey) })
  }

  /// Makes a bar with a title.
  @_disfavoredOverload public init<Value: BinaryFloatingPoint>(
    _ title: some StringProtocol, value: Value?, total: Value = 1
  ) where Label == Text {
    self.init(value: value, total: total, label: { Text(title) })
  }
}

/// The parts of a progress view.
public struct ProgressViewStyleConfiguration {
  /// From 0 to 1, if it is known.
  public let fractionCompleted: Double?
  /// What the task is, and how far it has come.
  public let label: AnyView?, currentValueLabel: AnyView?
}

/// The look of progress views.
@preconcurrency @MainActor public protocol ProgressViewStyle {
  /// The type of the body.
  associatedtype Body: View
  /// The parts of a progress view.
  typealias Configuration = ProgressViewStyleConfiguration

  /// The progress view.
  @ViewBuilder func makeBody(configuration: Configuration) -> Body
}

/// A spinner.
public struct CircularProgressViewStyle: ProgressViewStyle {
  private let tint: Color?
  @Environment(\.controlSize) private var size

  /// Makes the style.
  public init(tint: Color? = nil) { self.tint = tint }

  /// The spinner above its label.
  public func makeBody(configuration: Configuration) -> some View {
    VStack(spacing: 8) {
      Control(UIActivityIndicatorView.init) { spinner, context in
        spinner.style = size == .large || size == .extraLarge ? .large : .medium
        if let color = tint.map({ UIColor($0) }) ?? context.environment.givenTint { spinner.color = color }
        spinner.isUserInteractionEnabled = false
        if !spinner.isAnimating { spinner.startAnimating() }
      }
      configuration.label.foregroundStyle(.secondary)
    }
  }
}

/// A bar. It is made of shapes, so that it moves with any animation.
public struct LinearProgressViewStyle: ProgressViewStyle {
  private let tint: Color?

  /// Makes the style.
  public init(tint: Color? = nil) { self.tint = tint }

  /// The bar between its labels.
  public func makeBody(configuration: Configuration) -> some View {
    VStack(alignment: .leading, spacing: 4) {
      configuration.label
      GeometryReader { proxy in
        Capsule().fill(Color(uiColor: .systemFill))
        Capsule().fill(tint.map(AnyShapeStyle.init) ?? AnyShapeStyle(.tint))
          .frame(width: proxy.size.width * CGFloat(configuration.fractionCompleted ?? 0))
      }
      .frame(height: 4)
      configuration.currentValueLabel.font(.caption).foregroundStyle(.secondary)
    }
  }
}

/// A bar if it is known how far the task has come, or else a spinner.
public struct DefaultProgressViewStyle: ProgressViewStyle {
  /// Makes the style.
  public init() {}

  /// The bar or the spinner.
  public func makeBody(configuration: Configuration) -> some View {
    if configuration.fractionCompleted == nil {
      BodyOf(owner: CircularProgressViewStyle(), input: configuration) { $0.makeBody(configuration: $1) }
    } else {
      LinearProgressViewStyle().makeBody(configuration: configuration)
    }
  }
}

extension ProgressViewStyle where Self == DefaultProgressViewStyle {
  /// A bar or a spinner.
  public static var automatic: Self { Self() }
}

extension ProgressViewStyle where Self == CircularProgressViewStyle {
  /// A spinner.
  public static var circular: Self { Self() }
}

extension ProgressViewStyle where Self == LinearProgressViewStyle {
  /// A bar.
  public static var linear: Self { Self() }
}

private struct ProgressViewStyleKey: EnvironmentKey {
  static var defaultValue: StyleBox<ProgressViewStyleConfiguration> {
    MainActor.assumeIsolated { StyleBox(DefaultProgressViewStyle()) { $0.makeBody(configuration: $1) } }
  }
}

extension EnvironmentValues {
  fileprivate var progressViewStyle: StyleBox<ProgressViewStyleConfiguration> { self[ProgressViewStyleKey.self] }
}

extension View {
  /// Sets the look of progress views.
  public func progressViewStyle(_ style: some ProgressViewStyle) -> some View {
    changingEnvironment { $0[ProgressViewStyleKey.self] = StyleBox(style) { $0.makeBody(configuration: $1) } }
  }
}
