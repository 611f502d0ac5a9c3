import Foundation

/// A kind of file that Flipbook writes, and how one of its own is told from a user's.
package struct OutputKind: Sendable {
  /// For messages: "a report".
  package let noun: String
  private let isOwn: @Sendable (_ start: [UInt8], _ end: [UInt8]) -> Bool

  /// How many bytes are read at each end of a file.
  private static let endLength = 512

  /// `isOwn` gets the first and the last bytes of a file.
  package init(_ noun: String, isOwn: @escaping @Sendable (_ start: [UInt8], _ end: [UInt8]) -> Bool) {
    self.noun = noun
    self.isOwn = isOwn
  }

  /// A kind of text file that has `words` near its start.
  package init(_ noun: String, startingWith words: String) {
    self.init(noun) { start, _ in start.firstRange(of: Array(words.utf8)) != nil }
  }

  /// Whether there is something at `path` that writing would destroy, and that is not an output of this kind.
  package func isForeign(_ path: String) -> Bool {
    // A pipe, a device or `/dev/stdout` is written to, and not replaced.
    guard Files.isPlain(path), !AtomicFile.isStream(path) else { return Files.isFolder(path) }
    guard let file = Descriptor(owning: open(path, O_RDONLY | O_CLOEXEC), name: "'\(path)'") else { return true }
    let size = file.size
    guard size > 0 else { return false }
    let length = min(size, Self.endLength)
    guard let start = try? file.read(0..<length), let end = try? file.read(size - length..<size) else { return true }
    return !isOwn(start, end)
  }
}
