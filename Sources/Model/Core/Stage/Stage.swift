import FlipbookAnimation
import FlipbookGraphics
import FlipbookRenderTree
import FlipbookRunLoop
import FlipbookSupport
import FlipbookViews
import Foundation

/// A canvas with a root view and a virtual clock: what a screen and its run loop are on iOS.
///
/// Making or calling a stage makes it the current one of the task, which is the one that `CATransaction`,
/// `UIView.animate` and `CACurrentMediaTime()` act on.
///
/// ```swift
/// let stage = Stage(size: CGSize(width: 320, height: 200))
/// stage.layer.addSublayer(box)
/// stage.at(0.5) { box.opacity = 0 }
/// try stage.renderFrames(to: "frames")
/// ```
@MainActor public final class Stage {
  /// The canvas in points.
  public let size: CGSize
  /// Pixels to a point.
  public let scale: CGFloat
  /// Which form of a dynamic colour shows.
  public let appearance: Appearance
  /// What lies behind the root view.
  public var background: UIColor
  /// Frames a second.
  public var fps: Double
  /// How long a render lasts, with its end left out. With `nil` it lasts until all is at rest.
  public var duration: TimeInterval?
  /// Without a duration, how much longer a render lasts once all is at rest.
  public var hold: TimeInterval = 0
  /// How often an animation file plays. `nil` is for ever.
  public var plays: Int?
  /// How many seconds of the clock a second of a render shows.
  package var speed = 1.0

  /// Updates of the screen a second. It paces display links and drags, whatever ``fps`` is.
  public var refreshRate: Double {
    get { timeline.clock.refreshRate }
    set {
      guard (1...1000).contains(newValue) else {
        timeline.diagnostics.failure = .invalid(StageFault.badRefreshRate(newValue))
        return
      }
      timeline.clock.refreshRate = newValue
    }
  }

  /// What the random numbers of code that is built with the plugin follow from. Setting it starts them afresh.
  public var seed: UInt64 {
    get { timeline.runLoop.seed }
    set { timeline.runLoop.seed = newValue }
  }

  /// What `Date()` is at time 0, in code that is built with the plugin. By default the start of 2001 in UTC.
  public var startDate: Date {
    get { timeline.runLoop.settings.startDate }
    set { timeline.runLoop.settings.startDate = newValue }
  }

  /// The language of localised strings, and how dates and numbers are written, in that code. By default `en_US`.
  public var locale: Locale {
    get { timeline.runLoop.settings.locale }
    set { timeline.runLoop.settings.locale = newValue }
  }

  /// The time zone of calendars and dates in that code. By default UTC.
  public var timeZone: TimeZone {
    get { timeline.runLoop.settings.timeZone }
    set { timeline.runLoop.settings.timeZone = newValue }
  }

  package let timeline: Timeline
  /// What runs the scene file that the stage was made from.
  package var script: (any StageScript)?
  package var supervisor: (any StageSupervisor)?
  var isRendering = false
  private let window: UIWindow
  private(set) lazy var touchSynthesizer = TouchSynthesizer(window: window)
  private let rootView: UIView

  /// Makes an empty stage with its clock at 0.
  public init(
    size: CGSize, scale: CGFloat = 1, background: UIColor = .clear, appearance: Appearance = .light, fps: Double = 60
  ) {
    self.size = size
    self.scale = scale
    self.background = background
    self.appearance = appearance
    self.fps = fps
    timeline = Timeline()
    timeline.views.traits = Traits(appearance: appearance, scale: scale.native)
    timeline.makeCurrent()
    window = UIWindow(frame: CGRect(origin: .zero, size: size))
    window.layer.isHidden = false
    rootView = UIView(frame: window.bounds)
    timeline.adopt(root: window.layer)
    window.addSubview(rootView)
    window.rootView = rootView
    timeline.makeCurrent()
  }

  /// The root view, which fills the canvas.
  public var view: UIView {
    timeline.makeCurrent()
    return rootView
  }

  /// A controller whose view fills the root view, behind all else in it.
  public var rootViewController: UIViewController? {
    get { window.rootViewController }
    set {
      timeline.makeCurrent()
      window.rootViewController = newValue
    }
  }

  /// The size of text that the user has chosen, for Dynamic Type. By default `large`.
  public var contentSizeCategory: UIContentSizeCategory {
    get { timeline.views.traits.textSize }
    set {
      guard newValue != contentSizeCategory else { return }
      timeline.views.traits.textSize = newValue == .unspecified ? .large : newValue
      timeline.whileCurrent {
        timeline.window?.inheritTraits(hasChangedStage: true)
        NotificationCenter.default.post(name: UIContentSizeCategory.didChangeNotification, object: nil)
      }
    }
  }

  /// What a notch and bars would cover at each side. By default nothing.
  public var safeAreaInsets: UIEdgeInsets {
    get { window.screenInsets }
    set { window.screenInsets = newValue }
  }

  /// The root view's layer.
  public var layer: CALayer { view.layer }

  /// The clock, in seconds.
  public var time: TimeInterval { timeline.now }

  /// Runs `body` with this stage current, then makes the one before it current again.
  public func perform<Result, Failure>(_ body: () throws(Failure) -> Result) throws(Failure) -> Result {
    try timeline.whileCurrent(body)
  }

  /// Runs `step` when the clock reaches `time`. Steps at one instant run in the order given and share a commit.
  public func at(_ time: TimeInterval, _ step: @escaping @MainActor () -> Void) {
    timeline.makeCurrent()
    if time < self.time - Timing.tolerance {
      timeline.warn("a step for \(time.short) s was added after that time, so it runs at once")
    }
    timeline.schedule(at: time) { step() }
  }

  /// Runs `step` after `delay` on the virtual clock.
  public func after(_ delay: TimeInterval, _ step: @escaping @MainActor () -> Void) { at(time + delay, step) }

  /// Runs `work` now, and `next` once the animations, completions and steps that follow from it have all ended.
  ///
  /// Animations that never end are not waited for.
  public func run(_ work: () -> Void, then next: @escaping @MainActor () -> Void) {
    timeline.makeCurrent()
    timeline.track(work) { next() }
  }

  /// The layer in the tree that has this name.
  public func layer(named name: String) -> CALayer? { layer.subtree.first { $0.name == name } }
}

extension Stage {
  /// What spares the files that the stage was made from.
  package var replacementRule: ReplacementRule { ReplacementRule(sparing: self.script?.inputFiles ?? []) }
}

// MARK: The record

extension Stage {
  /// Whether ``events`` gets more than warnings. Turn it on before the changes that you want explained.
  public var recordsEvents: Bool {
    get { timeline.diagnostics.isRecording }
    set { timeline.diagnostics.isRecording = newValue }
  }

  /// What has happened so far, in plain words: each change and who answered it, each start and stop, and each jump.
  public var events: [StageEvent] { timeline.diagnostics.events }

  /// What was valid but surely not meant, or could not be done where nothing can be thrown.
  public var warnings: [StageEvent] { events.filter { $0.kind == .warning } }

  /// Called once with each new warning. By default it prints to standard error.
  public var onWarning: (StageEvent) -> Void {
    get { timeline.diagnostics.onWarning }
    set { timeline.diagnostics.onWarning = newValue }
  }
}
