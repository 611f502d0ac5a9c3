/// A folder of goldens for scene files, and which belongs to which scene.
///
/// A golden is named by its scene's path below the folder that was tested, and its sidecar names the scene. So the
/// scene finds it again however it is reached later, and another scene of that name takes a longer one.
package struct GoldenShelf {
  package struct Orphan {
    package let path: String
    /// Whether Flipbook recorded it for a scene file.
    package let isRecorded: Bool
  }

  package let folder: String
  /// The picture of each golden, by its name; and the absolute path of its scene, if it has one.
  private var owners: [String: String?] = [:]
  private var claimed: Set<String> = []

  package init(_ folder: String) throws(FlipbookError) {
    self.folder = folder
    for path in Files.isFolder(folder) ? try Files.files(below: folder) : [] where path.hasSuffix(".png") {
      let picture = Files.path(path, in: folder)
      let scene = (try? Sidecar.read(Sidecar.path(for: picture)))?.scene
      owners[String(path.dropLast(".png".count))] = .some(
        scene.map { Files.absolute(Files.path($0, in: Files.absolute(Files.folder(of: picture)))) })
    }
  }

  /// The golden's name for each scene. `below` is the scene's path from the folder that it was found in.
  package mutating func claim(_ scenes: [(path: String, below: String)]) -> [String] {
    func withoutSuffix(_ path: String) -> String {
      String(path.dropLast(Files.name(of: path).count - Files.stem(of: path).count))
    }
    let owned = Dictionary(owners.compactMap { name, scene in scene.map { ($0, name) } }, uniquingKeysWith: min)
    var names = scenes.map { owned[Files.absolute($0.path)] }
    claimed.formUnion(names.compactMap(\.self))
    // A scene that has moved takes the golden that a scene of its name left behind, if there is no doubt which.
    let abandoned = Dictionary(grouping: owners.keys.filter(hasMoved)) { (owners[$0] ?? nil).map(Files.name) }
    for (name, indices) in Dictionary(
      grouping: scenes.indices.filter { names[$0] == nil }, by: { Files.name(of: scenes[$0].path) })
    {
      guard indices.count == 1, let goldens = abandoned[name], goldens.count == 1 else { continue }
      names[indices[0]] = goldens[0]
      claimed.insert(goldens[0])
    }
    let wanted = Dictionary(
      scenes.indices.filter { names[$0] == nil }.map { (withoutSuffix(scenes[$0].below), 1) }, uniquingKeysWith: +)
    let stems = Dictionary(scenes.map { (withoutSuffix($0.path), 1) }, uniquingKeysWith: +)
    for (index, scene) in scenes.enumerated() where names[index] == nil {
      let (short, parts) = (withoutSuffix(scene.below), Files.absolute(scene.path).split(separator: "/"))
      let longer = parts.indices.reversed().dropFirst().map { withoutSuffix(parts[$0...].joined(separator: "/")) }
      let isTwin = stems[withoutSuffix(scene.path)] != 1
      let candidates = (wanted[short] == 1 ? [short] : []) + (isTwin ? [scene.below] : []) + longer
      names[index] =
        candidates.first { !claimed.contains($0) && (owners[$0] ?? nil).map(Files.exists) != true }
        ?? parts.joined(separator: "/")
      claimed.insert(names[index] ?? "")
    }
    return names.compactMap(\.self)
  }

  package func picture(named name: String) -> String { Files.path(name + ".png", in: folder) }

  /// Whether some golden belongs to a scene that exists, but has not been claimed.
  package var hasUntestedScenes: Bool { owners.contains { !claimed.contains($0) && $1.map(Files.exists) == true } }

  /// Whether a claimed golden was recorded for a scene that was elsewhere. Those that look orphaned may have moved too.
  package var hasMovedScenes: Bool { claimed.contains(where: hasMoved) }

  private func hasMoved(_ name: String) -> Bool { (owners[name] ?? nil).map(Files.exists) == false }

  /// Has the sidecar of a golden whose scene has moved name it where it is now.
  package func follow(_ scene: String, withGoldenNamed name: String) throws(FlipbookError) {
    guard hasMoved(name) else { return }
    let (path, line) = (
      Sidecar.path(for: picture(named: name)),
      "scene " + Files.relative(scene, from: Files.folder(of: picture(named: name))).asOneWord
    )
    let text = String(decoding: try Files.read(path), as: UTF8.self)
    try Files.write(text.replacing(/(?m)^scene .*$/, with: line, maxReplacements: 1).utf8, creatingFolderFor: path)
  }

  /// The goldens that no scene has. A folder of frames counts as one.
  package var orphans: [Orphan] {
    let unclaimed = owners.filter { !claimed.contains($0) && $1.map(Files.exists) != true }
    let frameFolders = Set(
      unclaimed.filter { $1 == nil && Files.name(of: $0).hasPrefix("frame-") }.keys.map(Files.folder)
    ).subtracting(["."])
    let single = unclaimed.filter {
      $1 != nil || !(frameFolders.contains(Files.folder(of: $0)) || claimed.contains(Files.folder(of: $0)))
    }
    let unused = frameFolders.filter { !claimed.contains($0) || Files.exists(picture(named: $0)) }
    return
      (single.map { Orphan(path: picture(named: $0), isRecorded: $1 != nil) }
      + unused.map { Orphan(path: Files.path($0, in: folder), isRecorded: false) })
      .sorted { $0.path < $1.path }
  }

  package func remove(_ orphan: Orphan) throws(FlipbookError) {
    try Files.remove(orphan.path)
    try Files.remove(Sidecar.path(for: orphan.path))
  }
}
