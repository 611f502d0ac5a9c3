extension Command {
  static let upgrading = Command(
    name: "upgrading", usage: "", operandCount: 0...0, summary: "Print what has been corrected since the first release"
  ) { _, console throws(FlipbookError) in
    try console.print(upgradingPage)
    return .done
  }

  private static var upgradingPage: String {
    let introduction = """
      # Upgrading

      Programs, scenes, commands and goldens that work with a release keep working with every later one. A result
      changes only where it was wrong, and this page lists each such correction. `flipbook upgrading` prints it.

      Each correction makes a new *revision*. Release 0.1.0 is revision \(Correction.firstRevision), and this is \
      revision \(Correction.revision). A golden records the
      revision that drew it.

      1. Upgrade in a commit of its own, and run `flipbook test` with `--report DIR`, or your Swift tests.
      2. A golden that fails names the corrections that its scene uses. Look at the report, then record it with
         `--record failed`.
      3. Goldens that pass need nothing. Those of format 1 are decoded in full, so `--record all` makes them quicker
         to check; older releases cannot read what it writes.

      Warnings that are newer than 0.1.0 are always printed, but fail `--strict` only in a scene that says `version: 2`.
      """
    let sections = Correction.Reach.allCases.map { reach in
      let heading =
        switch reach {
        case .pictures: "Pictures that may change"
        case .answers: "Values that programs read"
        case .input: "Input that is now refused"
        case .files: "Goldens and other files"
        }
      let rows = Correction.allCases.filter { $0.row.reach == reach }.map {
        let title = $0.row.title
        return
          "| \($0.rawValue) | \(title.prefix(1).uppercased() + title.dropFirst()) | \($0.row.was) | \($0.row.now) |"
      }
      return (["## \(heading)\n", "| Revision | Where | Before | Now |", "|--:|---|---|---|"] + rows)
        .joined(separator: "\n")
    }
    return ([introduction] + sections).joined(separator: "\n\n")
  }
}
