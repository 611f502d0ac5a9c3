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

  /// What shows the animation in a README or a web page, from which the files are at the relative path `folder`.
  public func htmlSnippet(alt: String, folder: String) throws -> String {
    func link(_ variant: Variant) -> String {
      let plain = CharacterSet(charactersIn: "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789-._~@/")
      return Files.path(fileName(of: variant), in: folder).addingPercentEncoding(withAllowedCharacters: plain) ?? ""
    }
    func links(_ appearance: Appearance) -> String {
      "\(link(Variant(appearance: appearance))), \(link(Variant(appearance: appearance, scale: 2))) 2x"
    }
    let (width, dark) = (try stage(for: Variant()).pixelSize().width, "media=\"(prefers-color-scheme: dark)\"")
    guard format.isVideo else {
      return """
        <picture>
          <source \(dark) srcset="\(links(.dark))">
          <img src="\(link(Variant()))" srcset="\(links(.light))" width="\(width)" alt="\(alt.escapedForXML)">
        </picture>
        """
    }
    let poster = link(Variant(scale: 2, isPoster: true))
    return """
      <video autoplay loop muted playsinline width="\(width)" poster="\(poster)" aria-label="\(alt.escapedForXML)">
        <source \(dark) src="\(link(Variant(appearance: .dark, scale: 2)))">
        <source src="\(link(Variant(scale: 2)))">
      </video>
      """
  }
}
