extension Correction {
  package var row: Row {
    switch self {
    case .arcToItsStart:
      Row(
        reach: .pictures, title: "an SVG arc that ends at its own start",
        was: "It was a line of no length, so a round cap drew a dot.", now: "It is left out, as SVG says.")
    case .fallbackFonts:
      Row(
        reach: .pictures, title: "characters from a fallback font",
        was: "Thin or italic text took them from `fonts-dejavu-extra`, if that was installed.",
        now: "Only Roboto, `DejaVuSans.ttf` and `DejaVuSans-Bold.ttf` are fallbacks.")
    case .commaInFamily:
      Row(
        reach: .pictures, title: "a font whose family has a comma in its name", was: "Roboto was drawn.",
        now: "That font is drawn.")
    case .longText:
      Row(
        reach: .pictures, title: "text of over 4,096 bytes",
        was: "It took time by the square of its length, and the width of a long line overflowed.",
        now: "It is set a piece at a time. A paragraph with no letters no longer takes the direction of the one before."
      )
    case .piledCrossfades:
      Row(
        reach: .pictures, title: "over 32 crossfades that interrupt one another",
        was: "All were kept, until the process crashed.", now: "Those that no longer show are dropped.")
    case .piledTransitions:
      Row(
        reach: .pictures, title: "transitions inside one another",
        was: "Each level doubled the work. One that was interrupted along with an outer one showed twice.",
        now: "An old picture that would be over 16 times its layers shows its innermost transitions as finished.")
    case .vastStrokes:
      Row(
        reach: .pictures, title: "a very wide stroke with thousands of dashes",
        was: "It took seconds and gigabytes.", now: "Its round caps and joins have fewer edges.")
    case .blocksInTasks:
      Row(
        reach: .pictures, title: "a block or a transaction whose stage is not the current one",
        was: "Its changes jumped or had the default timing, and its completion never ran.",
        now: "The stage of the layers that it changes runs it.")
    case .unshapableFonts:
      Row(
        reach: .input, title: "a WOFF, WOFF2, Type 1 or bitmap font", was: "Roboto was drawn.",
        now: "It is an error. Convert the font to TTF or OTF.")
    case .negativeInfinity:
      Row(
        reach: .input, title: "`-.inf` or `-infinity` as a count or a duration", was: "It meant for ever.",
        now: "It is an error. Write `infinity`.")
    case .vastTolerance:
      Row(
        reach: .input, title: "a `maxDelta` or `--max-delta` over 255", was: "Every picture passed.",
        now: "It is an error. A channel runs from 0 to 255.")
    case .tooManyCopies:
      Row(
        reach: .input, title: "an `instanceCount` that is set or animated past the limit on layers",
        was: "`check` passed it, and a render failed midway.", now: "`check` refuses it.")
    case .loopCount:
      Row(
        reach: .files, title: "a scene whose `loop` differs from its golden's", was: "It passed.",
        now: "It fails. Record it again.")
    case .damagedSidecars:
      Row(
        reach: .files, title: "a `.golden` file that was cut short, or merged from two branches",
        was: "Its sums were trusted, so stale frames passed.",
        now: "A cut one is corrupt. Beside a merged one, the picture itself is compared.")
    case .darkGoldens:
      Row(
        reach: .files, title: "`test --appearance dark`", was: "It recorded `NAME.png`, over the light golden.",
        now:
          "It records `NAME~dark.png`. An older `NAME.png` that is nearer to the dark scene than to the light is compared, and never rewritten."
      )
    case .videoColors:
      Row(
        reach: .files, title: "MP4 and WebM",
        was: "They were tagged with BT.709's transfer curve, and clear pixels darkened a WebM's edges.",
        now: "They are tagged as sRGB, and edges keep their colour. Run `flipbook docs` again for video assets.")
    case .outputsThatAreNotFiles:
      Row(
        reach: .files, title: "an output that is a link, a pipe or a device", was: "A plain file replaced it.",
        now: "It is written through.")
    case .loopsOffStage:
      Row(
        reach: .pictures, title: "an animation off the stage that restarts from its completion",
        was: "A loop of them stopped the render.",
        now: "After 1,000 restarts at one instant, the next waits for its layer to be on a stage.")
    case .keyTimes:
      Row(
        reach: .pictures, title: "key times that do not rise from 0 to 1, or are too few or too many",
        was: "They were ignored, with a warning. A discrete path with a time for each point showed its last point.",
        now: "They are used as given, and values with no time never show.")
    case .singleKeyframe:
      Row(
        reach: .pictures, title: "a keyframe animation with one value",
        was: "It showed that value.",
        now: "It does nothing. Give the value twice.")
    case .groupChildEnd:
      Row(
        reach: .pictures, title: "a group's child at the instant that it ends",
        was: "It was gone.", now: "It still shows, unless it is additive.")
    case .strokeEnds:
      Row(
        reach: .pictures, title: "`strokeStart` or `strokeEnd` inside a curve",
        was: "It went by length.",
        now:
          "It picks the curve by length, then goes by the curve's parameter. Ends that are equal as `Float` draw nothing."
      )
    case .dashStart:
      Row(
        reach: .pictures, title: "dashes with a `strokeStart`",
        was: "They started at the path's start.",
        now: "They start at the stroke's.")
    case .smoothJoins:
      Row(
        reach: .pictures, title: "a smooth join in a bend that is tighter than the stroke",
        was: "It got a mitre or a bevel.",
        now: "It is round.")
    case .morphHandles:
      Row(
        reach: .pictures, title: "an animation between paths with curves",
        was: "Control points moved in straight lines.",
        now: "They swing about their points.")
    case .halfTurns:
      Row(
        reach: .pictures, title: "an animation to or from an exact half turn",
        was: "It went the way of its sign.",
        now:
          "In `animate` a view goes clockwise; anything else goes out the negative way. Stop a little short to choose.")
    case .mirrors:
      Row(
        reach: .pictures, title: "an animation between two mirrored transforms",
        was: "It could go flat on the way.",
        now: "It turns.")
    case .shear:
      Row(
        reach: .pictures, title: "an animation of a transform with shear",
        was: "The shear blended as a number.",
        now: "It weakens midway through a turn.")
    case .transactionCurve:
      Row(
        reach: .pictures, title: "a transaction's timing function",
        was: "It went only to animations that had none, springs too.",
        now: "It replaces their own, a view's too, and leaves springs alone.")
    case .storedBeginTime:
      Row(
        reach: .pictures, title: "a layer's own copy of an animation that is added again",
        was: "It started again.",
        now: "It has its `beginTime`, and goes on. To start again, add a copy whose `beginTime` is 0.")
    case .animationKeys:
      Row(
        reach: .pictures, title: "key-value coding on an animation's own properties",
        was: "It only kept the value.",
        now: "It reads and sets the property.")
    case .replacedCompletion:
      Row(
        reach: .pictures, title: "a completion block that is replaced before any animation is added",
        was: "It waited for the later animations.",
        now: "It runs at once.")
    case .layoutCauses:
      Row(
        reach: .pictures, title: "a layout after a change of `transform`, or of a sublayer's `bounds`",
        was: "None ran.",
        now: "The layer and its superlayer are laid out.")
    case .orderInBelow:
      Row(
        reach: .pictures, title: "`onOrderIn` below a layer that is inserted or unhidden",
        was: "Only that layer had the event.",
        now: "Each layer that comes into sight has it.")
    case .layerWillDraw:
      Row(
        reach: .pictures, title: "a delegate's `layerWillDraw`",
        was: "It was never called.",
        now: "It is called before drawing. In a view it needs `override`, as on iOS.")
    case .contentsScale:
      Row(
        reach: .pictures, title: "a change of `contentsScale`",
        was: "It jumped.",
        now: "It animates.")
    case .contextPath:
      Row(
        reach: .pictures, title: "a context's path after a rectangle or an ellipse is painted or clipped to",
        was: "It was kept.",
        now: "It is cleared.")
    case .affineTransform:
      Row(
        reach: .pictures, title: "`affineTransform()`, or a view's `transform`, under a 3D transform",
        was: "It gave the flat part.",
        now: "It gives the identity.")
    case .trailingSpaces:
      Row(
        reach: .pictures, title: "spaces at the end of centred or right-aligned text",
        was: "They moved it.",
        now: "They do not.")
    case .viewDefaults:
      Row(
        reach: .answers, title: "a new view's flags",
        was: "`isOpaque` was false, and labels and image views took touches.",
        now: "It is true, and `hitTest` passes those by.")
    case .coincidentEdges:
      Row(
        reach: .pictures, title: "edges of one path that run the same way through a pixel",
        was: "They added up to a heavy edge, or cancelled and left a seam.",
        now: "Such a pixel has the area that the path covers. No other pixel changes.")
    case .colorEmoji:
      Row(
        reach: .pictures, title: "emoji",
        was: "They were outlines from DejaVu Sans, empty boxes, or blank in a colour font.",
        now: "They are in colour, from Noto Color Emoji or the font that is named.")
    case .colorProfiles:
      Row(
        reach: .pictures, title: "an image with a colour profile, or with `cICP` or `sRGB` beside `gAMA`",
        was: "The profile was ignored, and `gAMA` counted or not by libpng's version.",
        now: "It is converted to sRGB. One that is sRGB already stays as it is.")
    case .imageOrientation:
      Row(
        reach: .pictures, title: "the orientation of a PNG, or of a JPEG that has fill bytes",
        was: "It was ignored.",
        now: "The image is turned upright.")
    case .rectFill:
      Row(
        reach: .pictures, title: "`UIRectFill` with a colour that is not opaque",
        was: "It blended with what had been drawn.",
        now: "It replaces that.")
    case .blendModes:
      Row(
        reach: .answers, title: "the cases of `CGBlendMode`",
        was: "It had only `normal`.",
        now: "It has all of iOS's, so a `switch` over it needs a `default`.")
    case .displayOnModel:
      Row(
        reach: .pictures, title: "a layer that overrides `display()`, while a key of its own animates",
        was: "The presentation copy was asked to display, and nothing was drawn after the end.",
        now: "The model is asked, as on iOS, and once more after the end. Read the moving value from `presentation()`.")
    case .timers:
      Row(
        reach: .pictures, title: "timers, the main queue and `Task.sleep` in code that imports UIKit or QuartzCore",
        was: "They never fired during a render.",
        now: "They fire on the stage's clock. A render with a timer that repeats for ever needs a duration. "
          + "`Timer` there is a subclass of Foundation's, so a file that hands one over must import UIKit too.")
    }
  }
}
