import Testing

@MainActor struct NewPackageTests {
  @Test func thePackageNamesTheSourcesAndTheProjectsCatalogs() throws {
    let scratch = try Scratch()
    try scratch.write("App/Views/Badge.swift", "class Badge: UIView {}")
    try scratch.write("App/Assets.xcassets/Contents.json", "{}")
    try scratch.write("App.xcodeproj/project.pbxproj", "SWIFT_VERSION = 4.2;")
    #expect(Tool.run("new", scratch["Goldens"], "--ios", scratch["App/Views"]).status == 0)
    let list = try scratch.text("Goldens/Sources/Goldens/ios-sources.json")
    #expect(list.contains("\"../App/Views\"") && list.contains("\"../App/Assets.xcassets\""))
    #expect(try scratch.text("Goldens/Package.swift").contains(".v4_2"))
    #expect(try scratch.names(in: "App/Views") == ["Badge.swift"])
  }

  @Test(arguments: [false, true]) func thePackageHasNoAbsolutePath(namesLibrary: Bool) throws {
    let scratch = try Scratch()
    try scratch.write("Views/Badge.swift", "class Badge: UIView {}")
    Tool.run(
      ["new", scratch["Goldens"], "--ios", scratch["Views"]] + (namesLibrary ? ["--library", projectFolder] : [])
    )
    .expect(0)
    let path = try #require(scratch.text("Goldens/Package.swift").firstMatch(of: /name: "Flipbook", path: "(.*?)"/)).1
    #expect(path.hasPrefix(namesLibrary ? "../" : "Vendor/"))
    #expect(Files.exists(scratch["Goldens/\(path)/Sources/Tools/Rewriter"]))
  }

  @Test(arguments: [
    ("My App", "Views", "cannot be the name of a module"), ("Views", "Views", "exists already"),
    ("class", "Views", "cannot be the name of a module"),
    ("Goldens", "Missing", "no such file or folder"), ("Goldens", "Empty", "no Swift file"),
  ])
  func aMistakeIsRefusedAndNothingIsWritten(name: String, source: String, message: String) throws {
    let scratch = try Scratch()
    try scratch.write("Views/Badge.swift", "")
    try scratch.write("Empty/README", "")
    let tool = Tool.run("new", scratch[name], "--ios", scratch[source])
    #expect(tool.status == 2 && tool.messages.contains(message), "\(tool.messages)")
    #expect(try scratch.names().sorted() == ["Empty", "Views"])
  }
}
