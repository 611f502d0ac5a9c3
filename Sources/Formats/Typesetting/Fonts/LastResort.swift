import CText
import FlipbookSupport
import Foundation

/// Finds installed fonts for the characters that none of a text's own fonts has, such as Chinese or Thai ones.
///
/// The choice follows from the characters and the installed families alone, so it is the same in every run.
enum LastResort {
  /// Fontconfig never changes a set of characters, so any thread may ask it.
  private struct Family: @unchecked Sendable {
    let name: String
    let characters: OpaquePointer

    func has(_ character: Unicode.Scalar) -> Bool { flipbook_characters_have(characters, character.value) }
  }

  /// By the face of each that is nearest to a regular one.
  private static let families: [Family] = {
    // Unoptimised, Swift 6.3 can misread a missing pair of a number and a bare pointer as present, so this has the family.
    var nearest: [String: (distance: Double, family: Family)] = [:]
    let alwaysTried = FontConfiguration.fallbackFamilies + [FontConfiguration.emojiFamily]
    Face.visitInstalled { face in
      let name = String(cString: face.family)
      let distance =
        abs(400.0.clamped(to: face.lightest...max(face.lightest, face.heaviest)) - 400) + (face.italic ? 1000 : 0)
      guard face.has_outlines, !alwaysTried.contains(name), distance < nearest[name]?.distance ?? .infinity,
        let characters = face.characters.flatMap(flipbook_characters_keep)
      else { return }
      nearest[name] = (distance, Family(name: name, characters: characters))
    }
    return nearest.values.map(\.family).sorted { $0.name < $1.name }
  }()

  /// For the characters of `text` that `fonts` lack, in the order in which to try them.
  static func typefaces(for text: String, beyond fonts: FontSet) -> [Typeface] {
    let characters = Set(text.unicodeScalars.lazy.filter(\.needsAFont))
    var lacking = characters.filter { !fonts.canDraw($0) }
    let region = region(of: characters)
    var chosen: [Typeface] = []
    while !lacking.isEmpty {
      let scored = families.map { (family: $0, count: lacking.count(where: $0.has)) }.filter { $0.count > 0 }
      let best = scored.max { ($0.count, rank($0.family, region)) < ($1.count, rank($1.family, region)) }
      guard let family = best?.family else { break }
      if let typeface = try? Typeface.named(family.name) { chosen.append(typeface) }
      lacking = lacking.filter { !family.has($0) }
    }
    return chosen
  }

  /// Chinese characters have other shapes in Japan and in Korea, and the text's other letters tell which is meant.
  private static func region(of characters: Set<Unicode.Scalar>) -> String {
    let kana: ClosedRange<Unicode.Scalar> = "\u{3041}"..."\u{30FA}"
    let hangul: ClosedRange<Unicode.Scalar> = "\u{AC00}"..."\u{D7A3}"
    if characters.contains(where: kana.contains) { return "JP" }
    return characters.contains(where: hangul.contains) ? "KR" : "SC"
  }

  /// A higher one goes better with Roboto.
  private static func rank(_ family: Family, _ region: String) -> Int {
    let words = family.name.split(separator: " ").map(String.init)
    let merits = [!words.contains("Mono"), !words.contains("Serif"), words.first == "Noto", words.contains(region)]
    return merits.reduce(0) { 2 * $0 + ($1 ? 1 : 0) }
  }
}

extension FontSet {
  /// HarfBuzz puts an accented letter together from its parts.
  fileprivate func canDraw(_ character: Unicode.Scalar) -> Bool {
    func has(_ character: Unicode.Scalar) -> Bool { withFonts { flipbook_fonts_have_character($0, character.value) } }
    return has(character) || String(character).decomposedStringWithCanonicalMapping.unicodeScalars.allSatisfy(has)
  }
}

extension Unicode.Scalar {
  /// What a private character means depends on the font, so no other can stand in. Emoji have a font of their own.
  fileprivate var needsAFont: Bool {
    guard !isASCII, !properties.isWhitespace, !properties.isDefaultIgnorableCodePoint, !properties.isEmojiPresentation
    else { return false }
    return ![.privateUse, .control, .format, .unassigned].contains(properties.generalCategory)
  }
}
