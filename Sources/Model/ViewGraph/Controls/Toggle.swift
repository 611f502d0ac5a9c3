import FlipbookViews
import FlipbookWidgets
import Foundation

/// A control that is on or off.
public struct Toggle<Label: View>: View {
  private let isOn: Binding<Bool>
  private let label: Label
  @Environment(\.toggleStyle) private var style

  /// Makes a toggle.
  public init(isOn: Binding<Bool>, @ViewBuilder label: () -> Label) {
    self.isOn = isOn
    self.label = label()
  }

  /// The toggle in the environment's style. One that a style has in its body is a switch.
  public var body: some View {
    AnyView(style(ToggleStyleConfiguration(label: AnyView(label), isOn: isOn))).toggleStyle(.switch)
  }
}

extension Toggle {
  /// Makes a toggle with a title.
  public init(_ titleKey: LocalizedStringKey, isOn: Binding<Bool>) where Label == Text {
    self.init(isOn: isOn) { Text(titleKey) }
  }

  /// Makes a toggle with a title.
  @_disfavoredOverload public init(_ title: some StringProtocol, isOn: Binding<Bool>) where Label == Text {
    self.init(isOn: isOn) { Text(title) }
  }

  /// Makes a toggle with a symbol and a title.
  public init(_ titleKey: LocalizedStringKey, systemImage: String, isOn: Binding<Bool>)
  where Label == FlipbookViewGraph.Label<Text, Image> {
    self.init(isOn: isOn) { Label(titleKey, systemImage: systemImage) }
  }

  /// Makes the system's toggle, for a style that only adds to it.
  public init(_ configuration: ToggleStyleConfiguration) where Label == AnyView {
    self.init(isOn: configuration.$isOn) { configuration.label }
  }
}

/// A toggle's label and its state.
public struct ToggleStyleConfiguration {
  /// The label's type.
  public typealias Label = AnyView
  /// The label.
  public let label: Label
  /// Whether it is on.
  @Binding public var isOn: Bool
}

/// The look of toggles.
@preconcurrency @MainActor public protocol ToggleStyle {
  /// The type of the body.
  associatedtype Body: View
  /// A toggle's label and its state.
  typealias Configuration = ToggleStyleConfiguration

  /// The toggle.
  @ViewBuilder func makeBody(configuration: Configuration) -> Body
}

/// The label, and a switch.
public struct SwitchToggleStyle: ToggleStyle {
  private let tint: Color?

  /// Makes the style.
  public init(tint: Color? = nil) { self.tint = tint }

  /// The toggle.
  public func makeBody(configuration: Configuration) -> some View {
    let control = Control(UISwitch.init) { control, context in
      control.onTintColor = tint.map { UIColor($0) } ?? context.environment.givenTint
      if control.isOn != configuration.isOn { control.setOn(configuration.isOn, animated: control.window != nil) }
    } onChange: { control in
      configuration.isOn = control.isOn
      if control.isOn != configuration.isOn { control.setOn(configuration.isOn, animated: true) }
    }
    LabeledContent(configuration.label, control: control)
  }
}

/// A button that is tinted while it is on.
public struct ButtonToggleStyle: ToggleStyle {
  /// Makes the style.
  public init() {}

  /// The toggle.
  public func makeBody(configuration: Configuration) -> some View {
    Button {
      configuration.isOn.toggle()
    } label: {
      configuration.label.padding(.horizontal, 12).padding(.vertical, 7)
        .background(.tint.opacity(configuration.isOn ? 0.18 : 0), in: RoundedRectangle(cornerRadius: 7))
    }
  }
}

extension ToggleStyle where Self == SwitchToggleStyle {
  /// The label, and a switch.
  public static var `switch`: Self { Self() }
  /// The label, and a switch.
  public static var automatic: Self { Self() }
}

extension ToggleStyle where Self == ButtonToggleStyle {
  /// A button that is tinted while it is on.
  public static var button: Self { Self() }
}

private struct ToggleStyleKey: EnvironmentKey {
  static var defaultValue: StyleBox<ToggleStyleConfiguration> {
    MainActor.assumeIsolated { StyleBox(SwitchToggleStyle()) { $0.makeBody(configuration: $1) } }
  }
}

extension EnvironmentValues {
  fileprivate var toggleStyle: StyleBox<ToggleStyleConfiguration> { self[ToggleStyleKey.self] }
}

extension View {
  /// Sets the look of toggles.
  public func toggleStyle(_ style: some ToggleStyle) -> some View {
    changingEnvironment { $0[ToggleStyleKey.self] = StyleBox(style) { $0.makeBody(configuration: $1) } }
  }
}
