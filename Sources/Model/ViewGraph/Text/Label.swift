import FlipbookFiles

/// An icon beside a title.
public struct Label<Title: View, Icon: View>: View {
  let title: Title
  let icon: Icon
  @Environment(\.labelStyle) private var style

  /// Makes a label of two views.
  public init(@ViewBuilder title: () -> Title, @ViewBuilder icon: () -> Icon) {
    self.title = title()
    self.icon = icon()
  }

  /// The label in the environment's style.
  public var body: some View { AnyView(style(LabelStyleConfiguration(title: AnyView(title), icon: AnyView(icon)))) }
}

extension Label where Title == Text, Icon == Image {
  /// Makes a label with a symbol.
  public init(_ titleKey: LocalizedStringKey, systemImage name: String) {
    self.init(title: { Text(titleKey) }, icon: { Image(systemName: name) })
  }

  /// Makes a label with a symbol.
  @_disfavoredOverload public init(_ title: some StringProtocol, systemImage name: String) {
    self.init(title: { Text(title) }, icon: { Image(systemName: name) })
  }

  /// Makes a label with an image of an asset catalog.
  public init(_ titleKey: LocalizedStringKey, image resource: ImageResource) {
    self.init(title: { Text(titleKey) }, icon: { Image(resource) })
  }

  /// Makes a label with an image among the resources.
  public init(_ titleKey: LocalizedStringKey, image name: String) {
    self.init(title: { Text(titleKey) }, icon: { Image(name) })
  }
}

/// The parts of a label.
public struct LabelStyleConfiguration {
  /// The title and the icon.
  public let title: AnyView, icon: AnyView
}

/// The way in which a label's parts are put together.
@preconcurrency @MainActor public protocol LabelStyle {
  /// The type of the body.
  associatedtype Body: View
  /// The label's parts.
  typealias Configuration = LabelStyleConfiguration

  /// The label.
  @ViewBuilder func makeBody(configuration: Configuration) -> Body
}

/// One of the system's styles of label.
public struct StandardLabelStyle: LabelStyle {
  var showsIcon = true
  var showsTitle = true

  /// The parts in a row.
  public func makeBody(configuration: Configuration) -> some View {
    HStack {
      if showsIcon { configuration.icon }
      if showsTitle { configuration.title }
    }
  }
}

extension LabelStyle where Self == StandardLabelStyle {
  /// Both parts.
  public static var automatic: Self { Self() }
  /// Both parts.
  public static var titleAndIcon: Self { Self() }
  /// Only the icon.
  public static var iconOnly: Self { Self(showsTitle: false) }
  /// Only the title.
  public static var titleOnly: Self { Self(showsIcon: false) }
}

private struct LabelStyleKey: EnvironmentKey {
  static var defaultValue: StyleBox<LabelStyleConfiguration> {
    MainActor.assumeIsolated { StyleBox(StandardLabelStyle()) }
  }
}

extension EnvironmentValues {
  var labelStyle: StyleBox<LabelStyleConfiguration> {
    get { self[LabelStyleKey.self] }
    set { self[LabelStyleKey.self] = newValue }
  }
}

extension StyleBox where Configuration == LabelStyleConfiguration {
  init(_ style: some LabelStyle) { self.init(style) { $0.makeBody(configuration: $1) } }
}

extension View {
  /// Sets the style of labels.
  public func labelStyle(_ style: some LabelStyle) -> some View { environment(\.labelStyle, StyleBox(style)) }
}
