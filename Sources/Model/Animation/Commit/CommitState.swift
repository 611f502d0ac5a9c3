/// What a layer owes the next commit.
struct CommitState {
  /// The serial of the committer whose list of changed layers holds the layer.
  var listedIn: Int?
  /// Each sublayer that has been put at an index, or with `nil` taken from it, in order.
  var sublayerEdits: [(index: Int, inserted: CALayer?)] = []
  /// Whether the layer's time may run differently, so that its subtree's animations end at other moments.
  var hasNewTiming = false
  var needsLayout = false
  var needsDisplay = false
  var isLayingOut = false
  var reportsMoves = false
  /// Whether the layer or its view has key-value observers.
  var isObserved = false
  var isDisplaying = false
  /// While the layer draws a moment of an animation, the presentation layer of that moment.
  var moment: CALayer?
  /// Whether the contents were drawn from `presentation()`, and so are stale once an animation has ended.
  var drewFromPresentation = false
  /// What stands for it in the render tree, once it has had to.
  var redrawNumber: Int?
  /// Whether the action for its leaving the stage is running.
  var isOrderingOut = false
  /// Whether the layer was to draw while it had no size.
  var awaitsSize = false
  /// The moments at which the layer's own timing shows or hides it, and at which its last particle dies.
  var timingEvents: [Event] = []
}

extension CALayer {
  func markChanged() { timeline?.committer.markChanged(self) }
}
