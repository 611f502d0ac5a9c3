@MainActor struct FontTests {
  private static let dejaVu = "/usr/share/fonts/truetype/dejavu/"
  private let scratch: Scratch

  init() throws { scratch = try Scratch() }

  private func stage(_ keys: String, type: String = "label") throws -> Stage {
    let text = type == "label" ? "text" : "foregroundColor: black, string"
    return try Stage.yaml(
      "{size: [90, 40], layers: [{type: \(type), frame: [0, 0, 90, 40], fontSize: 20, \(text): 'Ag →', \(keys)}]}",
      in: scratch)
  }

  private func pixels(_ keys: String, type: String = "label") throws -> [UInt8] {
    try stage(keys, type: type).picture().rgba
  }

  @Test(arguments: ["label", "text"]) func aFaceCanBeNamedAndAWeightIsTheNearest(type: String) throws {
    #expect(try pixels("font: Roboto-Bold", type: type) == pixels("font: Roboto, fontWeight: bold", type: type))
    #expect(
      try pixels("fontWeight: light, font: Roboto-Bold", type: type)
        == pixels("font: Roboto, fontWeight: light", type: type))
    #expect(try pixels("fontWeight: 440", type: type) == pixels("", type: type))
    #expect(try pixels("fontWeight: 550", type: type) == pixels("fontWeight: semibold", type: type))
    #expect(try pixels("font: Roboto-Italic", type: type) != pixels("", type: type))
  }

  @Test func postScriptAndFullNamesAreFaces() {
    #expect(UIFont(name: "Roboto-Italic", size: 9)?.isEqual(UIFont(name: "Roboto Italic", size: 9)) == true)
    #expect(UIFont(name: "Roboto-BoldItalic", size: 9)?.weight == .bold && UIFont(name: "Roboto-Nope", size: 9) == nil)
  }

  @Test func onlyTheNamedFilesAreFallbacks() throws {
    // `make` installs fonts-dejavu-extra, whose light and oblique faces would suit these better.
    try #require(Files.exists(Self.dejaVu + "DejaVuSans-ExtraLight.ttf"))
    for keys in ["fontWeight: thin", "font: Roboto-Italic", "font: DejaVu Serif, fontWeight: thin"] {
      let stage = try stage(keys)
      _ = try stage.picture()
      #expect(
        stage.timeline.views.fontFiles.allSatisfy { !$0.contains("Light.") && !$0.contains("Oblique") }, "\(keys)")
    }
  }

  @Test(arguments: ["你好", "こんにちは", "안녕"]) func anInstalledFontDrawsWhatTheUsualOnesLack(text: String) throws {
    let scene = try scratch.write(
      "a.yaml", "{size: [90, 30], layers: [{type: label, frame: [0, 0, 90, 30], text: \(text)}]}")
    let stage = try Stage(contentsOf: scene)
    #expect(try stage.picture().coverage > 50 && stage.warnings.isEmpty)
    // `make` installs fonts-wqy-microhei, but another font may suit better.
    let file = try #require(stage.timeline.views.fontFiles.first { !$0.contains("Roboto") && !$0.contains("DejaVu") })
    Tool.run("test", scene, "--goldens", scratch["Goldens"], "--record", "all", "--strict").expect(0)
    #expect(try scratch.text("Goldens/a.golden").contains("file " + Files.name(of: file)))
  }

  /// In a process of its own, since the installed fonts are looked through only once.
  @Test func anInstalledFontIsFoundAfterAFaceWasLookedUp() throws {
    let file = try scratch.write(
      "a.svg", "<svg viewBox='0 0 90 40'><text y='10' font-family='Roboto Italic'>a</text><text y='30'>你好</text></svg>")
    try Tool.spawn([Tool.path, "render", file, "--at", "0", "-o", scratch["a.png"], "--strict"]).expect(0)
  }

  @Test func aFileThatIsReplacedIsReadAgain() throws {
    for name in ["DejaVuSerif.ttf", "DejaVuSansMono.ttf"] {
      try scratch.write("own.ttf", bytes: Files.read(Self.dejaVu + name))
      #expect(try pixels("font: own.ttf") == pixels("font: \(Self.dejaVu + name)"))
    }
  }

  @Test func aFamilyMayHaveAComma() throws {
    var bytes = try Files.read(Self.dejaVu + "DejaVuSerif.ttf")
    for (name, renamed) in [("u Serif", "u,Serif"), ("u\0 \0S\0e", "u\0,\0S\0e")] {
      bytes = Array(bytes.replacing(Array(name.utf8), with: Array(renamed.utf8)))
    }
    #expect(try UIFont(contentsOfFile: scratch.write("own.ttf", bytes: bytes), size: 9).familyName == "DejaVu,Serif")
    #expect(try pixels("font: own.ttf") == pixels("font: \(Self.dejaVu)DejaVuSerif.ttf"))
  }

  @Test func aWOFFIsRefused() throws {
    let convert = "import sys, fontTools.ttLib as t; f = t.TTFont(sys.argv[1]); f.flavor = 'woff'; f.save(sys.argv[2])"
    try Tool.spawn(["/usr/bin/python3", "-c", convert, Self.dejaVu + "DejaVuSerif.ttf", scratch["own.woff"]])
    let error = #expect(throws: FlipbookError.self) { try stage("font: own.woff") }
    #expect(error?.description.contains("WOFF font; convert it") == true)
  }

  @Test func anOldHarfBuzzGetsOneMessage() throws {
    try scratch.write("old.h", "#include <hb.h>\n#undef HB_VERSION_MAJOR\n#define HB_VERSION_MAJOR 2\n")
    let compile = "clang -fsyntax-only -include $0 $(pkg-config --cflags pangoft2) -I $1/include $1/Fonts.c"
    let said = try Tool.spawn(["bash", "-c", compile, scratch["old.h"], projectFolder + "/Sources/System/CText"])
      .messages
    #expect(said.contains("HarfBuzz 4.0 or later") && said.contains("1 error generated"))
  }

  @Test(
    arguments: ["word ", "x", "line\n", "שלום "], [NSLineBreakMode.byTruncatingTail, .byTruncatingHead, .byClipping])
  func longTextShowsWhatShorterTextDoes(piece: String, mode: NSLineBreakMode) throws {
    func picture(repeating count: Int) throws -> [UInt8] {
      let (stage, label) = (Stage(), UILabel(frame: rect(0, 0, 100, 70)))
      (label.text, label.numberOfLines, label.lineBreakMode) = (String(repeating: piece, count: count), 0, mode)
      try stage.commit(view: label)
      return try stage.picture().rgba
    }
    #expect(try picture(repeating: 100_000) == picture(repeating: 100))
  }

  @Test func longTextIsWrappedAsItsPartsAre() throws {
    let (stage, label) = (Stage(), UILabel())
    label.numberOfLines = 0
    let heights = [100, 3000].map { count in
      label.text = String(repeating: "abcde ", count: count)
      return label.sizeThatFits(CGSize(width: 120, height: 0)).height.native / label.font.lineHeight.native
    }
    withExtendedLifetime(stage) { expectClose(heights, [50, 1500], within: 0.1) }
  }
}
