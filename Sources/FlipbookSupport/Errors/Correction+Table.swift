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
        now: "It records `NAME~dark.png`. An older `NAME.png` is still compared, but never rewritten.")
    case .videoColors:
      Row(
        reach: .files, title: "MP4 and WebM",
        was: "They were tagged with BT.709's transfer curve, and clear pixels darkened a WebM's edges.",
        now: "They are tagged as sRGB, and edges keep their colour. Run `flipbook docs` again for video assets.")
    case .outputsThatAreNotFiles:
      Row(
        reach: .files, title: "an output that is a link, a pipe or a device", was: "A plain file replaced it.",
        now: "It is written through.")
    }
  }
}
