import FlipbookFiles
import Foundation

/// What a button is for.
public struct ButtonRole: Equatable, Sendable {
  private let isDestructive: Bool

  /// It deletes something, and is red; or it calls something off.
  public static let destructive = Self(isDestructive: true), cancel = Self(isDestructive: false)
}

/// A view that runs an action when it is tapped.
public struct Button<Label: View>: View {
  let role: ButtonRole?
  let action: @MainActor () -> Void
  let label: Label
  @State private var isPressed = false
  @Environment(\.buttonStyle) private var style

  /// Makes a button.
  public init(role: ButtonRole? = nil, action: @escaping @MainActor () -> Void, @ViewBuilder label: () -> Label) {
    self.role = role
    self.action = action
    self.label = label()
  }

  /// The label in the environment's style.
  public var body: some View {
    let configuration = ButtonStyleConfiguration(label: AnyView(HStack { label }), isPressed: isPressed, role: role)
    ZStack { AnyView(style(configuration)) }.gesture(press.reportingPress { isPressed = $0 })
      .contributing(
        to: RowSettings.self,
        inContext: { [action] settings, context in
          if context.environment.isEnabled, context.environment.buttonsTakeRows {
            settings.tap = settings.tap ?? action
          }
        })
  }

  /// It holds the touch from the start, and succeeds if the finger is lifted near the button.
  private var press: AnyGesture<Void> {
    AnyGesture { touches in
      let reach = CGRect(origin: .zero, size: touches.element.frame.size).insetBy(dx: -70, dy: -70)
      guard reach.contains(touches.location(of: touches.last, in: .local)) else {
        return GestureOutcome(phase: .failed)
      }
      return touches.isDown
        ? GestureOutcome(phase: .active(())) : GestureOutcome(phase: .ended(()), callbacks: [action])
    }
  }
}

extension Button where Label == Text {
  /// Makes a button with a title.
  public init(_ titleKey: LocalizedStringKey, role: ButtonRole? = nil, action: @escaping @MainActor () -> Void) {
    self.init(role: role, action: action) { Text(titleKey) }
  }

  /// Makes a button with a title.
  @_disfavoredOverload public init(
    _ title: some StringProtocol, role: ButtonRole? = nil, action: @escaping @MainActor () -> Void
  ) {
    self.init(role: role, action: action) { Text(title) }
  }
}

extension Button where Label == FlipbookViewGraph.Label<Text, Image> {
  /// Makes a button with a symbol and a title.
  public init(
    _ titleKey: LocalizedStringKey, systemImage: String, role: ButtonRole? = nil,
    action: @escaping @MainActor () -> Void
  ) {
    self.init(role: role, action: action) { Label(titleKey, systemImage: systemImage) }
  }

  /// Makes a button with an image of an asset catalog and a title.
  public init(
    _ titleKey: LocalizedStringKey, image: ImageResource, role: ButtonRole? = nil,
    action: @escaping @MainActor () -> Void
  ) {
    self.init(role: role, action: action) { Label(titleKey, image: image) }
  }
}

/// A button's label and its state.
public struct ButtonStyleConfiguration {
  /// The label's type.
  public typealias Label = AnyView

  /// The label.
  public let label: Label
  /// Whether a finger is on the button.
  public let isPressed: Bool
  /// What the button is for.
  public let role: ButtonRole?
}

/// The look of buttons.
@preconcurrency @MainActor public protocol ButtonStyle {
  /// The type of the body.
  associatedtype Body: View
  /// A button's label and its state.
  typealias Configuration = ButtonStyleConfiguration

  /// The button.
  @ViewBuilder func makeBody(configuration: Configuration) -> Body
}

extension StyleBox where Configuration == ButtonStyleConfiguration {
  fileprivate init(_ style: some ButtonStyle) { self.init(style) { $0.makeBody(configuration: $1) } }
}

private struct ButtonStyleKey: EnvironmentKey {
  static var defaultValue: StyleBox<ButtonStyleConfiguration>? { nil }
}

extension EnvironmentValues {
  /// In a list, a tap anywhere on its row works a button that has been given no style.
  fileprivate var buttonsTakeRows: Bool { self[ButtonStyleKey.self] == nil }

  fileprivate var buttonStyle: StyleBox<ButtonStyleConfiguration> {
    get { self[ButtonStyleKey.self] ?? MainActor.assumeIsolated { StyleBox(BorderlessButtonStyle()) } }
    set { self[ButtonStyleKey.self] = newValue }
  }
}

extension View {
  /// Sets the look of buttons.
  public func buttonStyle(_ style: some ButtonStyle) -> some View { environment(\.buttonStyle, StyleBox(style)) }
}
