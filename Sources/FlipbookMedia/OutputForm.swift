/// The kinds of file that a render can be.
package enum OutputForm: String, CaseIterable, Sendable {
  case png, apng, gif, webp, mp4, webm

  /// `nil` for a folder. A name that looks like another kind of picture is refused, not taken for a folder's.
  package init?(path: String) throws(FlipbookError) {
    guard !path.isEmpty else { throw .invalid("the output's name is empty") }
    guard !path.hasSuffix("/"), !Files.isFolder(path) else { return nil }
    let suffix = Files.suffix(of: path)
    if let form = OutputForm(rawValue: suffix) {
      self = form
    } else if [
      "jpg", "jpeg", "mov", "avi", "mkv", "svg", "pdf", "bmp", "tif", "tiff", "avif", "heic", "yaml", "yml", "json",
    ].contains(suffix) {
      let known = Self.allCases.map { "." + $0.rawValue }.joined(separator: ", ")
      throw .invalid("cannot write a .\(suffix) file; give a folder, or a name that ends in \(known)")
    } else {
      return nil
    }
  }

  func sink(_ path: String, format: FrameFormat, matte: Color?) throws(FlipbookError) -> any FrameSink {
    guard self == .png || self == .apng else {
      throw .invalid(".\(rawValue) files are not built yet; use .apng or a folder")
    }
    return try APNGSink(path, format: format)
  }
}
