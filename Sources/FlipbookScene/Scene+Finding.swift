extension Scene {
  /// The scene files that `paths` name or hold, each once, with its path below the folder that it was found in.
  package static func find(in paths: [String], skipping: [String] = []) throws(FlipbookError) -> [(
    path: String, below: String
  )] {
    var (scenes, seen) = ([(path: String, below: String)](), Set<String>())
    for path in paths {
      guard Files.exists(path) else { throw .badFile(path: path, reason: "there is no such file or folder") }
      let inside =
        Files.isFolder(path)
        ? try Files.files(below: path, skipping: skipping).filter {
          suffixes.contains(Files.suffix(of: $0)) && !$0.hasSuffix(".schema.json")
        } : nil
      guard inside?.isEmpty != true else { throw .invalid("there are no scenes (.yaml, .yml or .json) in '\(path)'") }
      let found = inside?.map { (Files.path($0, in: path), $0) } ?? [(path, Files.name(of: path))]
      scenes += found.filter { seen.insert(Files.absolute($0.0)).inserted }
    }
    return scenes
  }
}
