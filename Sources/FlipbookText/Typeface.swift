import CText
@_exported import FlipbookViews

/// A family or a font file, with Roboto and DejaVu Sans behind it for the characters that it lacks.
///
/// Each has a font configuration of its own that holds just those, so no other font on the host can come into play.
package final class Typeface: @unchecked Sendable {
  package let family: String
  package let file: String?
  private let fonts: OpaquePointer

  private static let fallbacks = ["Roboto", "DejaVu Sans"]
  /// Where Debian puts the fallbacks. If they are there, other copies on the host are not looked at.
  private static let packagedFolders = [
    "/usr/share/fonts/truetype/roboto/unhinted", "/usr/share/fonts/truetype/dejavu",
  ]
  private static let hostFolders = ["/usr/share/fonts", "/usr/local/share/fonts", "~/.fonts", "~/.local/share/fonts"]
  /// Also the lock round Pango, which is not safe to share between threads.
  private static let loaded = Guarded<[String: Typeface]>([:])

  static func orStandard(_ typeface: Typeface?) throws(FlipbookError) -> Typeface {
    if let typeface { typeface } else { try named(fallbacks[0]) }
  }

  package static func isFileName(_ name: String) -> Bool {
    name.contains("/") || [".ttf", ".otf", ".ttc", ".woff", ".woff2"].contains(where: name.lowercased().hasSuffix)
  }

  /// The typeface with this family name, or in the file at this path.
  package static func named(_ name: String) throws(FlipbookError) -> Typeface {
    try loaded.withLock { loaded throws(FlipbookError) in
      if let typeface = loaded[name] { return typeface }
      let typeface = try Typeface(name)
      loaded[name] = typeface
      return typeface
    }
  }

  private init(_ name: String) throws(FlipbookError) {
    file = Self.isFileName(name) ? name : nil
    var found = [CChar](repeating: 0, count: 256)
    if let file, !flipbook_font_file_family(file, &found, found.count) {
      throw .badFile(path: file, reason: access(file, F_OK) == 0 ? "it is not a font" : "there is no such file")
    }
    let family =
      file == nil ? name : String(decoding: found.prefix { $0 != 0 }.map(UInt8.init(bitPattern:)), as: UTF8.self)
    let installed = file == nil ? [family] + Self.fallbacks : Self.fallbacks.filter { $0 != family }
    guard let fonts = flipbook_fonts_create(Self.configuration(of: installed), file, family) else {
      guard Self.fallbacks.contains(family) else {
        throw .invalid("there is no font named '\(name)'; install it, or give the path of a font file")
      }
      throw .system(action: "find the font \(family)", reason: "install fonts-roboto-unhinted and fonts-dejavu-core")
    }
    (self.family, self.fonts) = (family, fonts)
  }

  private static func configuration(of families: [String]) -> String {
    let isPackaged = families.allSatisfy(fallbacks.contains) && packagedFolders.allSatisfy { access($0, F_OK) == 0 }
    func pattern(_ property: String, _ value: String) -> String {
      "<pattern><patelt name=\"\(property)\">\(value)</patelt></pattern>"
    }
    return """
      <fontconfig>
        \((isPackaged ? packagedFolders : hostFolders).map { "<dir>\($0)</dir>" }.joined())
        <cachedir>/var/cache/fontconfig</cachedir><cachedir prefix="xdg">fontconfig</cachedir>
        <selectfont>
          <acceptfont>\(families.map { pattern("family", "<string>\($0.escapedForXML)</string>") }.joined())</acceptfont>
          <rejectfont>\(["true", "false"].map { pattern("scalable", "<bool>\($0)</bool>") }.joined())</rejectfont>
        </selectfont>
      </fontconfig>
      """
  }

  /// Runs `body` with the fonts, and the list of families to try, while no other thread uses Pango.
  func withFonts(_ body: (OpaquePointer, UnsafePointer<CChar>) -> Void) {
    Self.loaded.withLock { _ in ([family] + Self.fallbacks).joined(separator: ",").withCString { body(fonts, $0) } }
  }
}
