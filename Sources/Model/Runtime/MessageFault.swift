import FlipbookSupport

/// Why a selector cannot be sent.
package enum MessageFault: Fault {
  case noSuchMethod(selector: String, target: String)
  case refused(selector: String, target: String, reason: String)
  case wrongArgument(wanted: String, given: String?)

  package var description: String {
    switch self {
    case .noSuchMethod(let selector, let target):
      "the selector '\(selector)' is sent to \(target), which has no such @objc method"
    case .refused(let selector, let target, let reason):
      "the selector '\(selector)' cannot be sent to \(target): \(reason)"
    case .wrongArgument(let wanted, let given): "it takes \(wanted), but is given \(given ?? "nil")"
    }
  }
}

/// A stub has run, in place of code that cannot be built.
package struct MissingCode: Fault {
  private let chain: String

  package init(chain: String) { self.chain = chain }

  package var description: String { "this runs code that cannot be built: \(chain)" }
}
