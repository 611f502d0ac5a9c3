import FlipbookSupport

/// The preview's page. It is the same for every scene, whose words reach it only as data.
enum PreviewPage {
  /// Tells this page from a file of the user's own.
  static let mark = #"<meta name="generator" content="flipbook preview">"#

  static let html = String(
    page: PackageResources.preview_html, style: PackageResources.preview_css, script: PackageResources.preview_js)
}
