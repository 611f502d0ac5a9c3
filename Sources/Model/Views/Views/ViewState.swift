import FlipbookAnimation

/// What the views of one stage share.
package struct ViewState: StageState {
  /// The screen's, which the window passes on to its views.
  package var traits = Traits()
  var allowsViewAnimations = true
  /// Whether any view may have insets for a safe area.
  var usesSafeArea = false
  /// For a golden: the fonts that text has been set in, by name.
  package var fonts: Set<String> = []
  /// For a golden: the files that the glyphs came from.
  package var fontFiles: Set<String> = []
  /// For a golden: gives the name and the version of the program that has coloured code, if one has.
  package var highlighter: (() -> String?)?

  private var responderCount = 0

  package init() {}

  mutating func nextResponderNumber() -> Int {
    responderCount += 1
    return responderCount
  }

  package var isIdle: Bool { allowsViewAnimations }

  package mutating func takeOver(_ earlier: ViewState) {
    if !earlier.allowsViewAnimations { allowsViewAnimations = false }
  }
}

extension Timeline {
  package var views: ViewState {
    get { self[ViewState.self] }
    _modify { yield &self[ViewState.self] }
  }
}
