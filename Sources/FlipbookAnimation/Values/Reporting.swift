/// A layer's delegate with values of its own that decide what the layer shows, for a golden to record.
package protocol ValueReporting {
  var reportedValues: [(String, Value)] { get }
}

/// An object whose description is the same in every run.
package protocol ValueDescribing {
  var stableDescription: String { get }
}
