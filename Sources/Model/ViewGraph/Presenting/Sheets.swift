import FlipbookSupport
import FlipbookViews
import Foundation

/// A height at which a sheet rests.
public struct PresentationDetent: Hashable, Sendable {
  private enum Kind: Hashable {
    case medium, large
    case fraction(CGFloat)
    case height(CGFloat)
  }

  private let kind: Kind

  /// Half of the screen, and nearly all of it.
  public static let medium = Self(kind: .medium), large = Self(kind: .large)

  /// A share of the large height.
  public static func fraction(_ fraction: CGFloat) -> Self { Self(kind: .fraction(fraction)) }

  /// A height above the bottom of the safe area.
  public static func height(_ height: CGFloat) -> Self { Self(kind: .height(height)) }

  @MainActor fileprivate var detent: UISheetPresentationController.Detent {
    switch kind {
    case .medium: .medium()
    case .large: .large()
    case .fraction(let share): .custom(identifier: .init("\(kind)")) { $0.maximumDetentValue * share }
    case .height(let height): .custom(identifier: .init("\(kind)")) { _ in height }
    }
  }

  fileprivate func roughHeight(in whole: CGFloat) -> CGFloat {
    switch kind {
    case .medium: whole / 2
    case .large: whole
    case .fraction(let share): whole * share
    case .height(let height): height
    }
  }
}

/// What the views in a sheet say of it.
private struct SheetSettings: CollectedSettings {
  var detents: Set<PresentationDetent> = [.large]
  var selection: (value: PresentationDetent, binding: Binding<PresentationDetent>)?
  var dragIndicator = Visibility.automatic
  var cornerRadius: CGFloat?
  var isDismissDisabled = false
  var background: AnyView?
}

/// A sheet or a cover.
final class SheetController: UIHostingController<EmptyView>, UISheetPresentationControllerDelegate {
  private let collector = Collector<SheetSettings>()
  private let background = StateStorage<AnyView?>(nil, owner: nil)
  private var shownDetents: [PresentationDetent] = []
  /// Asks the binding to close it.
  var onDismissRequest: () -> Void = {}
  /// Runs when a drag or a tap beside it has closed it.
  var onDismissByUser: () -> Void = {}

  init(coversScreen: Bool) {
    super.init(rootView: EmptyView())
    // As on iOS, the view below does not disappear.
    modalPresentationStyle = coversScreen ? .overFullScreen : .pageSheet
    presentationController?.delegate = self
    collector.onChange = { [weak self] in self?.takeSettings() }
  }

  required init?(coder: NSCoder) { nil }

  func show(_ view: some View, from context: ViewContext) {
    overrideUserInterfaceStyle = context.environment.colorScheme == .dark ? .dark : .light
    let content = VStack { view }.frame(maxWidth: .infinity, maxHeight: .infinity).background {
      SheetBackground(state: background)
    }
    host.show(content, from: context) { [collector] environment in
      environment[CollectorKey<SheetSettings>.self] = collector
      environment[CollectorKey<PageSettings>.self] = nil
      environment[ScrollSettings.self] = ScrollSettings()
      environment.page = PageReference()
      environment.pageStyle = nil
      environment.labelStyle = StyleBox(StandardLabelStyle())
    }
    guard !host.graph.root.isPlaced else { return }
    host.evaluate()
    takeSettings()
  }

  private struct SheetBackground: View {
    let state: StateStorage<AnyView?>

    var body: some View { state.value.ignoresSafeArea() }
  }

