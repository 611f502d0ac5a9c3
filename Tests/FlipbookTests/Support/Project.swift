/// A user's folder of scenes, with its goldens beside it.
@MainActor struct Project {
  let scratch: Scratch

  init() throws { scratch = try Scratch() }

  /// A square on a white canvas, that lasts two frames.
  static func scene(color: String = "red", x: Int = 2, top: String = "") -> String {
    """
    size: [20, 20]
    fps: 2
    duration: 1
    background: white
    layers: [{id: box, frame: [\(x), 2, 8, 8], backgroundColor: \(color)}]
    \(top)
    """
  }

  static func lottie(color: String = "#ff0000", markers: String = "") -> String {
    let slide = #""nm": "box", "ks": {"p": \#(Lottie.ramp("[0, 0]", "[90, 0]"))},"#
    return Lottie.file([Lottie.solid(slide, color: color, width: 10)], extra: #""markers": [\#(markers)],"#)
  }

  static func svg(color: String = "red") -> String {
    #"<svg width="9" height="9"><rect width="5" height="5" fill="\#(color)"/></svg>"#
  }

  /// Writes a file below `Scenes`, packed as its suffix says.
  @discardableResult func write(_ name: String, _ text: String) throws -> String {
    let path = try scratch.write("Scenes/" + name, text)
    let packings = [
      "tgs": "open(path, 'wb').write(gzip.compress(text))",
      "lottie": "z = zipfile.ZipFile(path, 'w'); z.writestr('animations/a.json', text); z.close()",
    ]
    guard let packing = packings[Files.suffix(of: name)] else { return path }
    let program = "import gzip, sys, zipfile; path = sys.argv[1]; text = open(path, 'rb').read(); " + packing
    try #require(try Tool.spawn(["python3", "-c", program, path]).status == 0)
    return path
  }

  func move(_ name: String, to newName: String) throws {
    try Files.makeFolder(Files.folder(of: scratch["Scenes/" + newName]))
    try Files.move(scratch["Scenes/" + name], to: scratch["Scenes/" + newName])
  }

  func remove(_ name: String) throws { try Files.remove(scratch["Scenes/" + name]) }

  /// Tests all the scenes, or only the file or folder `path` among them.
  @discardableResult func test(_ words: String..., only path: String = "") -> Tool {
    Tool.run(["test", scratch["Scenes/" + path], "--goldens", scratch["Goldens"]] + words)
  }

  /// The goldens' pictures.
  func goldens() throws -> [String] { try Files.files(below: scratch["Goldens"]).filter { $0.hasSuffix(".png") } }
}

extension Scratch {
  /// The bytes of each file below a folder, by its path from there.
  func contents(of folder: String = "") throws -> [String: [UInt8]] {
    let names = try Files.files(below: self[folder])
    return Dictionary(uniqueKeysWithValues: try names.map { ($0, try Files.read(Files.path($0, in: self[folder]))) })
  }
}

extension Tool {
  /// Expects a status, and each of `words` among the messages.
  func expect(_ status: Int32, _ words: String..., sourceLocation: SourceLocation = #_sourceLocation) {
    let isRight = self.status == status && words.allSatisfy(messages.contains)
    #expect(isRight, "status \(self.status): \(messages)", sourceLocation: sourceLocation)
  }
}
