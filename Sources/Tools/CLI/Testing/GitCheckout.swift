import FlipbookSupport

/// The files of a git repository as they are at one revision, in a scratch folder. The repository is left as it is.
final class GitCheckout {
  let revision: String
  /// The top of the working tree.
  private let top: String
  private let scratch: ScratchFolder

  /// What stands for the top at the revision.
  let copy: String

  /// Of the repository that holds `path`.
  init(_ revision: String, holding path: String) throws(FlipbookError) {
    self.revision = revision
    scratch = try ScratchFolder()
    copy = Files.absolute(scratch["tree"])
    let file = Files.absolute(path)
    top = try Self.git(["rev-parse", "--show-toplevel"], in: Files.isFolder(file) ? file : Files.folder(of: file)) {
      .invalid("'--against' needs a git repository, and git cannot use one at '\(path)': \($0)")
    }
    let tree = try Self.git(["rev-parse", "--verify", "--quiet", "--end-of-options", revision + "^{tree}"], in: top) {
      _ in
      .invalid("git knows no revision '\(revision)'; in a shallow clone, fetch it first")
    }
    // An index of our own leaves the user's alone.
    for command in [["read-tree", tree], ["checkout-index", "--all", "--prefix", copy + "/"]] {
      _ = try Self.git(command, in: top, index: scratch["index"]) {
        .system(action: "get the files of '\(revision)' from git", reason: $0)
      }
    }
  }

  /// Where the revision has what is now at `path`, or `nil` if that is outside the repository. It need not exist.
  func oldPath(of path: String) -> String? {
    guard !Files.isFolder(path) else {
      return Files.lies(path, inside: [top]) ? Files.path(Files.relative(path, from: top), in: copy) : nil
    }
    // A link may have led elsewhere then.
    let isInside = Files.lies(Files.folder(of: path), inside: [top])
    return isInside ? Files.path(Files.relativeLocation(of: path, from: top), in: copy) : nil
  }

  /// Whether `path` leads into the working tree, to a file that the revision has with other bytes.
  func hasChangedInWorkingTree(_ path: String) -> Bool {
    guard !Files.lies(path, inside: [copy]), let old = oldPath(of: Files.absolute(path)), Files.exists(old) else {
      return false
    }
    return (try? Files.read(old)) != (try? Files.read(path))
  }

  /// The other way, as seen from the working folder.
  func presentPath(of old: String) -> String {
    Files.relativeLocation(of: Files.path(Files.relativeLocation(of: old, from: copy), in: top), from: ".")
  }

  /// A message about old files, with their paths as git spells them.
  func respelled(_ message: String) -> String { message.replacing(copy + "/", with: revision + ":") }

  /// Returns the one line that it prints.
  private static func git(
    _ words: [String], in folder: String, index: String? = nil, failure: (String) -> FlipbookError
  )
    throws(FlipbookError) -> String
  {
    let settings = ["core.splitIndex=false", "core.sparseCheckout=false", "core.hooksPath=/dev/null"]
    let git = try Subprocess(
      "git", arguments: ["-C", folder] + settings.flatMap { ["-c", $0] } + words,
      environment: index.map { ["GIT_INDEX_FILE": $0] } ?? [:], printsOutput: true, cure: "install it (apt install git)"
    )
    let ending = try git.finish()
    guard ending.failure == nil else { throw failure(ending.lastLines.first ?? "it failed") }
    return String(decoding: try git.output.read(0..<git.output.size).dropLast(), as: UTF8.self)
  }
}
