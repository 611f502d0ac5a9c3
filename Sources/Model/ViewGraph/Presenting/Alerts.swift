import FlipbookNavigation
import FlipbookSupport
import FlipbookViews

/// Keeps an alert or a sheet of actions up for as long as a binding is true.
private struct AlertPresentation: NodeModifier {
  @MainActor private final class Presented: ViewNode.Resource {
    var alert: UIAlertController?

    func end() { alert.take()?.presentingViewController?.dismiss(animated: true) }
  }

  let style: UIAlertController.Style
  let isPresented: Binding<Bool>
  let content: () -> (title: Text?, message: any View, actions: any View)?

  func update(_ node: ViewNode, content: some View) {
    node.show(content)
    let presented = node.keep(Presented.init)
    let isWanted = node.tracking { isPresented.wrappedValue }
    guard isWanted != (presented.alert != nil), !isWanted || node.environment.isOnScreen else { return }
    node.graph.afterUpdate {
      guard isPresented.wrappedValue, !node.isRetired else { return presented.end() }
      guard presented.alert == nil, let alert = makeAlert(in: node.context, for: presented) else { return }
      presented.alert = alert
      alert.overrideUserInterfaceStyle = node.environment.colorScheme == .dark ? .dark : .light
      node.present(alert, isAnimated: true)
    }
  }

  private func makeAlert(in context: ViewContext, for presented: Presented) -> UIAlertController? {
    guard let content = content() else { return nil }
    let alert = UIAlertController(
      title: content.title?.string(in: context.environment), message: Caption(of: content.message, in: context).title,
      preferredStyle: style)
    @discardableResult func add(_ title: String?, role: ButtonRole?, action: @escaping @MainActor () -> Void = {})
      -> UIAlertAction
    {
      let styles: [(ButtonRole?, UIAlertAction.Style)] = [(.cancel, .cancel), (.destructive, .destructive)]
      let button = UIAlertAction(title: title, style: styles.first { $0.0 == role }?.1 ?? .default) {
        [weak presented] _ in
        presented?.alert = nil
        // The action may still read the value that the alert is about.
        action()
        isPresented.wrappedValue = false
      }
      alert.addAction(button)
      return button
    }
    let commands = Command.all(in: content.actions, of: "an alert", context: context)
    for command in commands {
      add(command.caption.title, role: command.role, action: command.action).isEnabled = command.isEnabled
    }
    // As on iOS, there is always a harmless way out.
    if style == .alert, commands.isEmpty {
      add("OK", role: .cancel)
    } else if !commands.contains(where: { $0.role == .cancel }),
      style == .actionSheet || commands.contains(where: { $0.role == .destructive })
    {
      add("Cancel", role: .cancel)
    }
    return alert
  }
}

/// An alert, in the older spelling.
@preconcurrency @MainActor public struct Alert {
  /// One of its buttons.
  @preconcurrency @MainActor public struct Button {
    fileprivate let view: FlipbookViewGraph.Button<Text>

    private init(_ label: Text, role: ButtonRole?, action: (() -> Void)?) {
      view = .init(role: role, action: { action?() }, label: { label })
    }

    /// An ordinary button.
    public static func `default`(_ label: Text, action: (() -> Void)? = {}) -> Self {
      Self(label, role: nil, action: action)
    }
    /// A red one.
    public static func destructive(_ label: Text, action: (() -> Void)? = {}) -> Self {
      Self(label, role: .destructive, action: action)
    }
    /// One that calls it off.
    public static func cancel(_ label: Text, action: (() -> Void)? = {}) -> Self {
      Self(label, role: .cancel, action: action)
    }
    /// One that says "Cancel".
    public static func cancel(_ action: (() -> Void)? = {}) -> Self { cancel(Text(verbatim: "Cancel"), action: action) }
  }

  fileprivate let content: (title: Text?, message: any View, actions: any View)

  /// Makes an alert with one button.
  public init(title: Text, message: Text? = nil, dismissButton: Button? = nil) {
    content = (title, message, dismissButton?.view)
  }

