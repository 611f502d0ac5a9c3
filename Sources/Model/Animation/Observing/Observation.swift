import FlipbookRuntime
import FlipbookSupport

/// Watches one value of an object, for key-value observing.
///
/// Swift has no hook for the setting of just any property. So an observation reads its value again and compares: at once
/// when the object says that it has changed, and else before the turn ends.
package final class Observation {
  package private(set) weak var object: AnyObject?
  private var value: Any?
  private let read: (AnyObject) -> Any?
  private var onChange: ((_ old: Any?, _ new: Any?) -> Void)?
  /// For an observer that is removed by its key path.
  package var registration: (observer: Weak<AnyObject>, keyPath: String, context: UnsafeMutableRawPointer?)?

  /// The observations of one object, which that keeps.
  private final class List { var observations: [Observation] = [] }
  /// Any address that is no other association's key.
  private nonisolated(unsafe) static let key = UnsafeRawPointer(Unmanaged.passRetained(List()).toOpaque())

  @discardableResult package init(
    of object: AnyObject, layer: CALayer?, read: @escaping (AnyObject) -> Any?, onChange: @escaping (Any?, Any?) -> Void
  ) {
    self.object = object
    self.read = read
    self.onChange = onChange
    value = read(object)
    layer?.commitState.isObserved = true
    let list = Self.list(of: object) ?? List()
    list.observations.append(self)
    Associations.with(of: object) { $0.entries[Self.key] = .strong(list) }
    (layer?.governingTimeline ?? .current)[ObservingState.self].observations.append(Weak(self))
  }

  package static func all(of object: AnyObject) -> [Observation] { list(of: object)?.observations ?? [] }

  /// Tells those that watch `object` of what has changed in it.
  package static func checkAll(of object: AnyObject) { for observation in all(of: object) { observation.check() } }

  package func cancel() {
    onChange = nil
    object.flatMap(Self.list)?.observations.removeAll { $0 === self }
  }

  /// Returns whether the value has changed.
  @discardableResult fileprivate func check() -> Bool {
    guard let object, let onChange else { return false }
    let old = value
    value = read(object)
    guard Self.differ(old, value) else { return false }
    onChange(old, value)
    return true
  }

  private static func list(of object: AnyObject) -> List? {
    Associations.with(of: object) { if case .strong(let list) = $0.entries[key] { list as? List } else { nil } }
  }

  private static func differ(_ old: Any?, _ new: Any?) -> Bool {
    guard let old, let new else { return (old == nil) != (new == nil) }
    // A value that is not a number differs from itself.
    if let old = old as? any Equatable, old.equals(old) { return !old.equals(new) }
    if type(of: old) is AnyClass { return old as AnyObject !== new as AnyObject }
    return String(describing: old) != String(describing: new)
  }
}

extension Equatable {
  fileprivate func equals(_ other: Any) -> Bool { self == other as? Self }
}

private struct ObservingState: StageState {
  var observations: [Weak<Observation>] = []
  /// Observers that answer each other for ever go on in the next turn.
  private var roundsLeft = Self.mostRounds
  private static let mostRounds = 16

  mutating func takeOver(_ earlier: ObservingState) { observations += earlier.observations }

  static func finishWork(on timeline: Timeline) -> Bool {
    guard timeline[Self.self].roundsLeft > 0 else { return false }
    timeline[Self.self].observations.removeAll { $0.value?.object == nil }
    let changes = timeline[Self.self].observations.count { $0.value?.check() == true }
    if changes > 0 { timeline[Self.self].roundsLeft -= 1 }
    return changes > 0
  }

  static func turnDidEnd(on timeline: Timeline) { timeline[Self.self].roundsLeft = mostRounds }
}
