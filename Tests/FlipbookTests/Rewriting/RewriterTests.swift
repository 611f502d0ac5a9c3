import Flipbook
import Foundation
import Testing

/// The rewriter's messages. `Tests/Plugin` compiles and runs what it writes.
struct RewriterTests {
  private struct Outcome {
    let status: Int32
    /// Without the folder of the source.
    let messages: [String]
    let output: String
    let support: String
  }

  private func rewrite(_ source: String) throws -> Outcome {
    let scratch = try Scratch()
    let job: [String: Any] = [
      "sources": [try scratch.write("View.swift", source)], "outputs": [scratch["Out.swift"]], "resources": [String](),
      "support": scratch["Support.swift"], "bundle": scratch["Resources"],
    ]
    let file = try scratch.write("job.json", bytes: Array(JSONSerialization.data(withJSONObject: job)))
    let tool = try Tool.spawn([Files.folder(of: Tool.path) + "/FlipbookRewriter", file])
    let messages = tool.output.replacing(scratch.path + "/", with: "").split(separator: "\n").map(String.init)
    return Outcome(
      status: tool.status, messages: messages, output: try scratch.text("Out.swift"),
      support: try scratch.text("Support.swift"))
  }

  @Test(arguments: [
    ("import UIKit\nimport Metal", "2:1: error: Linux has no Metal"),
    ("func f() {\n  method_exchangeImplementations(a, b)\n}", "2:3: error: swizzling needs Objective-C"),
    ("func f() {\n  #Preview { UIView() }\n}", "2:3: error: a #Preview cannot be reached here"),
    (
      "#Preview {\n  let a = 1\n  @Previewable @State var b = 2\n}",
      "3:3: error: @Previewable variables must come first"
    ),
    ("extension EnvironmentValues {\n  @Entry var radius: Double\n}", "2:3: error: @Entry needs one variable"),
    ("extension FocusedValues {\n  @Entry var name: String?\n}", "2:3: error: @Entry works only in"),
    (
      "extension UIButton {\n  open override func layoutSubviews() {}\n}",
      "2:3: error: an override in an extension of UIButton"
    ),
    (
      "@objc protocol P {\n  @objc optional static func make()\n}",
      "2:3: error: a static, throwing or async member"
    ),
  ])
  func whatCannotBeTurnedIsAnErrorAtItsPlace(source: String, message: String) throws {
    let outcome = try rewrite(source)
    #expect(outcome.status == 1)
    #expect(outcome.messages.first?.hasPrefix("View.swift:" + message) == true, "\(outcome.messages)")
  }

  @Test func swiftUIStaysAndTheAppIsLeftOut() throws {
    let outcome = try rewrite(
      """
      import SwiftUI
      import Combine
      import Observation
      struct Wrapper: UIViewRepresentable {}
      @main struct Demo: App {}
      struct Main: Scene {}
      """)
    #expect(outcome.status == 0)
    #expect(outcome.messages.map { $0.prefix(21) } == ["View.swift:5:1: note:", "View.swift:6:1: note:"])
    #expect(outcome.output.contains("import SwiftUI\nimport Combine\nimport Observation\nstruct Wrapper"))
    #expect(!outcome.output.contains("Demo"))
  }

  @Test func previewsAreListedInOrderAndKeepTheirPlaces() throws {
    let output = try rewrite(
      """
      struct Old: PreviewProvider {}
      #if DEBUG
        #Preview("New") { Badge() }
      #endif
      #if os(macOS)
      #Preview { Other() }
      #endif
      """
    ).output
    #expect(output.contains("line: 3)\n  _Preview(\"New\") { Badge() }"))
    #expect(output.matches(of: /line: (\d), column: (\d)/).map { "\($0.1):\($0.2)" } == ["1:1", "3:3"])
    #expect(output.contains("#if (DEBUG)\n  _flipbookPreview"))
  }

  @Test(arguments: [
    ("title.alpha = 1", false), ("title?.alpha = 1", true), ("title = UILabel(); title.alpha = 1", true),
  ])
  func aViewThatNeedsItsNibIsNotListed(use: String, isListed: Bool) throws {
    let outcome = try rewrite("class Header: UIView {\n  @IBOutlet var title: UILabel!\n  func show() { \(use) }\n}")
    #expect(outcome.support.contains("Header(frame:") == isListed)
    #expect(outcome.messages.contains { $0.contains("its outlet 'title' needs a nib") } != isListed)
  }

  @Test func aRealClockIsAWarning() throws {
    let outcome = try rewrite("let clock = ContinuousClock()")
    #expect(outcome.status == 0)
    #expect(outcome.messages.first?.hasPrefix("View.swift:1:13: warning:") == true)
  }

  @Test func codeThatIsNeverCompiledIsNotJudged() throws {
    #expect(try rewrite("#if os(macOS)\nimport AppKit\n#endif").messages.isEmpty)
  }

  @Test(arguments: ["\n", "\r\n"]) func everyLineStaysWhereItWas(newline: String) throws {
    let lines = [
      "\u{FEFF}class A: UIView {", "  @objc(", "  go) func a() { _ = #selector(", "  a) }", "  var mark = 0", "}",
    ]
    let output = try rewrite(lines.joined(separator: newline)).output.split(
      omittingEmptySubsequences: false, whereSeparator: \.isNewline)
    let start = try #require(output.firstIndex { $0.hasSuffix("View.swift\", line: 1)") })
    #expect(output[start + 5] == "  var mark = 0")
  }
}
