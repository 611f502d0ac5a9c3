import FlipbookGoldens

/// One way of playing one file, and the golden that it is compared with.
struct TestCase {
  let path: String
  let variation: Variation
  /// The golden's name. It need not exist.
  let name: String
  /// `nil` unless the golden exists, and names a scene.
  var entry: GoldenShelf.Entry?
  /// If the golden was recorded for a file that is gone, the name that it should have now.
  var nameAfterMove: String?
  /// While it has no golden, one from before goldens said how they are played, which may be its own.
  var standIn: String?
  /// Whether it is left out if the file cannot be played in this way.
  var isOptional = false

  var title: String {
    let words = variation.options.pairs.map { "--\($0) \($1)" } + (variation.appearance == .dark ? ["dark"] : [])
    return words.isEmpty ? path : "\(path) (\(words.joined(separator: ", ")))"
  }
}
