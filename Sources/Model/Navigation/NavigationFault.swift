import FlipbookSupport

/// What raises an exception in UIKit's containers.
enum NavigationFault: Fault {
  case badStack
  case notOnStack
  case secondCancelAction

  var description: String {
    switch self {
    case .badStack: "a navigation controller cannot hold one controller twice, or another navigation controller"
    case .notOnStack: "a navigation controller cannot pop to a controller that is not on its stack"
    case .secondCancelAction: "an alert can have only one action of the style cancel"
    }
  }
}
