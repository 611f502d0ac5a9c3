extension DocsAssets {
  /// What shows the animation in a DocC article, or `nil` for WebP and WebM, which DocC does not take.
  public func docCSnippet(alt: String) -> String? {
    func escaped(_ text: String, _ special: String) -> String {
      text.map { $0.isNewline ? " " : special.contains($0) ? "\\\($0)" : "\($0)" }.joined()
    }
    func quoted(_ text: String) -> String { "\"\(escaped(text, "\\\""))\"" }
    let file = fileName(of: Variant())
    switch format {
    case .webp, .webm: return nil
    case .mp4:
      return
        "@Video(source: \(quoted(file)), poster: \(quoted(fileName(of: Variant(isPoster: true)))), alt: \(quoted(alt)))"
    case .gif, .apng:
      let isPlain = file.allSatisfy { $0.isLetter || $0.isNumber || "-_.".contains($0) }
      return "![\(escaped(alt, "\\[]<>*_`&"))](\(isPlain ? file : "<\(escaped(file, "\\<>&"))>"))"
    }
  }

  /// What shows the animation in a web page, from which the files are at the relative path `folder`.
  ///
  /// Unless the format is a video, it is the same as ``gitHubSnippet(alt:folder:)``.
  public func htmlSnippet(alt: String, folder: String) throws -> String {
    guard format.isVideo else { return try gitHubSnippet(alt: alt, folder: folder) }
    let poster = link(Variant(scale: 2, isPoster: true), in: folder)
    return """
      <video autoplay loop muted playsinline width="\(try width)" poster="\(poster)" aria-label="\(alt.escapedForXML)">
        <source \(Self.whenDark) src="\(link(Variant(appearance: .dark, scale: 2), in: folder))">
        <source src="\(link(Variant(scale: 2), in: folder))">
      </video>
      """
  }

  /// What shows the animation in a README on GitHub, from which the files are at the relative path `folder`.
  ///
  /// GitHub strips `<video>` and an image's `srcset`. So this shows the 2x files at half their size, and for a video it
  /// shows the poster as a link.
  public func gitHubSnippet(alt: String, folder: String) throws -> String {
    func shown(_ appearance: Appearance) -> String {
      link(Variant(appearance: appearance, scale: 2, isPoster: format.isVideo), in: folder)
    }
    let picture = """
      <picture>
        <source \(Self.whenDark) srcset="\(shown(.dark))">
        <img src="\(shown(.light))" width="\(try width)" alt="\(alt.escapedForXML)">
      </picture>
      """
    return format.isVideo ? "<a href=\"\(link(Variant(scale: 2), in: folder))\">\n\(picture)\n</a>" : picture
  }

  private static let whenDark = "media=\"(prefers-color-scheme: dark)\""

  /// In points.
  private var width: Int {
    get throws { try stage(for: Variant()).pixelSize().width }
  }

  private func link(_ variant: Variant, in folder: String) -> String {
    let plain = CharacterSet(charactersIn: "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789-._~@/")
    return Files.path(fileName(of: variant), in: folder).addingPercentEncoding(withAllowedCharacters: plain) ?? ""
  }
}
