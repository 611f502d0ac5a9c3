import FlipbookRenderTree

extension Grammar {
  static let animationTypes = ["basic", "keyframe", "spring", "group"] + CATransitionType.all.map(\.rawValue)
  static let calculationMode = Key(
    "calculationMode", of: .option(CAAnimationCalculationMode.all.map(\.rawValue)), "How the values are joined")
  static let rotationModes = ["rotateAuto", "rotateAutoReverse", "auto", "autoReverse"]

  static func animation(ofType type: String) -> Form {
    switch type {
    case "basic": basic
    case "keyframe": keyframes
    case "spring": spring
    case "group": group
    default: transition
    }
  }

  private static let timing = [
    Key("type", of: .option(animationTypes), "The class of animation; basic by default"),
    Key("key", of: .text, "The key that it is added under"),
    Key("duration", of: .time, "The length of one run"),
    Key("delay", of: .time, "How long after it is added it begins"),
    Key("beginTime", of: .time, "When it begins, in the layer's or the group's time"),
    Key("speed", of: .number, "How fast it runs"),
    Key("timeOffset", of: .time, "How far into the run it starts"),
    Key("repeatCount", of: .count, "How many runs there are"),
    Key("repeatDuration", of: .time, "For how long it repeats"),
    Key("autoreverses", .value(.bool), "Whether it runs back after each run", or: "autoreverse"),
    Key("fillMode", of: Property.fillMode.definition.kind, "What shows before and after it"),
    Key("timingFunction", .curve, "Its pace; linear by default", or: "curve"),
    Key("removedOnCompletion", of: .bool, "Whether the layer drops it at its end"),
    Key("completion", .steps, "Steps to run when it finishes uninterrupted"),
    Key("onlyInBlock", of: .bool, "As an action: runs only inside an animation block, with that block's timing"),
  ]

  private static let property =
    timing + [
      Key("keyPath", of: .text, "What is animated"),
      Key("additive", of: .bool, "Whether its value is added to the layer's"),
      Key("cumulative", of: .bool, "Whether each repeat goes on from the one before"),
      Key("valueFunction", of: .option(CAValueFunctionName.all.map(\.rawValue)), "Makes a transform of its numbers"),
    ]

  private static let basic = Form(
    property + [
      Key("from", .anything, "The value at the start", or: "fromValue"),
      Key("to", .anything, "The value at the end", or: "toValue"),
      Key("by", .anything, "The change from start to end", or: "byValue"),
      springByPhysics,
    ])

  private static let spring = Form(
    basic.keys + [
      Key("mass", of: .number, "1 by default"), Key("stiffness", of: .number, "100 by default"),
      Key("damping", of: .number, "10 by default"),
      Key("initialVelocity", of: .number, "In whole distances a second"),
      Key("allowsOverdamping", of: .bool, "Whether damping beyond the critical slows it further"),
      Key("perceptualDuration", of: .time, "The length of one swing, in place of stiffness and damping"),
      Key("bounce", of: .number, "With perceptualDuration: from -1 to 1"),
    ])

  private static let keyframes = Form(
    property + [
      Key("values", .list(.anything), "The values to pass through"),
      Key("path", of: .path, "A path for a point to follow"),
      Key("keyTimes", of: .numbers, "When each value is reached, from 0 to 1; values with no time never show"),
      Key("timingFunctions", .list(.curve), "The pace of each stretch"), calculationMode,
      Key("rotationMode", of: .option(rotationModes), "Turns the layer to follow its course"),
      Key("tensionValues", of: .numbers, "For cubic modes"), Key("continuityValues", of: .numbers, "For cubic modes"),
      Key("biasValues", of: .numbers, "For cubic modes"),
    ])

  private static let group = Form(timing + [Key("animations", .list(.animation), "They run in the group's time")])

  private static let transition = Form(
    timing + [
      Key("subtype", of: .option(CATransitionSubtype.all.map(\.rawValue)), "Which way it slides"),
      Key("startProgress", of: .number, "From 0 to 1"), Key("endProgress", of: .number, "From 0 to 1"),
    ])
}
