import FlipbookScene
import FlipbookSupport

extension Option {
  fileprivate static let markdown = Option("--markdown", nil, "Print a reference page instead")
}

extension Command {
  static let schema = Command(
    name: "schema", usage: "", operandCount: 0...0, summary: "Print the scene format's JSON Schema, for editors",
    details: "Save it, and start a scene with '# yaml-language-server: $schema=FILE'.", options: [.markdown]
  ) { arguments, console throws(FlipbookError) in
    try console.print(arguments.has(.markdown) ? SceneReference.markdown : SceneSchema.json.text(indent: ""))
    return .done
  }
}
