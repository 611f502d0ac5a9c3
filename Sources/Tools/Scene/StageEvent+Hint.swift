import FlipbookAnimation
import FlipbookCore

extension Stage {
  /// For a jump that follows Apple's rules and so is no warning: what to do if it is not meant.
  package func hint(for event: StageEvent) -> String? {
    let isScene = timeline.diagnostics.adviser != nil
    switch event.surprise {
    case .snapBack: return isScene ? "'tween' leaves a value where it ends" : "set the layer's own value too"
    case .flash: return isScene ? "use 'tween', or give it 'fillMode: backwards'" : "give it a fillMode of .backwards"
    case nil: return nil
    }
  }
}
