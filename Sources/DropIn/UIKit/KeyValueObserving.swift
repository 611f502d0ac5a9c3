import FlipbookAnimation
import FlipbookPublishers
import FlipbookRuntime
import FlipbookSupport
import FlipbookViews
import Foundation
import QuartzCore

/// What an observer wants to be told.
public struct NSKeyValueObservingOptions: OptionSet, Sendable {
  /// The options' bits, which are Apple's.
  public let rawValue: UInt
  /// Makes options from their bits.
  public init(rawValue: UInt) { self.rawValue = rawValue }
  /// The new value; the old one; and the present one, at once.
  public static let new = Self(rawValue: 1), old = Self(rawValue: 2), initial = Self(rawValue: 4)
}

/// A key of the changes that `observeValue` is given.
public enum NSKeyValueChangeKey: Sendable { case kindKey, newKey, oldKey }

/// A change of an observed value.
public struct NSKeyValueObservedChange<Value> {
  /// Each is there if its option was given.
  public let newValue: Value?, oldValue: Value?
  /// False: an observer is told only afterwards.
  public var isPrior: Bool { false }
}

/// Observes for as long as it is kept.
public final class NSKeyValueObservation: NSObject, @unchecked Sendable {
  private weak var observation: Observation?

  fileprivate init(_ observation: Observation) { self.observation = observation }
  deinit { invalidate() }

  /// Stops observing.
  public func invalidate() { observation?.cancel() }
}

// These extend the protocol and not the class, so that a subclass can have a method of the same name.
extension NSObjectProtocol {
  /// Has `changeHandler` called whenever the value at `keyPath` has become another.
  public func observe<Value>(
    _ keyPath: KeyPath<Self, Value>, options: NSKeyValueObservingOptions = [],
    changeHandler: @escaping (Self, NSKeyValueObservedChange<Value>) -> Void
  ) -> NSKeyValueObservation {
    let read = { (object: AnyObject) -> Any? in (object as? Self).map { $0[keyPath: keyPath] as Any } }
    let observation = watch(options, reading: read) { object, old, new in
      let oldValue = old.flatMap { $0 as? Value }
      let newValue = new.flatMap { $0 as? Value }
      changeHandler(object, NSKeyValueObservedChange(newValue: newValue, oldValue: oldValue))
    }
    return NSKeyValueObservation(observation)
  }

  /// Sends the values at `keyPath`, beginning with the present one if `options` has `initial`.
  public func publisher<Value>(
    for keyPath: KeyPath<Self, Value>, options: NSKeyValueObservingOptions = [.initial, .new]
  )
    -> AnyPublisher<Value, Never>
  {
    Deferred { [weak self] in
      let subject = PassthroughSubject<Value, Never>()
      let observation = self?.observe(keyPath) { object, _ in subject.send(object[keyPath: keyPath]) }
      let first = options.contains(.initial) ? self.map { [$0[keyPath: keyPath]] } ?? [] : []
      return subject.handleEvents(receiveCancel: { observation?.invalidate() }).prepend(first)
    }.eraseToAnyPublisher()
  }

  /// Has `observer`, which is not kept, sent `observeValue` whenever the value at `keyPath` has become another.
  public func addObserver(
    _ observer: NSObject, forKeyPath keyPath: String, options: NSKeyValueObservingOptions = [],
    context: UnsafeMutableRawPointer?
  ) {
    let read = { (object: AnyObject) in KeyValues.value(of: object, forKeyPath: keyPath) }
    let observation = watch(options, reading: read) { [weak observer] object, old, new in
      var change: [NSKeyValueChangeKey: Any] = [.kindKey: 1]
      change[.oldKey] = old
      change[.newKey] = new
      guard let observer else { return }
      Timeline.current.catching { () throws(FlipbookError) in
        try Selector("observeValueForKeyPath:of:change:context:").send(
          to: observer, [keyPath, object, change, context])
      }
    }
    observation.registration = (Weak(observer), keyPath, context)
  }

  /// Ends the latest such observation; with a `context`, the latest that has it.
  public func removeObserver(_ observer: NSObject, forKeyPath keyPath: String, context: UnsafeMutableRawPointer? = nil)
  {
    let all = Observation.all(of: self).filter {
      $0.registration?.keyPath == keyPath && (context == nil || $0.registration?.context == context)
    }
    // An observer that removes itself as it is freed is no longer known.
    (all.last { $0.registration?.observer.value === observer } ?? all.last { $0.registration?.observer.value == nil })?
      .cancel()
  }

  /// Does nothing. An observer has a method of this name.
  public func observeValue(
    forKeyPath keyPath: String?, of object: Any?, change: [NSKeyValueChangeKey: Any]?, context: UnsafeMutableRawPointer?
  ) {}

  /// Does nothing.
  public func willChangeValue(forKey key: String) {}
  /// Tells the observers now of what has changed.
  public func didChangeValue(forKey key: String) { Observation.checkAll(of: self) }

  private func watch(
    _ options: NSKeyValueObservingOptions, reading read: @escaping (AnyObject) -> Any?,
    tell: @escaping (Self, _ old: Any?, _ new: Any?) -> Void
  ) -> Observation {
    let layer = self as? CALayer ?? (self as? UIView)?.backingLayer
    let observation = Observation(of: self, layer: layer, read: read) { [weak self] old, new in
      if let self { tell(self, options.contains(.old) ? old : nil, options.contains(.new) ? new : nil) }
    }
    if options.contains(.initial) { tell(self, nil, options.contains(.new) ? read(self) : nil) }
    return observation
  }
}

extension Timeline {
  fileprivate func catching(_ work: () throws(FlipbookError) -> Void) {
    do { try work() } catch { fail(error) }
  }
}
