import FlipbookGraphics
import Foundation

/// One change from a controller to another. It is both the animator's context and the coordinator.
@MainActor package final class Transition: UIViewControllerContextTransitioning, UIViewControllerTransitionCoordinator {
  package typealias Handler = (any UIViewControllerTransitionCoordinatorContext) -> Void

  /// The controller that goes, or the one that comes.
  package struct Party {
    weak var controller: UIViewController?
    /// `nil` for a view that stays where it is.
    let view: () -> UIView?
    /// Zero where it is off screen.
    let initialFrame: () -> CGRect
    let finalFrame: () -> CGRect

    package init(
      _ controller: UIViewController, view: @escaping () -> UIView?, initialFrame: @escaping () -> CGRect = { .zero },
      finalFrame: @escaping () -> CGRect = { .zero }
    ) {
      self.controller = controller
      self.view = view
      self.initialFrame = initialFrame
      self.finalFrame = finalFrame
    }
  }

  /// False for a dismissal and a pop.
  package let isPresenting: Bool
  package let isAnimated: Bool
  package let containerView: UIView
  package let presentationStyle: UIModalPresentationStyle
  private let from: Party
  private let to: Party
  private var animator: (any UIViewControllerAnimatedTransitioning)?
  /// Kept, since a delegate often makes one and forgets it.
  private var interaction: (any UIViewControllerInteractiveTransitioning)?
  private var alongside: [Handler] = []
  private var completions: [Handler] = []
  private var interactionHandlers: [Handler] = []
  private var hasStarted = false
  /// Moves what goes alongside, when the steering is the user's own.
  private var follower: UIViewPropertyAnimator?
  package var onEnd: ((_ completed: Bool) -> Void)?

  package private(set) var isInteractive = false
  package private(set) var initiallyInteractive = false
  package private(set) var isCancelled = false
  package private(set) var percentComplete: CGFloat = 0

  package init(
    from: Party, to: Party, in container: UIView, isPresenting: Bool, isAnimated: Bool,
    style: UIModalPresentationStyle = .none
  ) {
    self.from = from
    self.to = to
    containerView = container
    self.isPresenting = isPresenting
    self.isAnimated = isAnimated
    presentationStyle = style
  }

  package var targetTransform: CGAffineTransform { .identity }
  package var transitionWasCancelled: Bool { isCancelled }
  package var transitionDuration: TimeInterval { isAnimated ? animator?.transitionDuration(using: self) ?? 0 : 0 }

  /// Controllers ask for the duration, and whether a finger steers, as soon as they hear that they will appear.
  package func prepare(
    _ animator: any UIViewControllerAnimatedTransitioning,
    _ interaction: (any UIViewControllerInteractiveTransitioning)?
  ) {
    self.animator = animator
    self.interaction = interaction
    isInteractive = isAnimated && interaction?.wantsInteractiveStart == true
    initiallyInteractive = isInteractive
  }

  package func start(
    _ animator: any UIViewControllerAnimatedTransitioning,
    _ interaction: (any UIViewControllerInteractiveTransitioning)?
  ) {
    prepare(animator, interaction)
    guard isAnimated else {
      if let view = to.view(), view.superview !== containerView { containerView.addSubview(view) }
      runAlongside()
      return completeTransition(true)
    }
    guard let interaction else { return playThrough(animator) }
    interaction.startInteractiveTransition(self)
    guard !hasStarted else { return }
    follower = UIViewPropertyAnimator(duration: transitionDuration, curve: .easeInOut, animations: runAlongside)
    if isInteractive { follower?.pauseAnimation() } else { follower?.startAnimation() }
  }

  private func playThrough(_ animator: any UIViewControllerAnimatedTransitioning) {
    let pace = (animator as? any SystemTransition)?.pace
    let block = AnimationBlock(.animates, duration: pace?.duration ?? transitionDuration)
    if let pace { block.take(pace) }
    // The system's animators come first, so that what goes alongside finds the new view in its container.
    let isSystems = animator is any SystemTransition
    if isSystems { animator.animateTransition(using: self) }
    block.run(runAlongside)
    if !isSystems { animator.animateTransition(using: self) }
  }

  /// One animator for the transition and all that goes alongside.
  func steerableAnimator() -> any UIViewImplicitlyAnimating {
    guard let animator else { return NoAnimator() }
    let own = animator.interruptibleAnimator(using: self)
    guard own is NoAnimator else {
      own.addAnimations(runAlongside)
      return own
    }
    let stand = UIViewPropertyAnimator(duration: transitionDuration, curve: .easeInOut)
    stand.addAnimations(runAlongside)
    stand.takeOverAnimations { animator.animateTransition(using: self) }
    return stand
  }

  private func runAlongside() {
    hasStarted = true
    for change in alongside { change(self) }
    alongside = []
  }

  package func runCompletions() {
    for completion in completions { completion(self) }
    completions = []
    interactionHandlers = []
    interaction = nil
    animator.take()?.animationEnded(!isCancelled)
  }

  // MARK: The parties

  package func viewController(forKey key: UITransitionContextViewControllerKey) -> UIViewController? {
    (key == .to ? to : from).controller
  }

  package func view(forKey key: UITransitionContextViewKey) -> UIView? { (key == .to ? to : from).view() }
  package func initialFrame(for vc: UIViewController) -> CGRect { (vc === to.controller ? to : from).initialFrame() }
  package func finalFrame(for vc: UIViewController) -> CGRect { (vc === to.controller ? to : from).finalFrame() }

  // MARK: Reports

  package func updateInteractiveTransition(_ percentComplete: CGFloat) {
    self.percentComplete = percentComplete
    follower?.fractionComplete = percentComplete
  }

  package func finishInteractiveTransition() { letGo(cancelling: false) }
  package func cancelInteractiveTransition() { letGo(cancelling: true) }

  package func pauseInteractiveTransition() {
    isInteractive = true
    follower?.pauseAnimation()
    for handler in interactionHandlers { handler(self) }
  }

  private func letGo(cancelling: Bool) {
    isInteractive = false
    isCancelled = cancelling
    follower?.isReversed = cancelling
    follower?.continueAnimation(withTimingParameters: nil, durationFactor: 0)
    for handler in interactionHandlers { handler(self) }
  }

  package func completeTransition(_ didComplete: Bool) {
    isCancelled = !didComplete
    onEnd.take()?(didComplete)
  }

  package func animate(alongsideTransition animation: Handler?, completion: Handler?) -> Bool {
    if let completion { completions.append(completion) }
    guard let animation else { return true }
    if hasStarted { animation(self) } else { alongside.append(animation) }
    return !hasStarted
  }

  package func notifyWhenInteractionChanges(_ handler: @escaping Handler) { interactionHandlers.append(handler) }
}

/// One of the system's own animators, whose pace all that goes alongside takes too.
@MainActor package protocol SystemTransition: UIViewControllerAnimatedTransitioning {
  var pace: Pace? { get }
}
