import FlipbookRenderTree

extension Grammar {
  static let physics = Form([
    Key("mass", of: .number, "1 by default"), Key("stiffness", of: .number, "100 by default"),
    Key("damping", of: .number, "10 by default"),
    Key("initialVelocity", of: .number, "The speed at the start, in whole distances a second"),
  ])

  static let springByPhysics = Key(
    "spring", .form(physics), "Makes it a spring of this mass, stiffness and damping, which runs until it has settled")

  /// What a tween is timed by.
  static let tweenTiming = Form(
    pace + springing + [
      Key("repeat", .repeats, "True for ever, or a count"),
      Key(
        "autoreverse", .value(.bool), "Whether it runs back after each run, and so ends where it began",
        or: "autoreverses"),
    ])

  private static let sharedTiming = Key(
    "timing", .form(tweenTiming), "The keys of its timing as one value, so that a variable can hold them")

  static let tween = Form(body + tweenTiming.keys + [sharedTiming])

  static let focus = Form(
    [
      Key("target", .anything, "The id of a layer, a list of ids, or a rectangle; the whole scene by default"),
      Key(
        "margin", of: .number, "The room round the target, in points of the canvas; 16 by default, or 0 with no target"),
    ] + tweenTiming.keys + [sharedTiming])

  static let motionPath = Form([
    Key("along", of: .text, "The id of a shape, or of a group of them, whose path the layer follows to its end"),
    Key("orient", of: .bool, "Whether the layer turns to point along the path"),
    Key("reverse", of: .bool, "Whether it goes from the path's end to its start"),
  ])

  static let spot = Form([
    Key("at", of: .text, "The id of the layer to go to"),
    Key("anchor", of: .point, "Which point of that layer, in fractions of its size; its middle by default"),
    Key("offset", of: .point, "Points to add"),
  ])

  static let surround = Form([
    Key("around", of: .text, "The id of the layer whose frame to take"),
    Key("margin", of: .number, "Points to add on each side"),
  ])

  static let code = Form([
    Key(
      "language", of: .text,
      "A language that Pygments knows, `ansi` for a terminal's output, or `text`; by default the source's"),
    Key("text", of: .text, "The code. A tween of it moves the words that stay."),
    Key("source", of: .text, "A file to show in place of `text`"),
    Key("lines", .anything, "Which lines of the source, such as `10-24`"),
    Key(
      "theme", of: .option(["light", "dark"]),
      "The colours, with a background to suit; by default the appearance's, with none"),
    Key("font", of: .font, "DejaVu Sans Mono by default"),
    Key("fontSize", of: .number, "14 by default"),
    Key("lineHeight", of: .number, "From one baseline to the next; 1.5 times the size by default"),
    Key("padding", of: .number, "The room round the code"),
    Key("typed", of: .number, "The share of the characters that show, from 0 to 1"),
    Key("caret", .anything, "True, or a colour, to show a caret after the last character that is typed"),
    Key(
      "highlight", .anything, "The lines to mark, such as `3`, `2-4` or `[1, 5-6]`, counted from the first that shows"),
  ])
}
