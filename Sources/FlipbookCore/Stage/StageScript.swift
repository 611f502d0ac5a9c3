/// What runs the steps of the file that a stage was made from. The stage keeps it alive.
@MainActor package protocol StageScript: AnyObject {
  /// The numbers of the steps that have not run yet, in order.
  var waitingSteps: [Int] { get }
}
