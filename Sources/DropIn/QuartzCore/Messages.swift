// These extend the protocol and not the class, so that a subclass can have a method of the same name.
extension NSObjectProtocol {
  /// Whether the object has an `@objc` method for `selector`.
  public func responds(to selector: Selector!) -> Bool { selector?.isImplemented(by: self) == true }

  /// Never called, since nothing comes from a nib.
  public func awakeFromNib() {}

  /// Sends `selector` now. The result is kept until the stage's next turn, so take it unretained.
  @discardableResult public func perform(_ selector: Selector!, with first: Any! = nil, with second: Any! = nil)
    -> Unmanaged<AnyObject>!
  {
    let timeline = Timeline.current
    guard let selector, let result = timeline.send(selector, to: self, first, second).map({ $0 as AnyObject }) else {
      return nil
    }
    timeline.schedule(at: timeline.now) { withExtendedLifetime(result) {} }
    return .passUnretained(result)
  }

  /// Sends `selector` after `delay` on the current stage's clock.
  public func perform(
    _ selector: Selector, with argument: Any?, afterDelay delay: TimeInterval, inModes modes: [RunLoop.Mode] = []
  ) {
    let timeline = Timeline.current
    let request = PerformRequest(selector: selector, argument: argument)
    let alarm = Alarm(on: timeline, at: timeline.now + delay) {
      PerformRequest.change(of: self) { $0.removeAll { $0 === request } }
      Timeline.current.send(selector, to: self, argument)
    }
    request.alarm = alarm
    PerformRequest.change(of: self) { $0.append(request) }
  }

  /// Sends `selector` on the main thread: in the next turn, or at once if the caller waits.
  public func performSelector(onMainThread selector: Selector, with argument: Any?, waitUntilDone waits: Bool) {
    let send = { _ = Timeline.current.send(selector, to: self, argument) }
    guard waits else { return StageQueues.async(on: .main, isExact: true, send) }
    if StageQueues.isOnMain { send() } else { StageQueues.sync(on: .main, send) }
  }

  /// Calls off all that ``perform(_:with:afterDelay:inModes:)`` has yet to send to `target`.
  public static func cancelPreviousPerformRequests(withTarget target: Any) {
    PerformRequest.cancel(for: target) { _ in true }
  }

  /// Calls off those that have this selector and an equal argument.
  public static func cancelPreviousPerformRequests(withTarget target: Any, selector: Selector, object argument: Any?) {
    PerformRequest.cancel(for: target) {
      $0.selector == selector && $0.argument == PerformRequest(selector: selector, argument: argument).argument
    }
  }
}

/// A selector that is waiting to be sent. Its target keeps the list of them.
private final class PerformRequest {
  nonisolated(unsafe) private static var key = 0

  let selector: Selector
  let argument: AnyHashable?
  weak var alarm: Alarm?

  init(selector: Selector, argument: Any?) {
    self.selector = selector
    self.argument = argument.map { $0 as? AnyHashable ?? AnyHashable(ObjectIdentifier($0 as AnyObject)) }
  }

  static func change(of target: Any, _ change: (inout [PerformRequest]) -> Void) {
    var requests = objc_getAssociatedObject(target, &key) as? [PerformRequest] ?? []
    change(&requests)
    objc_setAssociatedObject(target, &key, requests, .OBJC_ASSOCIATION_RETAIN)
  }

  static func cancel(for target: Any, where matches: (PerformRequest) -> Bool) {
    change(of: target) { requests in
      for request in requests where matches(request) { request.alarm?.cancel() }
      requests.removeAll(where: matches)
    }
  }
}
