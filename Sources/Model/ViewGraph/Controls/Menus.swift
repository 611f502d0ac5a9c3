import Foundation

/// A button whose menu does not open on a stage.
public struct Menu<Label: View, Content: View>: View {
  private let label: Label
  private var primaryAction: (() -> Void)?

  /// Makes a menu.
  public init(@ViewBuilder content: () -> Content, @ViewBuilder label: () -> Label) { self.label = label() }

  /// Makes a menu whose button runs an action when it is tapped.
  public init(@ViewBuilder content: () -> Content, @ViewBuilder label: () -> Label, primaryAction: @escaping () -> Void)
  {
    self.label = label()
    self.primaryAction = primaryAction
  }

  /// Makes a menu with a title.
  public init(_ titleKey: LocalizedStringKey, @ViewBuilder content: () -> Content) where Label == Text {
    label = Text(titleKey)
  }

  /// Makes a menu with a title.
  @_disfavoredOverload public init(_ title: some StringProtocol, @ViewBuilder content: () -> Content)
  where Label == Text { label = Text(title) }

  /// Makes a menu with a symbol and a title.
  public init(_ titleKey: LocalizedStringKey, systemImage: String, @ViewBuilder content: () -> Content)
  where Label == FlipbookViewGraph.Label<Text, Image> {
    label = Label(titleKey, systemImage: systemImage)
  }

  /// The button.
  public var body: some View {
    Warning(ClosedMenu.problem) { warn in
      Button {
        (primaryAction ?? warn)()
      } label: {
        label
      }
    }
  }
}

/// Warns when the view is tapped.
struct ClosedMenu: ViewModifier {
  static let problem = "a menu is tapped, and menus do not open on a stage"

  func body(content: Content) -> some View { Warning(Self.problem) { content.onTapGesture(perform: $0) } }
}

/// Gives its content an action that warns.
private struct Warning<Content: View>: View, PrimitiveView {
  typealias Body = Never
  let problem: String
  let content: (@escaping () -> Void) -> Content

  init(_ problem: String, content: @escaping (@escaping () -> Void) -> Content) {
    self.problem = problem
    self.content = content
  }

  func update(_ node: ViewNode) { node.show(content { [weak node] in node?.context.warn(problem) }) }
}

/// A button that gives an address to the environment's `openURL`.
public struct Link<Label: View>: View {
  private let destination: URL
  private let label: Label
  @Environment(\.openURL) private var openURL

  /// Makes a link.
  public init(destination: URL, @ViewBuilder label: () -> Label) {
    self.destination = destination
    self.label = label()
  }

  /// Makes a link with a title.
  public init(_ titleKey: LocalizedStringKey, destination: URL) where Label == Text {
    self.init(destination: destination) { Text(titleKey) }
  }

  /// Makes a link with a title.
  @_disfavoredOverload public init(_ title: some StringProtocol, destination: URL) where Label == Text {
    self.init(destination: destination) { Text(title) }
  }

  /// The button.
  public var body: some View {
    Button {
      openURL(destination)
    } label: {
      label
    }
  }
}

/// Opens an address. The system's action does nothing on a stage.
public struct OpenURLAction {
  /// What has become of an address.
  public enum Result: Sendable { case handled, discarded, systemAction }

  private let handler: (URL) -> Result

  /// Makes an action of your own.
  public init(handler: @escaping (URL) -> Result) { self.handler = handler }

  /// Runs the action.
  public func callAsFunction(_ url: URL) { _ = handler(url) }
}

private struct OpenURLKey: EnvironmentKey {
  static var defaultValue: OpenURLAction { OpenURLAction { _ in .discarded } }
}

extension EnvironmentValues {
  /// Opens an address.
  public var openURL: OpenURLAction {
    get { self[OpenURLKey.self] }
    set { self[OpenURLKey.self] = newValue }
  }
}
