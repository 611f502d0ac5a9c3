import FlipbookGoldens
import ProgramsOf010

/// Runs what release 0.1.0 stored. `Tests/Released/README.md` has the rules.
@MainActor struct ReleaseTests {
  private nonisolated static let folder = projectFolder + "/Tests/Released"
  private nonisolated static let release = folder + "/0.1.0"
  private nonisolated static let scenes =
    (try? Files.files(below: release + "/Scenes"))?.filter { $0.hasSuffix(".yaml") }.map { String($0.dropLast(5)) }
    ?? []

  /// The only scenes that may differ from their released goldens, and why.
  private static let corrected: [String: [Correction]] = [
    "drawing/arc-to-its-start": [.arcToItsStart], "gallery/checkmark": [.strokeEnds, .coincidentEdges],
    "gallery/progress-ring": [.strokeEnds], "motion/half-turn": [.halfTurns],
    "motion/key-times-out-of-range": [.keyTimes], "motion/morph-curves": [.morphHandles],
    "motion/trimmed-curves": [.strokeEnds], "motion/trimmed-dashes": [.dashStart],
    "text/trailing-spaces": [.trailingSpaces],
  ]

  private func test(_ scene: String, goldens: String, _ more: String...) -> Tool {
    Tool.run(["test", "\(Self.release)/Scenes/\(scene).yaml", "--goldens", goldens] + more)
  }

  @Test func allOfItIsThere() { #expect(Self.scenes.count == 41 && programs.count == 7) }

  @Test(arguments: scenes) func aSceneDrawsAsItDidUnlessACorrectionExplainsIt(scene: String) {
    let run = test(scene, goldens: Self.release + "/Goldens")
    guard let corrections = Self.corrected[scene] else { return #expect(run.status == 0, "\(run.messages)") }
    #expect(run.status == 1 && corrections.allSatisfy { run.messages.contains($0.row.title) }, "\(run.messages)")
    // Or the scene would guard nothing from now on.
    let since = test(scene, goldens: Self.folder + "/Corrected")
    #expect(since.status == 0, "\(since.messages)")
  }

  @Test func aDarkGoldenIsStillFound() {
    let run = test("drawing/appearance", goldens: Self.release + "/DarkGoldens", "--appearance", "dark")
    #expect(run.status == 0, "\(run.messages)")
  }

  @Test func whatWasStrictlyValidStillIs() {
    let run = Tool.run("check", "--strict", Self.release + "/Scenes/gallery", Self.release + "/Scenes/text")
    #expect(run.status == 0, "\(run.messages)")
  }

  @Test func programsDrawAsTheyDid() throws {
    for (name, makeStage) in programs {
      let check = GoldenCheck(name: name, path: "\(Self.release)/ProgramGoldens/\(name).png")
      let verdict = check.run(try makeStage(), options: RenderOptions())
      #expect(verdict.isGood, "\(name): \(verdict.lines { "\($0)" })")
    }
    #expect(kind(of: .located(SceneLocation(file: "a", line: 1, column: 1), .neverRests(""))) == "neverRests")
  }
}
