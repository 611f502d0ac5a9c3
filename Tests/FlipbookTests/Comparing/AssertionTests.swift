import FlipbookTesting
import XCTest

/// A stage in which a square fades to `opacity`.
@MainActor private func fading(to opacity: Float = 0) -> Stage {
  let (stage, layer) = (Stage(16, 16), CALayer())
  (layer.name, layer.frame, layer.backgroundColor) = ("square", rect(4, 4, 8, 8), UIColor.red.cgColor)
  stage.layer.addSublayer(layer)
  stage.at(0) { layer.opacity = opacity }
  return stage
}

@MainActor struct AssertionTests {
  @Test func fade() {
    assertAnimation(of: fading(), fps: 20)
    assertFrame(of: fading(), at: 0.1, named: "part way")
  }

  @Test func aFailureIsReportedAtTheCallersLineWithItsCause() {
    let line = #line + 2
    withKnownIssue {
      assertFrame(of: fading(to: 0.25), at: 1)
    } matching: {
      $0.sourceLocation?.line == line && $0.description.contains("square.opacity is 0.25, was 0.5")
    }
    withKnownIssue {
      assertFrame(of: fading(), at: 1)
    } matching: {
      $0.description.contains("used twice")
    }
    withKnownIssue {
      assertFrame(of: fading(), named: "../absent")
    } matching: {
      $0.description.contains("FLIPBOOK_RECORD=missing")
    }
  }

  @Test func anAssertionThatRecordsFails() throws {
    let (run, golden) = (
      GoldenRun.shared,
      projectFolder + "/Tests/FlipbookTests/Comparing/Goldens/AssertionTests/anAssertionThatRecordsFails"
    )
    let (environment, scratch) = (run.environment, try Scratch())
    defer {
      run.environment = environment
      for suffix in [".png", ".golden"] { try? Files.remove(golden + suffix) }
    }
    run.environment = ["FLIPBOOK_RECORD": "missing", "FLIPBOOK_REPORT": scratch.path]
    withKnownIssue {
      assertAnimation(of: fading(), duration: 0.1)
    } matching: {
      $0.description.contains("recorded 6 frames")
    }
    run.usedGoldens.remove(golden + ".png")
    withKnownIssue {
      assertAnimation(of: fading(to: 0.5), duration: 0.1)
    } matching: {
      $0.description.contains("index.html")
    }
    #expect(try scratch.text("index.html").contains("square.opacity"))
  }

  @Test func aGoldenKeepsWithinItsSize() throws {
    let run = GoldenRun.shared
    let golden = Files.folder(of: #filePath) + "/Goldens/AssertionTests/aGoldenKeepsWithinItsSize"
    let files = [golden + ".png", golden + ".golden"]
    let environment = run.environment
    defer {
      run.environment = environment
      for file in files { try? Files.remove(file) }
    }
    run.environment = ["FLIPBOOK_RECORD": "missing"]
    withKnownIssue {
      assertAnimation(of: fading(), fps: 200, goldenSize: 2500)
    } matching: {
      $0.description.contains(" pictures")
    }
    #expect(try files.flatMap { try Files.read($0) }.count <= 2500)
    run.usedGoldens.remove(files[0])
    assertAnimation(of: fading(), fps: 200)
  }
}

final class AssertionUnderXCTest: XCTestCase {
  private var failures: [String] = []
  private var isExpectingFailure = false

  override func recordFailure(
    withDescription description: String, inFile filePath: String, atLine lineNumber: Int, expected: Bool
  ) {
    if isExpectingFailure { return failures.append("\(lineNumber) \(description)") }
    super.recordFailure(withDescription: description, inFile: filePath, atLine: lineNumber, expected: expected)
  }

  func testFade() async {
    await MainActor.run { assertAnimation(of: fading(), fps: 20) }
    isExpectingFailure = true
    let line = #line + 1
    await MainActor.run { assertFrame(of: fading(), named: "absent") }
    isExpectingFailure = false
    XCTAssertTrue(
      failures.count == 1 && failures[0].hasPrefix("\(line) ") && failures[0].contains("no golden"), "\(failures)")
  }
}
