import FlipbookViews
import Foundation

/// Shows a line of text that the app can change. Nothing can be typed on a stage.
public struct TextField<Label: View>: View {
  private let text: Binding<String>
  private let placeholder: AnyView
  fileprivate var isSecure = false
  private var wraps = false
  @Environment(\.isTextFieldBordered) private var isBordered
  @Environment(\.multilineTextAlignment) private var alignment
  @Environment(\.lineLimit) private var lineLimit
  @Environment(\.focusRequest) private var focus

  /// Makes a field. While it is empty it shows the prompt, or else the label.
  public init(text: Binding<String>, prompt: Text? = nil, axis: Axis = .horizontal, @ViewBuilder label: () -> Label) {
    self.text = text
    placeholder = prompt.map { AnyView($0) } ?? AnyView(label())
    wraps = axis == .vertical
  }

  /// The text, or the placeholder.
  public var body: some View {
    let string = text.wrappedValue
    let alignments: [TextAlignment: Alignment] = [.center: .center, .trailing: .trailing]
    let border = RoundedRectangle(cornerRadius: 5)
    ZStack {
      if string.isEmpty {
        placeholder.foregroundStyle(Color(uiColor: .placeholderText)).transition(.identity)
      } else {
        Text(verbatim: isSecure ? String(repeating: "•", count: string.count) : string).transition(.identity)
      }
    }
    .contentTransition(.identity).lineLimit(wraps ? lineLimit : 1)
    .frame(maxWidth: .infinity, minHeight: isBordered ? 34 : 22, alignment: alignments[alignment] ?? .leading)
    .padding(.horizontal, isBordered ? 7 : 0)
    .background {
      if isBordered {
        border.fill(Color(uiColor: .systemBackground)).overlay { border.strokeBorder(Color.separator, lineWidth: 0.5) }
      }
    }
    .contentShape(Rectangle()).onTapGesture { focus?() }
  }
}

extension TextField where Label == Text {
  /// Makes a field with a title.
  public init(_ titleKey: LocalizedStringKey, text: Binding<String>, prompt: Text? = nil, axis: Axis = .horizontal) {
    self.init(text: text, prompt: prompt, axis: axis) { Text(titleKey) }
  }

  /// Makes a field with a title.
  @_disfavoredOverload public init(
    _ title: some StringProtocol, text: Binding<String>, prompt: Text? = nil, axis: Axis = .horizontal
  ) {
    self.init(text: text, prompt: prompt, axis: axis) { Text(title) }
  }
}

/// A text field that shows a dot for each character.
public struct SecureField<Label: View>: View {
  private var field: TextField<Label>

  /// Makes a field.
  public init(text: Binding<String>, prompt: Text? = nil, @ViewBuilder label: () -> Label) {
    field = TextField(text: text, prompt: prompt, label: label)
    field.isSecure = true
  }

  /// Makes a field with a title.
  public init(_ titleKey: LocalizedStringKey, text: Binding<String>, prompt: Text? = nil) where Label == Text {
    self.init(text: text, prompt: prompt) { Text(titleKey) }
  }

  /// Makes a field with a title.
  @_disfavoredOverload public init(_ title: some StringProtocol, text: Binding<String>, prompt: Text? = nil)
  where Label == Text {
    self.init(text: text, prompt: prompt) { Text(title) }
  }

  /// The field.
  public var body: some View { field }
}

/// The look of text fields.
public protocol TextFieldStyle {}

/// Only the text.
public struct PlainTextFieldStyle: TextFieldStyle {
  /// Makes the style.
  public init() {}
}

/// The text in a box.
public struct RoundedBorderTextFieldStyle: TextFieldStyle {
  /// Makes the style.
  public init() {}
}

extension TextFieldStyle where Self == PlainTextFieldStyle {
  /// Only the text.
  public static var plain: Self { Self() }
  /// Only the text.
  public static var automatic: Self { Self() }
}

extension TextFieldStyle where Self == RoundedBorderTextFieldStyle {
  /// The text in a box.
  public static var roundedBorder: Self { Self() }
}

private struct BorderedKey: EnvironmentKey {
  static let defaultValue = false
}

extension EnvironmentValues {
  fileprivate var isTextFieldBordered: Bool { self[BorderedKey.self] }
}

extension View {
  /// Sets the look of text fields.
  public func textFieldStyle(_ style: some TextFieldStyle) -> some View {
    changingEnvironment { $0[BorderedKey.self] = style is RoundedBorderTextFieldStyle }
  }
}
