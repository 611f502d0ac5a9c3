import FlipbookRenderTree

/// A layer's delegate with values of its own that decide what the layer shows, for a golden to record.
package protocol ValueReporting {
  var reportedValues: [(String, Value)] { get }
}