  private func takeSettings() {
    guard !host.graph.isFrozen else { return }
    let settings = collector.settings
    isModalInPresentation = settings.isDismissDisabled
    background.value = settings.background
    host.backgroundColor = settings.background == nil ? .systemBackground : nil
    guard let sheet = sheetPresentationController else { return }
    let whole = host.graph.outermost.host.bounds.height
    let detents = (settings.detents.isEmpty ? [.large] : settings.detents).sorted {
      $0.roughHeight(in: whole) < $1.roughHeight(in: whole)
    }
    let selected = settings.selection?.value.detent.identifier ?? sheet.selectedDetentIdentifier
    sheet.preferredCornerRadius = settings.cornerRadius
    sheet.prefersGrabberVisible =
      settings.dragIndicator == .automatic ? detents.count > 1 : settings.dragIndicator == .visible
    guard detents != shownDetents || selected != sheet.selectedDetentIdentifier else { return }
    shownDetents = detents
    let change = {
      sheet.detents = detents.map(\.detent)
      sheet.selectedDetentIdentifier = selected
    }
    if presentingViewController == nil { change() } else { sheet.animateChanges(change) }
  }

  func sheetPresentationControllerDidChangeSelectedDetentIdentifier(_ sheet: UISheetPresentationController) {
    guard let detent = shownDetents.first(where: { $0.detent.identifier == sheet.selectedDetentIdentifier }) else {
      return
    }
    collector.settings.selection?.binding.wrappedValue = detent
  }

  func presentationControllerDidDismiss(_ presentationController: UIPresentationController) { onDismissByUser() }
}

/// Keeps a sheet up for as long as there is something to show.
private struct SheetPresentation: NodeModifier {
  @MainActor private final class Presented: ViewNode.Resource {
    var sheet: (controller: SheetController, id: AnyHashable)?
    var onDismiss: (() -> Void)?

    func dismiss(isAnimated: Bool) {
      guard let controller = sheet.take()?.controller else { return }
      controller.host.graph.isDismissed = true
      let finish = { [onDismiss] in
        controller.host.close()
        onDismiss?()
      }
      guard let presenter = controller.presentingViewController else { return finish() }
      presenter.dismiss(animated: isAnimated, completion: finish)
    }

    func end() { dismiss(isAnimated: true) }
  }

  let coversScreen: Bool
  let isPresented: Binding<Bool>
  let onDismiss: (() -> Void)?
  /// When the id changes, the sheet is replaced.
  let wanted: () -> (id: AnyHashable, view: AnyView)?

  func update(_ node: ViewNode, content: some View) {
    node.show(content)
    let presented = node.keep(Presented.init)
    presented.onDismiss = onDismiss
    let wanted = node.tracking(wanted)
    if let sheet = presented.sheet, let wanted, sheet.id == wanted.id {
      return sheet.controller.show(wanted.view, from: node.context)
    }
    guard presented.sheet != nil || wanted != nil && node.environment.isOnScreen else { return }
    presented.sheet?.controller.host.graph.isDismissed = true
    let isAnimated = !node.context.transaction.disablesAnimations || !node.graph.root.isPlaced
    node.graph.afterUpdate {
      let latest = node.isRetired ? nil : self.wanted()
      guard latest?.id != presented.sheet?.id else {
        presented.sheet?.controller.host.graph.isDismissed = false
        return
      }
      presented.dismiss(isAnimated: isAnimated)
      if let latest { present(latest, for: node, into: presented, isAnimated: isAnimated) }
    }
  }

  private func present(
    _ wanted: (id: AnyHashable, view: AnyView), for node: ViewNode, into presented: Presented, isAnimated: Bool
  ) {
    let controller = SheetController(coversScreen: coversScreen)
    presented.sheet = (controller, wanted.id)
    controller.onDismissRequest = { isPresented.wrappedValue = false }
    controller.onDismissByUser = { [weak presented, weak controller] in
      controller?.host.close()
      presented?.sheet = nil
      isPresented.wrappedValue = false
      presented?.onDismiss?()
    }
    controller.show(wanted.view, from: node.context)
    node.present(controller, isAnimated: isAnimated)
  }
}

extension ViewNode {
  func present(_ controller: UIViewController, isAnimated: Bool) {
    guard let presenter = graph.host.nearestController else {
      return context.warn("nothing is presented, since the view is in no view controller")
    }
    presenter.present(controller, animated: isAnimated)
  }
}

