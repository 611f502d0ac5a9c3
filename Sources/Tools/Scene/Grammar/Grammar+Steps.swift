import FlipbookRenderTree

extension Grammar {
  static let body = [
    Key("do", .steps, "The steps inside"), Key("set", .map(.anything), "Short for one `set` step inside"),
  ]
  private static let completion = Key("completion", .steps, "Steps to run when the block's animations have stopped")
  private static let duration = Key("duration", of: .time, "How long the animations last")
  private static let layerID = Key("layer", of: .text, "The layer's id")

  /// What every timed block takes.
  static let pace = [
    duration, Key("delay", of: .time, "How long they wait"),
    Key("curve", .curve, "Their pace; by default it starts and ends slowly", or: "timingFunction"), completion,
  ]

  static let springing = [
    Key(
      "springDamping", of: .number, "Makes it a spring that settles in the duration: from just above 0, bouncy, to 1"),
    Key(
      "bounce", of: .number, "Makes it a spring that swings once in the duration: from -1 to 1; 0 does not overshoot"),
    springByPhysics,
    Key("initialVelocity", of: .number, "The spring's speed at the start, in whole distances a second"),
  ]

  private static let blockTiming =
    pace + [
      Key("repeat", .repeats, "True for ever, or a count"),
      Key("autoreverse", .value(.bool), "Whether they run back after each run", or: "autoreverses"),
      Key("beginFromCurrentState", of: .bool, "Whether they start from the values on screen"),
      Key("allowUserInteraction", of: .bool, "Whether the views can be touched while they move"),
    ]

  static let transaction = Form(
    body + pace + springing + [Key("disableActions", of: .bool, "Whether changes take effect at once")])

  static let animate = Form(body + blockTiming + springing)

  static let drag = Form([
    Key("from", .place, "Where the finger comes down; by default the middle of the layer that it `moves`"),
    Key("to", .place, "Where it is lifted"), Key("duration", of: .time, "How long it takes; 0.5 s by default"),
    Key("moves", of: .text, "The id of a layer that follows the finger"),
  ])

  static let keyframe = Form(
    body + [
      Key("start", of: .number, "As a fraction of the block's duration"),
      Key("duration", of: .number, "As a fraction of the block's duration"),
    ])

  static let animateKeyframes = Form(
    blockTiming + [Key("keyframes", .list(.form(keyframe)), "The parts of the block"), calculationMode])
  static let pop = Form(body + [duration, completion])
  static let each = Form(loop + body + [Key("stagger", of: .time, "The time from one round to the next")])
  static let withoutAnimation = Form(body)
  static let add = Form([
    layerID, Key("key", of: .text, "Replaces the animation that has this key"),
    Key("animation", .animation, "What to add"),
  ])
  static let removeAnimation = Form([layerID, Key("key", of: .text, "Which animation; all by default")])

  static let insert = Form([
    Key("parent", of: .text, "The id of the layer to put it in; the root by default"),
    Key("index", .whole, "Its place among the sublayers; on top by default"), Key("layer", .layer, "The new layer"),
  ])

  static let step = Form([
    Key("at", of: .time, "When, from the start"),
    Key("after", of: .time, "When, from the end of the steps before"),
    Key("set", .map(.anything), "Sets each ID.KEYPATH, in order"),
    Key("tween", .form(tween), "Animates any values from what shows, and leaves them there"),
    Key("focus", .form(focus), "Pans and zooms to a layer or a rectangle; it may be just the target"),
    Key("transaction", .form(transaction), "A transaction, which times changes to layers"),
    Key("animate", .form(animate), "An animation block, which times changes to views"),
    Key("animateKeyframes", .form(animateKeyframes), "A keyframe block for views"),
    Key("pop", .form(pop), "Takes views out to new values and back"),
    Key("each", .form(each), "Runs steps for each item of a list"),
    Key("withoutAnimation", .form(withoutAnimation), "Makes changes at once"),
    Key("add", .form(add), "Adds an animation"),
    Key("removeAnimation", .form(removeAnimation), "Removes animations"),
    Key("insert", .form(insert), "Adds a layer"),
    Key("tap", .place, "Taps a point, or the middle of a layer"),
    Key("drag", .form(drag), "Moves a finger in a straight line"),
    Key("remove", of: .text, "Removes the layer with this id"),
    Key("startAnimating", of: .text, "Starts the image view with this id"),
    Key("stopAnimating", of: .text, "Stops the image view with this id"),
  ])
}
