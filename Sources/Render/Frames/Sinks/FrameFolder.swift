import FlipbookSupport

/// A folder of `frame-0000.png`, `frame-0001.png` and so on, which need not exist yet.
package struct FrameFolder: Sendable {
  private let folder: String

  private static let leastDigits = 4

  package init(_ folder: String) { self.folder = folder }

  /// How many digits the names of so many frames have.
  static func digits(forCount count: Int) -> Int { max(String(count - 1).count, leastDigits) }

  func path(ofFrame index: Int, digits: Int) -> String {
    Files.path("frame-\(String(index).leftPadded(to: digits, with: "0")).png", in: folder)
  }

  /// The files that are named as frames are.
  func frames() throws(FlipbookError) -> [(path: String, number: Int)] {
    try names().compactMap { name in Self.number(inName: name).map { (Files.path(name, in: folder), $0) } }
  }

  /// By their paths, the files that are named as frames are, but may not be touched.
  package func refusals(by rule: ReplacementRule) throws(FlipbookError) -> [String: FlipbookError] {
    var refusals: [String: FlipbookError] = [:]
    for (path, _) in try frames() {
      do { try rule.check(path, is: .picture) } catch { refusals[path] = error }
    }
    return refusals
  }

  /// Removes the unfinished frames that a killed run has left.
  func removeAbandonedFiles() throws(FlipbookError) {
    for name in try names() where PartialFile.finalName(of: name).flatMap(Self.number) != nil {
      PartialFile.removeIfAbandoned(Files.path(name, in: folder))
    }
  }

  private func names() throws(FlipbookError) -> [String] { Files.isFolder(folder) ? try Files.names(in: folder) : [] }

  private static func number(inName name: String) -> Int? {
    guard name.hasPrefix("frame-"), name.hasSuffix(".png") else { return nil }
    let digits = name.dropFirst("frame-".count).dropLast(".png".count)
    return digits.count >= leastDigits && digits.allSatisfy { $0.isASCII && $0.isNumber } ? Int(digits) : nil
  }
}