extension View {
  private func presenting(
    coversScreen: Bool, _ isPresented: Binding<Bool>, _ onDismiss: (() -> Void)?, _ content: @escaping () -> some View
  ) -> some View {
    applying(
      SheetPresentation(coversScreen: coversScreen, isPresented: isPresented, onDismiss: onDismiss) {
        isPresented.wrappedValue ? (true, AnyView(Deferred(build: content))) : nil
      })
  }

  private func presenting<Item: Identifiable>(
    coversScreen: Bool, item: Binding<Item?>, _ onDismiss: (() -> Void)?, _ content: @escaping (Item) -> some View
  ) -> some View {
    applying(
      SheetPresentation(coversScreen: coversScreen, isPresented: item.hasValue(), onDismiss: onDismiss) {
        item.wrappedValue.map { item in (item.id, AnyView(Deferred { content(item) })) }
      })
  }

  /// Shows a sheet while a binding is true.
  public func sheet(
    isPresented: Binding<Bool>, onDismiss: (() -> Void)? = nil, @ViewBuilder content: @escaping () -> some View
  ) -> some View {
    presenting(coversScreen: false, isPresented, onDismiss, content)
  }

  /// Shows a sheet while a binding has a value.
  public func sheet<Item: Identifiable>(
    item: Binding<Item?>, onDismiss: (() -> Void)? = nil, @ViewBuilder content: @escaping (Item) -> some View
  ) -> some View {
    presenting(coversScreen: false, item: item, onDismiss, content)
  }

  /// Shows a sheet while a binding is true, as a phone does for a popover.
  public func popover(
    isPresented: Binding<Bool>, arrowEdge: Edge? = nil, @ViewBuilder content: @escaping () -> some View
  ) -> some View {
    sheet(isPresented: isPresented, content: content)
  }

  /// Covers the screen while a binding is true.
  public func fullScreenCover(
    isPresented: Binding<Bool>, onDismiss: (() -> Void)? = nil, @ViewBuilder content: @escaping () -> some View
  ) -> some View {
    presenting(coversScreen: true, isPresented, onDismiss, content)
  }

  /// Covers the screen while a binding has a value.
  public func fullScreenCover<Item: Identifiable>(
    item: Binding<Item?>, onDismiss: (() -> Void)? = nil, @ViewBuilder content: @escaping (Item) -> some View
  ) -> some View {
    presenting(coversScreen: true, item: item, onDismiss, content)
  }

  /// Sets the heights at which the view's sheet rests. It starts at the lowest.
  public func presentationDetents(_ detents: Set<PresentationDetent>) -> some View {
    contributing(to: SheetSettings.self) { $0.detents = detents }
  }

  /// Sets the heights at which the view's sheet rests, and binds the one that it is at.
  public func presentationDetents(_ detents: Set<PresentationDetent>, selection: Binding<PresentationDetent>)
    -> some View
  {
    let value = selection.wrappedValue
    return presentationDetents(detents).contributing(to: SheetSettings.self) { $0.selection = (value, selection) }
  }

  /// Shows or hides the grabber of the view's sheet.
  public func presentationDragIndicator(_ visibility: Visibility) -> some View {
    contributing(to: SheetSettings.self) { $0.dragIndicator = visibility }
  }

  /// Sets the radius of the corners of the view's sheet.
  public func presentationCornerRadius(_ cornerRadius: CGFloat?) -> some View {
    contributing(to: SheetSettings.self) { $0.cornerRadius = cornerRadius }
  }

  /// Sets what is behind the content of the view's sheet.
  public func presentationBackground(_ style: some ShapeStyle) -> some View {
    contributing(to: SheetSettings.self) { $0.background = AnyView(Rectangle().fill(style)) }
  }

  /// Keeps a drag from closing the view's sheet.
  public func interactiveDismissDisabled(_ isDisabled: Bool = true) -> some View {
    contributing(to: SheetSettings.self) { $0.isDismissDisabled = isDisabled }
  }
}
