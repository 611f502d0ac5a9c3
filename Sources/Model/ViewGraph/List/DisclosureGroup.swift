/// A label that shows and hides some views. In a list, they are rows.
public struct DisclosureGroup<Label: View, Content: View>: View {
  private let binding: Binding<Bool>?
  private let content: () -> Content
  private let label: Label
  @State private var ownState = false

  /// Makes a group, which keeps its own state unless it is given a binding.
  public init(
    isExpanded: Binding<Bool>? = nil, @ViewBuilder content: @escaping () -> Content, @ViewBuilder label: () -> Label
  ) {
    binding = isExpanded
    self.content = content
    self.label = label()
  }

  /// Makes a group with a title.
  public init(
    _ titleKey: LocalizedStringKey, isExpanded: Binding<Bool>? = nil, @ViewBuilder content: @escaping () -> Content
  ) where Label == Text {
    self.init(isExpanded: isExpanded, content: content) { Text(titleKey) }
  }

  /// Makes a group with a title.
  @_disfavoredOverload public init(
    _ title: some StringProtocol, isExpanded: Binding<Bool>? = nil, @ViewBuilder content: @escaping () -> Content
  ) where Label == Text {
    self.init(isExpanded: isExpanded, content: content) { Text(title) }
  }

  /// The label with a chevron, and then the views.
  public var body: some View {
    let isExpanded = binding ?? $ownState
    Button {
      withAnimation { isExpanded.wrappedValue.toggle() }
    } label: {
      HStack {
        label.foregroundStyle(Color.primary)
        Spacer()
        Image(systemName: "chevron.right").font(.footnote.weight(.semibold)).rotationEffect(
          .degrees(isExpanded.wrappedValue ? 90 : 0))
      }
    }
    if isExpanded.wrappedValue { content() }
  }
}
