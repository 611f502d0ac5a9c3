/// `new`, `schema` and `completions`.
@MainActor struct AuthoringTests {
  @Test func aNewSceneIsValidAndNeverReplacesAFile() throws {
    let scratch = try Scratch()
    #expect(Tool.run("new", scratch["first"]).status == 0)
    #expect(Tool.run("check", scratch["first.yaml"], "--strict").status == 0)
    try scratch.write("first.yaml", "mine")
    #expect(Tool.run("new", scratch["first.yaml"]).status == 2)
    #expect(try scratch.text("first.yaml") == "mine")
  }

  @Test func theSchemaAcceptsTheGalleryAndRefusesMistakes() throws {
    let scratch = try Scratch()
    Tool.run("new", scratch["new"])
    let gallery = try Scene.findFiles(in: [projectFolder + "/Scenes"]).filter { !$0.isPart }.map(\.below)
    let good = gallery.map { "\(projectFolder)/Scenes/\($0)" } + [scratch["new.yaml"]]
    let mistakes = [
      "fps: 30", "size: [1]", "{size: [1, 1], layers: [{cornerRadus: 1}]}",
      "{size: [1, 1], layers: [{lineCap: pointy}]}",
      "{size: [1, 1], timeline: [{animate: {duration: soon}}]}",
    ]
    let bad = try mistakes.enumerated().map { try scratch.write("\($0).yaml", $1) }
    let script = """
      import json, sys, jsonschema, yaml
      schema = json.load(open(sys.argv[1]))
      jsonschema.Draft7Validator.check_schema(schema)
      for path in sys.argv[2:]:
          if not jsonschema.Draft7Validator(schema).is_valid(yaml.safe_load(open(path))):
              print(path)
      """
    let schema = try scratch.write("schema.json", Tool.run("schema").output)
    let run = try Tool.spawn(["/usr/bin/python3", "-c", script, schema] + good + bad)
    #expect(run.output.split(separator: "\n").map(String.init) == bad, "\(run.messages)")
  }

  @Test func theReferencePageIsCurrent() throws {
    let page = String(decoding: try Files.read(projectFolder + "/docs/properties.md"), as: UTF8.self)
    let isCurrent = page == Tool.run("schema", "--markdown").output
    #expect(isCurrent, "run 'make docs'")
    #expect(Property.allCases.allSatisfy { page.contains("| `\($0.name)` |") })
  }

  @Test(arguments: [
    ("fil", ["filmstrip"]), ("docs --form", ["--format"]), ("docs --format web", ["webm", "webp"]),
    ("completions z", ["zsh"]),
  ])
  func bashAndFishComplete(typed: String, expected: [String]) throws {
    let scratch = try Scratch()
    let scripts = [
      "bash":
        "COMP_WORDS=(flipbook \(typed)); COMP_CWORD=$((${#COMP_WORDS[@]} - 1)); _flipbook; printf '%s\\n' \"${COMPREPLY[@]}\"",
      "fish": "complete -C 'flipbook \(typed)' | cut -f1",
    ]
    for (shell, script) in scripts {
      let file = try scratch.write(shell, Tool.run("completions", shell).output + script)
      let run = try Tool.spawn(["HOME=\(scratch.path)", shell] + (shell == "fish" ? ["--no-config"] : []) + [file])
      #expect(run.output.split(separator: "\n").map(String.init).sorted() == expected, "\(shell): \(run.messages)")
    }
  }

  @Test func zshRegistersItsFunction() throws {
    let scratch = try Scratch()
    let script = "autoload compinit; compinit -D -u\n\(Tool.run("completions", "zsh").output)print $_comps[flipbook]"
    let run = try Tool.spawn(["zsh", "-f", scratch.write("script", script)])
    #expect(run.output == "_flipbook\n" && run.messages.isEmpty, "\(run.messages)")
  }
}
