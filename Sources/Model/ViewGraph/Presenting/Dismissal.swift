import FlipbookNavigation
import FlipbookViews

/// Pops the page that a view is in, or closes its sheet.
public struct DismissAction: Equatable, Sendable {
  weak var view: UIView?

  /// Pops the page, or closes the sheet. Elsewhere it does nothing.
  @MainActor public func callAsFunction() {
    guard let target else { return }
    if let page = target as? PageController { return page.stack?.pop(page, isAnimated: true) ?? () }
    if let stack = target.parent as? UINavigationController {
      return stack.setViewControllers(Array(stack.viewControllers.prefix { $0 !== target }), animated: true)
    }
    if let sheet = target as? SheetController { sheet.onDismissRequest() } else { target.dismiss(animated: true) }
  }

  /// The innermost controller round the view that has been pushed or presented.
  @MainActor fileprivate var target: UIViewController? {
    guard let nearest = view?.nearestController else { return nil }
    return sequence(first: nearest, next: \.parent).first { controller in
      if let stack = controller.parent as? UINavigationController { return stack.viewControllers.first !== controller }
      return controller.parent == nil && controller.presentingViewController != nil
    }
  }

  /// Whether both are for one hosting view.
  public static func == (a: Self, b: Self) -> Bool { a.view === b.view }
}

/// The older way to pop a page or to close a sheet.
public struct PresentationMode: Sendable {
  fileprivate let action: DismissAction

  /// Whether the view is in a page that has been pushed, or in a sheet.
  public var isPresented: Bool { MainActor.assumeIsolated { action.target != nil } }

  /// Pops the page, or closes the sheet.
  public mutating func dismiss() { MainActor.assumeIsolated { [action] in action() } }
}

extension EnvironmentValues {
  /// Pops the view's page, or closes its sheet.
  public var dismiss: DismissAction { surroundings.dismiss }

  /// Pops the view's page, or closes its sheet.
  public var presentationMode: Binding<PresentationMode> {
    let mode = PresentationMode(action: dismiss)
    return Binding(identity: [mode.action.view.map(ObjectIdentifier.init)], get: { mode }, set: { _, _ in })
  }

  /// Whether the view is in a page that has been pushed, or in a sheet.
  public var isPresented: Bool { presentationMode.wrappedValue.isPresented }
}
