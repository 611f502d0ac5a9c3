import FlipbookGoldens
import FlipbookSupport

/// The ways in which a Swift file is tested: each of its previews, with each set of options that it is played with.
@MainActor struct PreviewCases {
  /// Each needs a golden.
  private(set) var required: [Variation.Options] = []
  /// The goldens whose preview is gone.
  private(set) var orphans: [GoldenShelf.Entry] = []

  /// `asked` are the command line's options. With none, those of the goldens count.
  init(of path: String, goldens: [GoldenShelf.Entry], asked: Variation.Options) {
    var recorded = goldens.map(\.variation.options.withoutPreview)
    if recorded.isEmpty || !asked.withoutPreview.isEmpty { recorded = [asked.withoutPreview] }
    recorded.sort { $0.pairs.count < $1.pairs.count }
    var seen: Set<Variation.Options> = []
    for common in recorded where seen.insert(common).inserted {
      let own = goldens.filter { $0.variation.options.withoutPreview == common }
      var options = common
      options.preview = asked.preview
      guard let listed = try? options.forEachPreview(of: path, isTried: true) else {
        // Its cases will tell why.
        required += own.isEmpty || asked.preview != nil ? [options] : own.map(\.variation.options)
        continue
      }
      guard asked.preview == nil else {
        required += listed
        continue
      }
      orphans += own.filter { !listed.contains($0.variation.options) }
      // A touch or a size may be meant for one preview. The others need it only if it is asked for, or they have no golden.
      let isForAll = !asked.isEmpty || common.taps.isEmpty && common.drags.isEmpty && common.size == nil
      required += listed.filter { options in
        let isGuarded = (goldens.map(\.variation.options) + required).contains { $0.preview == options.preview }
        return isForAll || !isGuarded || own.contains { $0.variation.options == options }
      }
    }
  }
}
