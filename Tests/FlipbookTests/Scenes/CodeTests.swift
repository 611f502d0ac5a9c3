@testable import FlipbookScene

@MainActor struct CodeTests {
  /// Of iOS's monospaced font at 14 points.
  private let advance = 14 * 1266.0 / 2048

  private func stage(_ keys: String, _ steps: String = "", in folder: Scratch? = nil) throws -> Stage {
    try Stage.yaml("size: [300, 100]\nlayers: [{id: c, type: code, \(keys)}]\ntimeline: [\(steps)]", in: folder)
  }

  private func words(of stage: Stage) throws -> [Listing.Word] {
    try #require((stage.layer(named: "c") as? CodeLayer)?.listing).words
  }

  private func inkEnd(of picture: CGImage, inLine line: Int) -> Int {
    (0..<picture.width).last { x in (21 * line..<21 * line + 21).contains { picture[x, $0][3] > 0 } } ?? -1
  }

  @Test func tokensGetTheThemesColoursWhateverTheirScript() throws {
    let words = try words(of: stage(#"language: python, text: "s = '🎉é\\n'\nif s: pass  # ok""#))
    let theme = CodeTheme(.light)
    func color(_ text: String) -> Color? { words.first { $0.text == text }?.look.color }
    #expect(
      [color("s"), color("é"), color("if"), color("ok")]
        == ["Name", "Literal.String", "Keyword", "Comment"].map { theme.color(ofToken: $0) })
  }

  @Test func aFileIsTheSameHoweverItIsSaved() throws {
    let scratch = try Scratch()
    let text = "class A:\n\tdef f(self):\n\t\treturn 'é'\n"
    let saved: [[UInt8]] = [
      Array(text.utf8), Array(("\u{FEFF}" + text.replacing("\n", with: "\r\n")).utf8), Array(text.dropLast().utf8),
      Array(try #require(text.data(using: .utf16))),
    ]
    let expected = try stage(#"language: python, text: "def f(self):\n    return 'é'""#).picture().rgba
    for bytes in saved {
      try scratch.write("a.py", bytes: bytes)
      #expect(try stage("source: a.py, lines: 2-3", in: scratch).picture().rgba == expected)
    }
  }

  @Test func typingShowsCharactersInTheirPlacesWithTheCaretBehindThem() throws {
    let stage = try stage(
      #"text: "MMMM\nMMMMM", typed: 0, caret: true"#, "{tween: {duration: 1, curve: linear, set: {c.typed: 1}}}")
    let picture = try stage.picture(at: 0.7)
    expectPixel(
      [inkEnd(of: picture, inLine: 0), inkEnd(of: picture, inLine: 1)], [Int(4 * advance), Int(2 * advance) + 2])
  }

  @Test func aChangeMovesTheWordsThatStayAndEndsAsTheNewText() throws {
    let stage = try stage(
      "text: M, frame: [0, 0, 300, 100]", "{tween: {duration: 1, curve: linear, set: {c.text: 'a + b + c M'}}}")
    expectPixel([inkEnd(of: try stage.picture(at: 0.5), inLine: 0)], [Int(6 * advance)])
    try stage.advanceToRest()
    #expect(try stage.picture().rgba == self.stage("text: a + b + c M, frame: [0, 0, 300, 100]").picture().rgba)
  }

  private func listing(_ text: String) throws -> Listing {
    try Listing([CodeSpan(text: text, look: .init(color: .black))], font: .systemFont(ofSize: 9), lineHeight: 9)
  }

  @Test func aLineThatMovesKeepsItsOwnWords() throws {
    #expect(try listing("g()\nf()").survivors(of: listing("f()\ng()")) == [0: 3, 1: 4, 2: 5, 3: 0, 4: 1, 5: 2])
  }

  @Test(arguments: [("a b", "b a", [0: 1]), ("x a a", "a y", [0: 1]), ("a b c d", "b d c d", [0: 1, 2: 2, 3: 3])])
  func asManyWordsStayAsCanAndTiesGoOneWay(old: String, new: String, survivors: [Int: Int]) throws {
    #expect(try listing(new).survivors(of: listing(old)) == survivors)
  }

  @Test func aHighlightSlidesFromLineToLine() throws {
    let stage = try stage(
      #"text: "a\nb\nc", highlight: 1, frame: [0, 0, 300, 100]"#,
      "{tween: {duration: 1, curve: linear, set: {c.highlight: 3}}}")
    let picture = try stage.picture(at: 0.5)
    #expect([20, 21, 41, 42].map { picture[200, $0][3] > 0 } == [false, true, true, false])
  }

  @Test func aTerminalsColoursShowAndItsOtherCodesDoNot() throws {
    let words = try words(
      of: stage(#"language: ansi, text: "\e]0;title\a10%\r\e[K\e[1;38;2;255;0;0mred\e[0m \e[38;5;21mblue\r\nend""#))
    #expect(words.map(\.text) == ["red", "blue", "end"] && words.map(\.line) == [0, 0, 1])
    #expect(
      words.prefix(2).map(\.look) == [.init(color: Color(1, 0, 0, 1), isBold: true), .init(color: Color(0, 0, 1, 1))])
  }

  @Test func whatDoesNotFitIsAWarning() throws {
    let stage = try stage("text: abcdef, frame: [0, 0, 20, 30]")
    try stage.advanceToRest()
    #expect(stage.warnings.map(\.message) == ["the code of c is cut off; give it a size of 52 × 21, or no frame"])
  }

  @Test(arguments: [
    ("language: swfit, text: a", "did you mean 'swift'"), ("language: --help, text: a", "no language '--help'"),
    ("text: a, lines: 2-3", "within the 1 line"), ("text: a, highlight: 0", "lines from 1"),
    ("language: swift", "'text' or a 'source'"),
  ])
  func aMistakeIsNamed(keys: String, words: String) {
    let error = #expect(throws: FlipbookError.self) { try stage(keys) }
    #expect(error?.description.contains(words) == true, "\(String(describing: error))")
  }

  @Test func aGoldenKnowsItsHighlighter() throws {
    let project = try Project()
    func write(_ text: String) throws {
      try project.write("a.yaml", "{size: [90, 30], layers: [{type: code, language: swift, text: \(text)}]}")
    }
    try write("let a")
    project.test("--record", "missing").expect(0)
    let sidecar = try project.scratch.text("Goldens/a.golden")
    try project.scratch.write(
      "Goldens/a.golden", sidecar.replacing(/highlighter Pygments .*/, with: "highlighter Pygments 0.1"))
    project.test().expect(0)
    try write("var a")
    project.test().expect(1, "another highlighter", "was Pygments 0.1")
  }
}
