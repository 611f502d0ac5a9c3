import FlipbookSupport
import Foundation

/// The values that have been attached to one object.
package final class Associations {
  package enum Entry {
    case strong(Any)
    case weak(Weak<AnyObject>)
  }

  package var entries: [UnsafeRawPointer: Entry] = [:]

  package init() {}

  /// Nothing tells when just any object is freed, so these are swept from time to time.
  private struct Table: @unchecked Sendable {
    var owners: [ObjectIdentifier: (owner: Weak<AnyObject>, associations: Associations)] = [:]
    var sweepAt = 64
  }

  /// Recursive, since letting go of a value may run a `deinit` that uses associations itself.
  private static let lock = NSRecursiveLock()
  nonisolated(unsafe) private static var table = Table()

  package static func with<Result>(of object: AnyObject, _ body: (Associations) -> Result) -> Result {
    lock.withLock { body((object as? any AssociationHolder)?.madeAssociations ?? inTable(for: object)) }
  }

  private static func inTable(for object: AnyObject) -> Associations {
    let before = table.owners[ObjectIdentifier(object)]
    if let before, before.owner.value === object { return before.associations }
    var swept: Table?
    if table.owners.count >= table.sweepAt {
      swept = table
      table.owners = table.owners.filter { $1.owner.value != nil }
      table.sweepAt = 2 * table.owners.count + 64
    }
    let made = Associations()
    table.owners[ObjectIdentifier(object)] = (Weak(object), made)
    return withExtendedLifetime((before, swept)) { made }
  }
}

/// An object that keeps its own associations, so that they are freed with it.
package protocol AssociationHolder: AnyObject {
  var associations: Associations? { get set }
}

extension AssociationHolder {
  fileprivate var madeAssociations: Associations {
    let made = associations ?? Associations()
    associations = made
    return made
  }
}