  /// Makes an alert with two buttons.
  public init(title: Text, message: Text? = nil, primaryButton: Button, secondaryButton: Button) {
    content = (title, message, TupleView((primaryButton.view, secondaryButton.view)))
  }
}

extension View {
  /// Shows an alert while a binding is true.
  public func alert(
    _ title: Text, isPresented: Binding<Bool>, @ViewBuilder actions: () -> some View,
    @ViewBuilder message: () -> some View = { EmptyView() }
  ) -> some View {
    let (actions, message) = (actions(), message())
    return applying(AlertPresentation(style: .alert, isPresented: isPresented) { (title, message, actions) })
  }

  /// Shows an alert while a binding is true.
  public func alert(
    _ titleKey: LocalizedStringKey, isPresented: Binding<Bool>, @ViewBuilder actions: () -> some View,
    @ViewBuilder message: () -> some View = { EmptyView() }
  ) -> some View {
    alert(Text(titleKey), isPresented: isPresented, actions: actions, message: message)
  }

  /// Shows an alert while a binding is true.
  @_disfavoredOverload public func alert(
    _ title: some StringProtocol, isPresented: Binding<Bool>, @ViewBuilder actions: () -> some View,
    @ViewBuilder message: () -> some View = { EmptyView() }
  ) -> some View {
    alert(Text(title), isPresented: isPresented, actions: actions, message: message)
  }

  /// Shows an alert about a value while a binding is true.
  public func alert<Value>(
    _ titleKey: LocalizedStringKey, isPresented: Binding<Bool>, presenting data: Value?,
    @ViewBuilder actions: (Value) -> some View,
    @ViewBuilder message: (Value) -> some View
  ) -> some View {
    alert(titleKey, isPresented: isPresented, actions: { data.map(actions) }, message: { data.map(message) })
  }

  /// Shows an alert about a value while a binding is true.
  public func alert<Value>(
    _ titleKey: LocalizedStringKey, isPresented: Binding<Bool>, presenting data: Value?,
    @ViewBuilder actions: (Value) -> some View
  ) -> some View {
    alert(titleKey, isPresented: isPresented, presenting: data, actions: actions) { _ in }
  }

  /// Shows an alert while a binding is true, in the older spelling.
  public func alert(isPresented: Binding<Bool>, content: @escaping () -> Alert) -> some View {
    applying(AlertPresentation(style: .alert, isPresented: isPresented) { content().content })
  }

  /// Shows an alert while a binding has a value, in the older spelling.
  public func alert<Item: Identifiable>(item: Binding<Item?>, content: @escaping (Item) -> Alert) -> some View {
    applying(AlertPresentation(style: .alert, isPresented: item.hasValue()) { item.wrappedValue.map(content)?.content })
  }

  /// Shows a sheet of actions while a binding is true.
  public func confirmationDialog(
    _ title: Text, isPresented: Binding<Bool>, titleVisibility: Visibility = .automatic,
    @ViewBuilder actions: () -> some View,
    @ViewBuilder message: () -> some View = { EmptyView() }
  ) -> some View {
    let (actions, message) = (actions(), message())
    let shown = titleVisibility == .visible ? title : nil
    return applying(AlertPresentation(style: .actionSheet, isPresented: isPresented) { (shown, message, actions) })
  }

  /// Shows a sheet of actions while a binding is true.
  public func confirmationDialog(
    _ titleKey: LocalizedStringKey, isPresented: Binding<Bool>, titleVisibility: Visibility = .automatic,
    @ViewBuilder actions: () -> some View,
    @ViewBuilder message: () -> some View = { EmptyView() }
  ) -> some View {
    confirmationDialog(
      Text(titleKey), isPresented: isPresented, titleVisibility: titleVisibility, actions: actions, message: message)
  }

  /// Shows a sheet of actions while a binding is true.
  @_disfavoredOverload public func confirmationDialog(
    _ title: some StringProtocol, isPresented: Binding<Bool>, titleVisibility: Visibility = .automatic,
    @ViewBuilder actions: () -> some View,
    @ViewBuilder message: () -> some View = { EmptyView() }
  ) -> some View {
    confirmationDialog(
      Text(title), isPresented: isPresented, titleVisibility: titleVisibility, actions: actions, message: message)
  }
}
