import FlipbookAnimation
import FlipbookGraphics
import FlipbookSupport
import Foundation

/// One controller shown over another, from when it is presented until it has been dismissed.
@MainActor final class Presentation {
  private final class Container: UIView {
    weak var owner: UIPresentationController?

    override func hitTest(_ point: CGPoint, with event: UIEvent?) -> UIView? {
      let hit = super.hitTest(point, with: event)
      return hit === self && (owner as? UISheetPresentationController)?.letsTouchesThrough == true ? nil : hit
    }

    override func layoutSubviews() {
      owner?.containerViewWillLayoutSubviews()
      owner?.containerViewDidLayoutSubviews()
    }
  }

  private(set) weak var presenter: UIViewController?
  let presented: UIViewController
  private(set) var transition: Transition?
  private let container = Container()
  /// Whether the presenter disappears while this lasts.
  private lazy var hidesPresenter = controller.shouldRemovePresentersView
  /// What is to happen once the transition under way has ended.
  private var queued: [() -> Void] = []

  private var controller: UIPresentationController {
    presented.makePresentationController(source: presenter ?? presented)
  }

  private init(_ presented: UIViewController, over presenter: UIViewController) {
    self.presented = presented
    self.presenter = presenter
  }

  static func start(
    _ presented: UIViewController, from source: UIViewController, animated: Bool, completion: (() -> Void)?
  ) {
    let holders = Array(sequence(first: source, next: \.parent))
    let context =
      presented.modalPresentationStyle.isOverContext ? holders.first(where: \.definesPresentationContext) : nil
    let presenter = context ?? holders[holders.count - 1]
    if let leaving = presenter.presentation, leaving.transition?.isPresenting == false {
      leaving.queued.append { start(presented, from: source, animated: animated, completion: completion) }
      return
    }
    func refuse(_ reason: String) {
      (source.viewIfLoaded?.layer.governingTimeline ?? .current).warn(
        "\(type(of: presented)) is not presented by \(type(of: source)), as on iOS, since \(reason)")
    }
    guard presenter.presentation == nil else { return refuse("that has presented another") }
    guard let covered = presenter.viewIfLoaded, let window = covered.window else {
      return refuse("the view of that is not on a stage")
    }
    guard presented.shownBy == nil, presented.parent == nil, presented !== presenter else {
      return refuse("it is shown already")
    }
    let presentation = Presentation(presented, over: presenter)
    presenter.presentation = presentation
    presented.shownBy = presentation
    let controller = presented.makePresentationController(source: source)
    controller.presenting = presenter
    presentation.install(over: covered, in: window)
    presented.loadViewIfNeeded()
    let delegate = presented.transitioningDelegate
    let animator =
      animated ? delegate?.animationController(forPresented: presented, presenting: presenter, source: source) : nil
    let interaction = animator.flatMap { delegate?.interactionControllerForPresentation(using: $0) }
    presentation.run(isPresenting: true, animated: animated, animator, interaction, completion: completion)
  }

  func dismiss(animated: Bool, completion: (() -> Void)?) {
    let moving = sequence(first: self, next: \.presented.presentation).first { $0.transition != nil }
    if let moving {
      // The presenter may be the root controller that is being replaced.
      return moving.queued.append { [self, presenter] in
        if presenter?.presentation === self {
          dismiss(animated: animated, completion: completion)
        } else {
          completion?()
        }
      }
    }
    if let above = presented.presentation {
      giveWay(to: above)
      return above.dismiss(animated: animated, completion: completion)
    }
    let delegate = presented.transitioningDelegate
    let animator = animated ? delegate?.animationController(forDismissed: presented) : nil
    let interaction = animator.flatMap { delegate?.interactionControllerForDismissal(using: $0) }
    run(isPresenting: false, animated: animated, animator, interaction, completion: completion)
  }

  /// Ends at once, and leaves `above` over the presenter. So of a chain that is dismissed, only the topmost animates.
  private func giveWay(to above: Presentation) {
    let controller = controller
    let isInSight = !above.hidesPresenter
    controller.dismissalTransitionWillBegin()
    if isInSight { presented.beginAppearanceTransition(false, animated: false) }
    if above.container.isDescendant(of: container) {
      container.superview?.insertSubview(above.container, aboveSubview: container)
    }
    controller.presentedView?.removeFromSuperview()
    container.removeFromSuperview()
    controller.dismissalTransitionDidEnd(true)
    if isInSight { presented.endAppearanceTransition() }

    above.hidesPresenter = hidesPresenter
    above.home = home
    above.presenter = presenter
    above.controller.presenting = presenter
    presenter?.presentation = above
    presented.presentation = nil
    presented.shownBy = nil
    presented.keptPresentationController = nil
  }

  private func install(over covered: UIView, in window: UIWindow) {
    container.owner = controller
    controller.containerView = container
    UIView.performWithoutAnimation {
      guard !controller.shouldPresentInFullscreen, let superview = covered.superview else {
        container.frame = window.content.bounds
        return window.content.addSubview(container)
      }
      container.frame = covered.frame
      superview.insertSubview(container, aboveSubview: covered)
    }
    container.autoresizingMask = [.flexibleWidth, .flexibleHeight]
  }

