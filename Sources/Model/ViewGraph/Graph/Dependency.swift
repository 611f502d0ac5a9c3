import Dispatch
import FlipbookRunLoop
import FlipbookSupport

/// The views that have read one value.
@MainActor final class Dependency {
  private struct Reading {
    weak var node: ViewNode?
    let number: Int
  }

  /// The node whose code is running.
  static var reader: ViewNode?

  /// The node that holds the value, if one does.
  weak var owner: ViewNode?
  private var readings: [Int: Reading] = [:]

  init(owner: ViewNode?) { self.owner = owner }

  nonisolated func noteRead() {
    guard StageQueues.isOnMain else { return }
    MainActor.assumeIsolated {
      if let node = Self.reader { readings[node.number] = Reading(node: node, number: node.readingNumber) }
    }
  }

  /// Comes before the change, since views may still have to show the value that an earlier transaction gave it.
  nonisolated func willChange() {
    Self.onMain { [self] in
      for node in owner.map({ [$0] }) ?? readings.values.compactMap(\.node) where !node.isRetired {
        node.graph.prepareForChange()
      }
      let readings = readings
      self.readings = [:]
      for reading in readings.values where reading.node?.readingNumber == reading.number { reading.node?.invalidate() }
    }
  }

  /// At once on the main queue. From another, it is handed to the main queue of the stage.
  nonisolated static func onMain(_ work: @escaping @MainActor () -> Void) {
    guard !StageQueues.isOnMain else { return MainActor.assumeIsolated(work) }
    StageQueues.async(on: .main, isExact: true) { MainActor.assumeIsolated(work) }
  }
}
