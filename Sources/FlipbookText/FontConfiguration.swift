/// Fontconfig documents that select just the fonts that are wanted, so that no other on the host can come into play.
enum FontConfiguration {
  static let systemFamily = "Roboto"
  static let fallbackFamilies = [systemFamily, "DejaVu Sans"]

  private static let robotoFolder = "/usr/share/fonts/truetype/roboto/unhinted"
  private static let dejaVuFolder = "/usr/share/fonts/truetype/dejavu"
  private static let hostFolders = ["/usr/share/fonts", "/usr/local/share/fonts", "~/.fonts", "~/.local/share/fonts"]

  /// Each fallback's files in Debian's `fonts-roboto-unhinted` and `fonts-dejavu-core`. Other packages add faces to
  /// the same families, and those must not change a picture.
  private static let packagedFiles = [
    ["Thin", "Light", "", "Medium", "Bold", "Black"].flatMap { [$0.isEmpty ? "Regular" : $0, $0 + "Italic"] }.map {
      "\(robotoFolder)/RobotoTTF/Roboto-\($0).ttf"
    },
    ["DejaVuSans.ttf", "DejaVuSans-Bold.ttf"].map { "\(dejaVuFolder)/\($0)" },
  ]

  static var ofAllInstalled: String { document(folders: hostFolders, selection: "") }

  /// For an installed `family` with the fallbacks behind it, or with `isFile` for only the fallbacks of other names.
  static func selecting(_ family: String, isFile: Bool) -> String {
    let hasPackages = packagedFiles.allSatisfy { Files.exists($0[0]) }
    var accepted = isFile || (family == systemFamily && hasPackages) ? [] : [pattern("family", family)]
    for (fallback, files) in zip(fallbackFamilies, packagedFiles) where !isFile || fallback != family {
      accepted += hasPackages ? files.map { pattern("file", $0) } : [pattern("family", fallback)]
    }
    let everything = ["true", "false"].map {
      "<pattern><patelt name=\"scalable\"><bool>\($0)</bool></patelt></pattern>"
    }
    return document(
      folders: hasPackages && (isFile || fallbackFamilies.contains(family))
        ? [robotoFolder, dejaVuFolder] : hostFolders,
      selection: "<acceptfont>\(accepted.joined())</acceptfont><rejectfont>\(everything.joined())</rejectfont>")
  }

  private static func pattern(_ property: String, _ value: String) -> String {
    "<pattern><patelt name=\"\(property)\"><string>\(value.escapedForXML)</string></patelt></pattern>"
  }

  private static func document(folders: [String], selection: String) -> String {
    """
    <fontconfig>
      \(folders.map { "<dir>\($0)</dir>" }.joined())
      <cachedir>/var/cache/fontconfig</cachedir><cachedir prefix="xdg">fontconfig</cachedir>
      <selectfont>\(selection)</selectfont>
    </fontconfig>
    """
  }
}
