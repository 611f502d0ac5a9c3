import FlipbookSupport
import Foundation

/// The report's page. The results reach it only as JSON, and the script puts them in as text nodes.
enum ReportPage {
  /// Tells a report from any other page.
  static let opening = "<!doctype html><!-- Flipbook report -->"

  static func html(data: String) -> String {
    String(page: PackageResources.report_html, style: PackageResources.report_css, script: PackageResources.report_js)
      .replacingOccurrences(of: #""results go here""#, with: data)
  }
}
