import FlipbookViews
import Foundation

/// Shows a UIKit view controller among SwiftUI's views.
@preconcurrency @MainActor public protocol UIViewControllerRepresentable: View {
  /// The controller's type.
  associatedtype UIViewControllerType: UIViewController
  /// The type of an object that stays for as long as the controller does.
  associatedtype Coordinator = Void
  /// What the methods are given.
  typealias Context = UIViewControllerRepresentableContext<Self>

  /// Makes the controller, once.
  func makeUIViewController(context: Context) -> UIViewControllerType

  /// Brings the controller up to date.
  func updateUIViewController(_ uiViewController: UIViewControllerType, context: Context)

  /// Makes the coordinator, once, before the controller.
  func makeCoordinator() -> Coordinator

  /// The size, or `nil` for all that is proposed.
  func sizeThatFits(_ proposal: ProposedViewSize, uiViewController: UIViewControllerType, context: Context) -> CGSize?

  /// Called when the controller has gone.
  static func dismantleUIViewController(_ uiViewController: UIViewControllerType, coordinator: Coordinator)
}

extension UIViewControllerRepresentable where Coordinator == Void {
  /// Nothing.
  public func makeCoordinator() {}
}

extension UIViewControllerRepresentable {
  /// The controller's view.
  public var body: some View { RepresentedController(representable: self) }

  /// `nil`.
  public func sizeThatFits(_ proposal: ProposedViewSize, uiViewController: UIViewControllerType, context: Context)
    -> CGSize?
  { nil }

  /// Does nothing.
  public static func dismantleUIViewController(_ uiViewController: UIViewControllerType, coordinator: Coordinator) {}
}

/// What the methods of a representable are given.
@MainActor public struct UIViewControllerRepresentableContext<Representable: UIViewControllerRepresentable> {
  /// The object that stays for as long as the controller does.
  public let coordinator: Representable.Coordinator
  /// That of the change.
  public let transaction: Transaction
  /// The view's environment.
  public let environment: EnvironmentValues
}

private struct RepresentedController<Representable: UIViewControllerRepresentable>: LeafView, @MainActor Resembling {
  typealias Body = Never
  let representable: Representable

  static var elementType: LeafElement<Self>.Type { Embedder.self }

  /// Its body has run again, so something that it reads has changed.
  func resembles(_ other: Self) -> Bool { false }

  private final class Embedder: EmbeddingLeaf<RepresentedController> {
    private lazy var coordinator = view.representable.makeCoordinator()
    private lazy var controller = view.representable.makeUIViewController(context: given)

    private var given: Representable.Context {
      .init(coordinator: coordinator, transaction: context.transaction, environment: context.environment)
    }

    override func viewDidChange() {
      super.viewDidChange()
      owner?.tracking { view.representable.updateUIViewController(controller, context: given) }
    }

    override func measure(_ proposal: ProposedViewSize) -> CGSize {
      view.representable.sizeThatFits(proposal, uiViewController: controller, context: given)
        ?? proposal.replacingUnspecifiedDimensions(by: controller.preferredContentSize)
    }

    override func arrange(_ change: Change, in space: Space) { place(controller, pastSafeArea: [], change) }

    override func end() {
      super.end()
      Representable.dismantleUIViewController(controller, coordinator: coordinator)
    }
  }
}
