/// A button that pushes a page on its navigation stack.
public struct NavigationLink<Label: View, Destination: View>: View {
  private let label: Label
  private var destination: AnyView?
  private var value: AnyHashable?
  private var isActive: Binding<Bool>?
  @State private var isPushed = false
  @Environment(\.page) private var page
  @Environment(\.isInListRow) private var isInListRow
  @Environment(\.isEnabled) private var isEnabled

  /// Makes a link to a view.
  public init(@ViewBuilder destination: () -> Destination, @ViewBuilder label: () -> Label) {
    self.init(destination: destination(), label: label)
  }

  /// Makes a link to a view.
  public init(destination: Destination, @ViewBuilder label: () -> Label) {
    self.destination = AnyView(destination)
    self.label = label()
  }

  /// Makes a link whose view is pushed while a binding is true.
  public init(destination: Destination, isActive: Binding<Bool>, @ViewBuilder label: () -> Label) {
    self.init(destination: destination, label: label)
    self.isActive = isActive
  }

  /// Makes a link whose view is pushed while a binding is true.
  public init(isActive: Binding<Bool>, @ViewBuilder destination: () -> Destination, @ViewBuilder label: () -> Label) {
    self.init(destination: destination(), isActive: isActive, label: label)
  }

  /// Makes a link whose view is pushed while a binding has its tag.
  public init<Tag: Hashable>(
    destination: Destination, tag: Tag, selection: Binding<Tag?>, @ViewBuilder label: () -> Label
  ) {
    let isActive = Binding(
      get: { selection.wrappedValue == tag },
      set: { if $0 || selection.wrappedValue == tag { selection.wrappedValue = $0 ? tag : nil } })
    self.init(destination: destination, isActive: isActive, label: label)
  }

  /// A button, or in a list the label, whose whole row takes the tap.
  public var body: some View {
    let isLive = page.controller != nil && (destination != nil || value != nil)
    Group {
      if isInListRow {
        HStack { label }.contributing(to: RowSettings.self) { settings in
          settings.isLink = true
          if isLive, isEnabled { settings.tap = push }
        }
      } else {
        Button(action: push) { label }.disabled(!isLive)
      }
    }
    .applying(Push(isActive: isActive ?? $isPushed) { destination })
  }

  private func push() {
    if let value { page.controller?.stack?.push(value) } else { (isActive ?? $isPushed).wrappedValue = true }
  }
}

extension NavigationLink where Destination == Never {
  /// Makes a link that adds a value to the path.
  public init(value: (some Hashable)?, @ViewBuilder label: () -> Label) {
    self.value = value.map { AnyHashable($0) }
    self.label = label()
  }

  /// Makes a link with a title that adds a value to the path.
  public init(_ titleKey: LocalizedStringKey, value: (some Hashable)?) where Label == Text {
    self.init(value: value) { Text(titleKey) }
  }

  /// Makes a link with a title that adds a value to the path.
  @_disfavoredOverload public init(_ title: some StringProtocol, value: (some Hashable)?) where Label == Text {
    self.init(value: value) { Text(title) }
  }
}

extension NavigationLink where Label == Text {
  /// Makes a link with a title.
  public init(_ titleKey: LocalizedStringKey, @ViewBuilder destination: () -> Destination) {
    self.init(destination: destination) { Text(titleKey) }
  }

  /// Makes a link with a title.
  @_disfavoredOverload public init(_ title: some StringProtocol, @ViewBuilder destination: () -> Destination) {
    self.init(destination: destination) { Text(title) }
  }

  /// Makes a link with a title.
  public init(_ titleKey: LocalizedStringKey, destination: Destination) {
    self.init(destination: destination) { Text(titleKey) }
  }

  /// Makes a link with a title.
  @_disfavoredOverload public init(_ title: some StringProtocol, destination: Destination) {
    self.init(destination: destination) { Text(title) }
  }
}

/// Keeps a page on the stack for as long as a binding is true.
private struct Push: NodeModifier {
  private final class Pushed {
    weak var page: PageController?
  }

  let isActive: Binding<Bool>
  let destination: () -> AnyView?

  func update(_ node: ViewNode, content: some View) {
    node.show(content)
    let pushed = node.keep(Pushed.init)
    let view = node.tracking { isActive.wrappedValue ? destination() : nil }
    guard let base = node.environment.page.controller, view != nil || pushed.page != nil else { return }
    let isAnimated = node.graph.root.isPlaced && !node.context.transaction.disablesAnimations
    node.graph.afterUpdate {
      guard let stack = base.stack else { return }
      guard let view, isActive.wrappedValue else {
        return pushed.page.map { stack.pop($0, isAnimated: isAnimated) } ?? ()
      }
      if let page = pushed.page { return page.show(view) }
      let page = PageController(in: stack)
      pushed.page = page
      page.onRemoval = {
        pushed.page = nil
        if isActive.wrappedValue { isActive.wrappedValue = false }
      }
      page.show(view)
      stack.push(page, on: base, isAnimated: isAnimated)
    }
  }
}

extension View {
  /// Says which view a navigation stack shows for the values of a type in its path.
  public func navigationDestination<Value: Hashable>(
    for data: Value.Type, @ViewBuilder destination: @escaping (Value) -> some View
  ) -> some View {
    contributing(to: PageSettings.self) { settings in
      settings.destinations.append { ($0.base as? Value).map { value in AnyView(Deferred { destination(value) }) } }
    }
  }

  /// Pushes a view while a binding is true.
  public func navigationDestination(isPresented: Binding<Bool>, @ViewBuilder destination: () -> some View) -> some View
  {
    let view = AnyView(destination())
    return applying(Push(isActive: isPresented) { view })
  }

  /// Pushes a view while a binding has a value.
  public func navigationDestination<Item: Hashable>(
    item: Binding<Item?>, @ViewBuilder destination: @escaping (Item) -> some View
  ) -> some View {
    applying(Push(isActive: item.hasValue()) { item.wrappedValue.map { AnyView(destination($0)) } })
  }
}

/// Runs a closure of the user's in the tree that shows its view, which so hears of changes to what it reads.
struct Deferred<Content: View>: View, PrimitiveView {
  typealias Body = Never
  let build: () -> Content

  func update(_ node: ViewNode) {
    // What has dismissed the page may have taken away what the closure reads.
    if !node.graph.isDismissed || node.children.isEmpty { node.show(building: build) }
  }
}

extension Binding {
  /// Setting it to false sets the value to `nil`.
  func hasValue<Wrapped>() -> Binding<Bool> where Value == Wrapped? {
    Binding<Bool>(get: { wrappedValue != nil }, set: { if !$0 { wrappedValue = nil } })
  }
}
