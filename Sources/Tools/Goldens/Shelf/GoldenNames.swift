import FlipbookGraphics
import FlipbookSupport

/// Gives out names for new goldens.
///
/// A golden is named by its scene's path below the folder that was tested, then its options, then `~dark`. Another scene
/// of that name takes a longer one.
package struct GoldenNames {
  /// With those of goldens that name a scene. One that names none, such as another tool's picture, goes by its name.
  private var taken: Set<String>

  /// Of an option's value, and of all options together.
  private static let longestValue = 32, longestOptions = 96

  package init(on shelf: GoldenShelf) { taken = Set(shelf.entries.filter { $0.scene != nil }.map(\.name)) }

  /// For each scene, the name of its plain light golden. `below` is its path from the folder that it was found in.
  package mutating func claimBases(for scenes: [(path: String, below: String)]) -> [String] {
    let wanted = Dictionary(scenes.map { ($0.below.withoutSuffix, 1) }, uniquingKeysWith: +)
    let stems = Dictionary(scenes.map { ($0.path.withoutSuffix, 1) }, uniquingKeysWith: +)
    return scenes.map { scene in
      let short = scene.below.withoutSuffix
      let parts = Files.absolute(scene.path).split(separator: "/")
      var candidates = wanted[short] == 1 ? [short] : []
      let hasTwin = stems[scene.path.withoutSuffix] != 1
      if hasTwin { candidates.append(scene.below) }
      candidates += parts.indices.reversed().dropFirst().map { parts[$0...].joined(separator: "/").withoutSuffix }
      return claim(candidates.first { !taken.contains($0) } ?? short)
    }
  }

  /// `base` must be the scene's own.
  package mutating func claim(_ variation: Variation, base: String) -> String {
    guard variation != Variation() else { return base }
    let options = variation.options.pairs.map { name, value in
      "~" + (name == "var" ? "" : name + "=") + Self.plain(value).prefix(Self.longestValue)
    }
    let mark = variation.appearance == .dark ? GoldenShelf.darkMark : ""
    return claim(base + options.joined().prefix(Self.longestOptions), ending: mark)
  }

  private mutating func claim(_ name: String, ending: String = "") -> String {
    var free = name + ending
    for number in 2... {
      guard !taken.insert(free).inserted else { break }
      free = "\(name)~\(number)\(ending)"
    }
    return free
  }

  /// With only what every file system and shell takes as it is.
  private static func plain(_ text: String) -> String {
    String(text.map { $0.isASCII && ($0.isLetter || $0.isNumber || "-_.=".contains($0)) ? $0 : "_" })
  }
}
