import FlipbookAnimation
import FlipbookViews
import Foundation

/// Shows a SwiftUI view among UIKit's, in the middle of its safe area.
open class UIHostingController<Content: View>: UIViewController {
  let host = HostingView()

  /// The view that is shown.
  open var rootView: Content { didSet { host.show(rootView) } }

  /// Makes a controller for a view.
  public init(rootView: Content) {
    self.rootView = rootView
    super.init(nibName: nil, bundle: nil)
    host.show(rootView)
  }

  /// There are no archives to decode, so this fails.
  public required init?(coder: NSCoder) { nil }

  /// Makes the view, which has the system's background colour.
  open override func loadView() { view = host }

  /// The size that the view takes of `size`.
  open func sizeThatFits(in size: CGSize) -> CGSize { host.sizeThatFits(size) }
}

final class HostingView: UIView {
  /// Runs after each layout, for a holder that follows the size.
  var onLayout: (() -> Void)?
  /// The size that a bar has last been told of.
  var fittedSize: CGSize?
  let graph = ViewGraph()
  private lazy var arbiter = GestureArbiter(graph: graph)
  private weak var followedTouch: UITouch?

  init() {
    super.init(frame: .zero)
    graph.owner = self
    backgroundColor = .systemBackground
  }

  required init?(coder: NSCoder) { nil }

  deinit { Dependency.onMain { [graph] in graph.root.end() } }

  func show(_ view: some View) {
    graph.prepareForChange()
    graph.root.content = view
    invalidateIntrinsicContentSize()
  }

  /// Shows a view that belongs to another tree, with the environment and the transaction that it has there.
  func show(_ view: some View, from context: ViewContext, changing change: (inout EnvironmentValues) -> Void = { _ in })
  {
    var inherited = context.environment
    inherited[CollectorKey<RowSettings>.self] = nil
    change(&inherited)
    graph.outer = context.graph
    graph.root.context.owner = context.owner
    graph.root.context.location = context.location
    let content = view.changingEnvironment { [inherited] environment in
      let own = environment.surroundings
      environment = inherited
      environment.surroundings.isOnScreen = own.isOnScreen
      environment.surroundings.dismiss = own.dismiss
      if own.isOnScreen { environment.surroundings.level = own.level }
    }
    graph.root.content = content
    graph.join(graph.root.isPlaced ? context.transaction : Transaction())
  }

  /// Ends the views for good.
  func close() {
    graph.isFrozen = true
    graph.root.end()
    graph.flush()
  }

  /// A view that is a part of something else, and has no background.
  static func part() -> HostingView {
    let view = HostingView()
    view.backgroundColor = nil
    return view
  }

  /// Runs the bodies now, so that what they say of a title or a row is known.
  func evaluate() { graph.measuring {} }

  override func layoutSubviews() {
    // A new size or appearance is not a change of the views' own, for their animations to take up.
    if graph.root.areSurroundingsStale { withTransaction(.withoutAnimation, graph.prepareForChange) }
    graph.flush()
    onLayout?()
  }

  override func didMoveToWindow() {
    if window == nil { layoutSubviews() } else { setNeedsLayout() }
  }

  override func safeAreaInsetsDidChange() { setNeedsLayout() }

  override func traitCollectionDidChange(_ previous: UITraitCollection?) {
    withTransaction(.withoutAnimation, graph.prepareForChange)
  }

  override var intrinsicContentSize: CGSize { size(for: .unspecified) }

  override func sizeThatFits(_ size: CGSize) -> CGSize {
    func length(_ given: CGFloat) -> CGFloat? { given > 0 && given < 1e9 ? given : nil }
    return self.size(for: ProposedViewSize(width: length(size.width), height: length(size.height)))
  }

  func size(for proposal: ProposedViewSize) -> CGSize { graph.measuring { graph.root.sizeThatFits(proposal) } }

  // MARK: Touches

  override func hitTest(_ point: CGPoint, with event: UIEvent?) -> UIView? {
    guard let found = super.hitTest(point, with: event) else { return nil }
    // The elements know which of the views that they embed is in front.
    guard found === self || subviews.contains(where: { $0 is Holder && found.isDescendant(of: $0) }) else {
      return found
    }
    guard let embedded = graph.root.hitTest(point).lazy.compactMap({ $0 as? any EmbeddingElement }).first else {
      return self
    }
    return embedded.holder.hitTest(embedded.holder.convert(point, from: self), with: event) ?? self
  }

  override func touchesBegan(_ touches: Set<UITouch>, with event: UIEvent?) {
    guard followedTouch == nil || followedTouch?.phase == .ended, let touch = touches.first,
      arbiter.begin(at: touch.location(in: self))
    else {
      return super.touchesBegan(touches, with: event)
    }
    followedTouch = touch
  }

  override func touchesMoved(_ touches: Set<UITouch>, with event: UIEvent?) {
    guard let touch = followedTouch, touches.contains(touch) else { return super.touchesMoved(touches, with: event) }
    arbiter.add(touch.location(in: self), isDown: true)
  }

  override func touchesEnded(_ touches: Set<UITouch>, with event: UIEvent?) {
    guard let touch = followedTouch, touches.contains(touch) else { return super.touchesEnded(touches, with: event) }
    followedTouch = nil
    arbiter.add(touch.location(in: self), isDown: false)
  }

  override func touchesCancelled(_ touches: Set<UITouch>, with event: UIEvent?) {
    guard let touch = followedTouch, touches.contains(touch) else {
      return super.touchesCancelled(touches, with: event)
    }
    followedTouch = nil
    arbiter.cancel()
  }
}
