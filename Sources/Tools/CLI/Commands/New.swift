import FlipbookScene
import FlipbookSupport

extension Command {
  static let new = Command(
    name: "new", usage: "NAME [--ios PATH...]", operandCount: 1...Int.max,
    summary: "Write a scene to start from, or a package of golden tests for iOS source",
    details: """
      Without --ios, the scene is NAME.yaml. With it, the folder NAME gets a Swift package whose module NAME is the
      Swift files at the paths. They stay where they are, unchanged, and only what the views need is built.
      """, options: [iosOption, viewOption, libraryOption]
  ) { arguments, console throws(FlipbookError) in
    let name = arguments.operands[0]
    let paths = Array(arguments.operands.dropFirst())
    guard !arguments.has(iosOption) else {
      let package = try IOSPackage(
        folder: name, sources: paths, views: arguments.all(viewOption), library: arguments[libraryOption])
      try package.write()
      console.say(package.report)
      return .done
    }
    if let extra = paths.first { throw .invalid("unexpected '\(extra)'; paths of iOS source follow '--ios'") }
    if let option = [libraryOption, viewOption].first(where: arguments.has) {
      throw .invalid("'\(option.name)' is for a package; give '--ios PATH' too")
    }
    guard !name.isEmpty, !name.hasSuffix("/"), Files.suffix(of: name) != "json" else {
      throw .invalid("the new scene is a YAML file, and '\(name)' is not a name for one; try 'flipbook new bounce'")
    }
    let path = Scene.suffixes.contains(Files.suffix(of: name)) ? name : name + ".yaml"
    guard !Files.exists(path) else { throw .invalid("'\(path)' exists already; choose another name") }
    try Files.write(starterScene.utf8, creatingFolderFor: path)
    console.say("Wrote \(path). 'flipbook preview' shows it as you edit, and 'flipbook render' makes the files.")
    return .done
  }

  private static let iosOption = Option("--ios", nil, "Make a package round the files and folders that follow")
  private static let viewOption = Option(
    "--view", "NAME-OR-PATH", "Build only this type, or the views in this file or folder; may be repeated",
    repeats: true)
  private static let libraryOption = Option(
    "--library", "PATH-OR-URL",
    "Where Flipbook's source is (default: a copy of the one that this command was built from)")

  private static let starterScene = """
    # The keys are Core Animation's property names. 'flipbook schema --markdown' lists them all.
    size: [320, 200]
    fps: 50
    hold: 0.5
    background: {light: white, dark: "#16181d"}

    layers:
      - id: box
        frame: [40, 60, 80, 80]
        backgroundColor: "#1060f0"
        cornerRadius: 16

    timeline:
      - at: 0.3
        tween:
          duration: 0.6
          bounce: 0.3
          set: {box.position.x: 240, box.cornerRadius: 40, box.backgroundColor: tomato}
      - after: 0.2
        tween:
          duration: 0.7
          set: {box.position.x: 80, box.cornerRadius: 16, box.backgroundColor: "#1060f0", box.transform.rotation.z: -360deg}

    """
}