  private func run(
    isPresenting: Bool, animated: Bool, _ animator: (any UIViewControllerAnimatedTransitioning)?,
    _ interaction: (any UIViewControllerInteractiveTransitioning)?, completion: (() -> Void)?
  ) {
    guard let presenter else { return }
    let controller = controller
    let transition = makeTransition(over: presenter, isPresenting: isPresenting, animated: animated)
    let animator =
      animator ?? (presented as? any SelfPresenting)?.animator(isPresenting: isPresenting)
      ?? StandardTransition(presented.modalTransitionStyle, isPresenting: isPresenting)
    transition.prepare(animator, interaction)
    self.transition = transition
    transition.onEnd = { [weak self, unowned transition] in self?.end(transition, completed: $0, completion: completion)
    }
    if isPresenting { controller.presentationTransitionWillBegin() } else { controller.dismissalTransitionWillBegin() }
    for (party, isAppearing) in parties(isPresenting: isPresenting) {
      party.beginAppearanceTransition(isAppearing, animated: animated)
    }
    UIView.performWithoutAnimation {
      if isPresenting { controller.presentedView?.frame = controller.frameOfPresentedViewInContainerView }
      // In the container, so that a transition can put other views above and below it.
      if controller.shouldRemovePresentersView || home != nil { borrowPresentersView() }
    }
    transition.start(animator, interaction)
  }

  private func makeTransition(over presenter: UIViewController, isPresenting: Bool, animated: Bool) -> Transition {
    let (controller, container) = (controller, container)
    func frameOfPresenter(isCovered: Bool) -> CGRect {
      isCovered && controller.shouldRemovePresentersView ? .zero : container.bounds
    }
    func frameOfPresented(isShown: Bool) -> CGRect {
      // Over a presenter that stays, a view that is dismissed keeps its frame.
      let hasFrame = isShown || !isPresenting && !controller.shouldRemovePresentersView
      return hasFrame ? controller.frameOfPresentedViewInContainerView : .zero
    }
    let below = Transition.Party(
      presenter, view: { [weak presenter] in controller.shouldRemovePresentersView ? presenter?.view : nil },
      initialFrame: { frameOfPresenter(isCovered: !isPresenting) },
      finalFrame: { frameOfPresenter(isCovered: isPresenting) })
    let above = Transition.Party(
      presented, view: { controller.presentedView },
      initialFrame: { frameOfPresented(isShown: !isPresenting) },
      finalFrame: { frameOfPresented(isShown: isPresenting) })
    return Transition(
      from: isPresenting ? below : above, to: isPresenting ? above : below, in: container, isPresenting: isPresenting,
      isAnimated: animated, style: controller.presentationStyle)
  }

  /// The one that goes comes first.
  private func parties(isPresenting: Bool) -> [(controller: UIViewController, isAppearing: Bool)] {
    let covered = hidesPresenter ? presenter.map { [($0, !isPresenting)] } ?? [] : []
    return isPresenting ? covered + [(presented, true)] : [(presented, false)] + covered
  }

  private func end(_ transition: Transition, completed: Bool, completion: (() -> Void)?) {
    let controller = controller
    let isShown = transition.isPresenting == completed
    var parties = parties(isPresenting: transition.isPresenting)
    if !completed {
      parties = parties.reversed().map { ($0, !$1) }
      for (party, isAppearing) in parties {
        party.beginAppearanceTransition(isAppearing, animated: transition.isAnimated)
      }
    }
    if isShown {
      if controller.shouldRemovePresentersView { presenter?.view.removeFromSuperview() }
      container.layoutIfNeeded()
    } else {
      returnPresentersView()
      controller.presentedView?.removeFromSuperview()
      container.removeFromSuperview()
    }
    if transition.isPresenting {
      controller.presentationTransitionDidEnd(completed)
    } else {
      controller.dismissalTransitionDidEnd(completed)
    }
    if !isShown { presenter?.presentation = nil }
    for (party, _) in parties.reversed() { party.endAppearanceTransition() }
    self.transition = nil
    if !isShown, presented.shownBy === self {
      presented.shownBy = nil
      presented.keptPresentationController = nil
    }
    transition.runCompletions()
    if completed { completion?() }
    let due = queued
    queued = []
    for request in due { request() }
  }

  // MARK: The presenter's view

  /// Where the presenter's view was before it was covered.
  private var home: (superview: Weak<UIView>, index: Int, frame: Rect)?

  private func borrowPresentersView() {
    guard let view = presenter?.view else { return }
    if home == nil, let superview = view.superview {
      home = (Weak(superview), superview.subviews.firstIndex(of: view) ?? 0, view.untransformedFrame)
    }
    container.insertSubview(view, at: 0)
    view.translatesAutoresizingMaskIntoConstraints = true
    view.place(in: Rect(container.bounds))
  }

  private func returnPresentersView() {
    guard let view = presenter?.view, let home else { return }
    home.superview.value?.insertSubview(view, at: home.index)
    view.place(in: home.frame)
  }
}
