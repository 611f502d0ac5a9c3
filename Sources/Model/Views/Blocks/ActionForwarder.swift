import FlipbookAnimation

/// Makes standalone layers animate by a view's rules: only inside a block, and with its timing. Not in Apple's API.
///
/// A view cannot be the delegate of a second layer, since it would draw and lay out for that one too. This passes on
/// only the search for actions.
@MainActor public final class ActionForwarder: @MainActor CALayerDelegate, @MainActor ExplainingDelegate {
  private weak var view: UIView?

  fileprivate init(view: UIView) { self.view = view }

  /// The view's answer.
  public func action(for layer: CALayer, forKey event: String) -> (any CAAction)? {
    view?.action(for: layer, forKey: event)
  }

  package func refusal(ofKey key: String) -> Refusal { view?.refusal(ofKey: key) ?? .deliberate }
}

extension UIView {
  /// A delegate for other layers, which makes them animate as this view does. The view keeps it alive.
  public var actionForwarder: ActionForwarder {
    let forwarder = keptForwarder ?? ActionForwarder(view: self)
    keptForwarder = forwarder
    return forwarder
  }
}
