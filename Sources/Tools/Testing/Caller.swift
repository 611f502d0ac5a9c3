import FlipbookGoldens
internal import Testing
internal import XCTest

/// The place in a test that an assertion was called from.
struct Caller {
  let fileID: StaticString
  let filePath: StaticString
  let function: String
  let line: Int
  let column: Int

  /// Fails the test that is running, in whichever framework that is.
  func report(_ failure: GoldenRun.Failure?) {
    guard let failure else { return }
    let message = failure.message.escapedForTerminal
    guard Test.current != nil else { return XCTFail(message, file: filePath, line: UInt(line)) }
    let place = SourceLocation(fileID: "\(fileID)", filePath: "\(filePath)", line: line, column: column)
    for (name, png) in failure.pictures { Attachment.record(png, named: name, sourceLocation: place) }
    Issue.record(Comment(rawValue: message), sourceLocation: place)
  }
}
