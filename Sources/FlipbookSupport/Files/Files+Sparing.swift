// What an output must not replace.
extension Files {
  /// Throws if writing any of `outputs` would change one of `inputs`, under whatever name.
  package static func refuseToReplace(_ inputs: [String], with outputs: [String], cure: String) throws(FlipbookError) {
    let spared = Set(inputs.map(resolved))
    if let clash = outputs.first(where: { spared.contains(resolved($0)) }) {
      throw .invalid("'\(clash)' is one of the scene's own files; \(cure)")
    }
  }

  /// Throws if `path` is a file that holds something other than an earlier output of the same kind.
  package static func refuseToReplace(_ path: String, unlessItStarts opening: String, what: String)
    throws(FlipbookError)
  {
    // What `/dev/stdout` leads to is added to, not replaced.
    guard isPlain(path), !AtomicFile.isStream(path) else { return }
    guard let file = Descriptor(owning: open(path, O_RDONLY | O_CLOEXEC), name: "'\(path)'") else { return }
    let start = try file.read(0..<min(file.size, opening.utf8.count))
    guard start.isEmpty || start.starts(with: opening.utf8) else {
      throw .invalid("'\(path)' exists and is not \(what), so it is left alone; choose another name")
    }
  }
}
