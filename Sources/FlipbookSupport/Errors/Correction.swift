/// Each result of a released version that was wrong, and is now different.
///
/// Users' goldens are exact, so no picture changes without a case here. The upgrading page is made from this table,
/// and a golden that fails names the corrections which its scene uses and which came after it.
///
/// The raw value is the revision that brought the correction; release 0.1.0 is revision 1. Add cases only at the end.
/// Code that may draw differently because of one reports it with `Timeline.use(_:)`.
package enum Correction: Int, CaseIterable, Comparable, Sendable {
  case arcToItsStart = 2
  case fallbackFonts, commaInFamily, longText, piledCrossfades, piledTransitions, vastStrokes, blocksInTasks
  case unshapableFonts, negativeInfinity, vastTolerance, tooManyCopies
  case loopCount, damagedSidecars, darkGoldens, videoColors, outputsThatAreNotFiles, loopsOffStage
  case keyTimes, singleKeyframe, groupChildEnd, strokeEnds, dashStart, smoothJoins, morphHandles
  case halfTurns, mirrors, shear, transactionCurve, storedBeginTime, animationKeys, replacedCompletion
  case layoutCauses, orderInBelow, layerWillDraw, contentsScale, contextPath, affineTransform, trailingSpaces
  case viewDefaults
  case coincidentEdges, colorEmoji, colorProfiles, imageOrientation, rectFill, blendModes
  case timers, displayOnModel

  /// What a correction can change.
  package enum Reach: CaseIterable, Sendable { case pictures, answers, input, files }

  package struct Row: Sendable {
    package let reach: Reach
    /// A few words, for a failure's message.
    package let title: String
    package let was: String
    package let now: String
  }

  package static let firstRevision = 1
  /// The revision of this build, which goldens record.
  package static var revision: Int { allCases.last?.rawValue ?? firstRevision }

  package static func < (a: Correction, b: Correction) -> Bool { a.rawValue < b.rawValue }
}
