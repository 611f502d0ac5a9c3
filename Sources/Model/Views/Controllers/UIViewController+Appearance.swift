import FlipbookAnimation

// A controller hears that it appears from a transition, from its parent, or because its view has come on a stage.
// Often all three happen. Whichever comes first counts, and is also the one that ends the appearance.
extension UIViewController {
  package struct Visibility {
    /// Whether the view is on screen or on its way there.
    package var isShown = false
    var isChanging = false
    var isAnimated = false
    /// Whether the change is one that the view's own move has begun.
    var isAutomatic = false
    var owesIsAppearing = false
  }

  private var followingChildren: [UIViewController] {
    guard shouldAutomaticallyForwardAppearanceMethods, let own = viewIfLoaded else { return [] }
    return children.filter { $0.viewIfLoaded?.isDescendant(of: own) == true }
  }

  func beginAppearing(_ isAppearing: Bool, animated: Bool) {
    guard visibility.isShown != isAppearing else {
      visibility.isAutomatic = false
      return
    }
    if isAppearing { loadViewIfNeeded() }
    // As on iOS, an appearance that needed no transition is over before the next begins.
    if visibility.isAutomatic { endAppearing() }
    visibility = Visibility(isShown: isAppearing, isChanging: true, isAnimated: animated, owesIsAppearing: isAppearing)
    if isAppearing { viewWillAppear(animated) } else { viewWillDisappear(animated) }
    for child in followingChildren { child.beginAppearanceTransition(isAppearing, animated: animated) }
  }

  func endAppearing() {
    guard visibility.isChanging else { return }
    announceIsAppearing()
    let isShown = visibility.isShown
    let animated = visibility.isAnimated
    visibility = Visibility(isShown: isShown)
    if isShown { viewDidAppear(animated) } else { viewDidDisappear(animated) }
    for child in followingChildren { child.endAppearanceTransition() }
  }

  func viewWillChangeStage(isEntering: Bool) {
    guard visibility.isShown != isEntering, parent?.shouldAutomaticallyForwardAppearanceMethods != false else { return }
    beginAppearing(isEntering, animated: false)
    visibility.isAutomatic = true
  }

  func viewDidChangeStage() {
    guard visibility.isAutomatic else { return }
    guard let timeline = viewIfLoaded?.layer.timeline else { return endAppearing() }
    if addedInsets != .zero { timeline.views.usesSafeArea = true }
    // The next turn comes after the layout.
    timeline.schedule(at: timeline.now) { [self] in if visibility.isAutomatic { endAppearing() } }
  }

  func viewWillLayOut() {
    if viewIfLoaded?.window != nil { announceIsAppearing() }
    viewWillLayoutSubviews()
  }

  private func announceIsAppearing() {
    guard visibility.owesIsAppearing else { return }
    visibility.owesIsAppearing = false
    viewIsAppearing(visibility.isAnimated)
  }
}
