import FlipbookSupport

/// What runs the steps of the file that a stage was made from. The stage keeps it alive.
@MainActor package protocol StageScript: AnyObject {
  /// The numbers of the steps that have not run yet, in order.
  var waitingSteps: [Int] { get }
  /// The file, and all that it reads in either appearance.
  var inputFiles: [String] { get }
  /// The step that a layer's value at `time` is due to, if any is. `isOverdue` says that it should have changed by then.
  func step(behind keyPath: String, of layer: String, at time: Double, isOverdue: Bool) -> SceneLocation?
}
