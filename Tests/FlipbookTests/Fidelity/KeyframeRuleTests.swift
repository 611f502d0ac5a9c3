/// How iOS samples keyframes and groups. `docs/differences.md` has the evidence for each rule.
@MainActor struct KeyframeRuleTests {
  private func x(of animation: String, at times: Double...) throws -> [Double] {
    let stage = try Stage.yaml("{size: [4, 4], layers: [{id: a, position: [-1, 0], animations: [{\(animation)}]}]}")
    #expect(stage.warnings.isEmpty)
    return try times.map { (try stage.number("a.position.x", at: $0) * 1e6).rounded() / 1e6 }
  }

  private let values = "type: keyframe, duration: 1, keyPath: position.x, values: [0, 40, 100]"
  private let path = "type: keyframe, duration: 1, keyPath: position, path: M0 0 L40 0 L100 0"

  @Test func keyTimesOutsideZeroToOneAreUsed() throws {
    #expect(try x(of: values + ", keyTimes: [-1, 1, 2]", at: 0, 0.5) == [20, 30])
    #expect(try x(of: values + ", keyTimes: [0.2, 0.4, 0.6]", at: 0.1, 0.5, 0.9) == [0, 70, 100])
  }

  @Test func ofKeyTimesOutOfOrderTheFirstLaterOneEndsTheStretch() throws {
    #expect(try x(of: values + ", keyTimes: [0, 0.8, 0.4]", at: 0.2, 0.6, 0.9) == [10, 30, 100])
  }

  @Test func whatHasNoKeyTimeIsNotUsed() throws {
    #expect(try x(of: path + ", keyTimes: [0, 0.5]", at: 0.25, 0.75) == [20, 40])
    #expect(try x(of: values + ", keyTimes: [0, 0.5]", at: 0.25, 0.75) == [20, 40])
    #expect(try x(of: values + ", keyTimes: [0, 0.2, 0.4, 1]", at: 0.3, 0.9) == [70, 100])
  }

  @Test func aDiscretePathNeedsOneMoreTimeToShowItsLastPoint() throws {
    let discrete = path + ", calculationMode: discrete, keyTimes: "
    #expect(try x(of: discrete + "[0, 0.3, 0.6]", at: 0.1, 0.4, 0.9) == [0, 40, 40])
    #expect(try x(of: discrete + "[0, 0.3, 0.6, 1]", at: 0.9) == [100])
  }

  @Test(arguments: ["linear", "discrete"]) func oneValueAloneDoesNothing(mode: String) throws {
    #expect(try x(of: "type: keyframe, keyPath: position.x, values: [7], calculationMode: \(mode)", at: 0.1) == [-1])
  }

  @Test func anImageViewShowsItsOnlyAnimationImage() throws {
    let stage = Stage(size: CGSize(width: 2, height: 2))
    let view = try stage.commit(view: UIImageView(frame: rect(0, 0, 2, 2)))
    view.animationImages = [UIImage(cgImage: try CGImage(width: 1, height: 1, rgba: [255, 0, 0, 255]))]
    view.startAnimating()
    #expect(try stage.picture(at: 0.5).rgba.prefix(4) == [255, 0, 0, 255])
  }

  @Test func aGroupsChildShowsAtTheInstantThatItEnds() throws {
    let group = "type: group, duration: 2, animations: [{keyPath: position.x, from: 0, to: 10, duration: 1}]"
    #expect(try x(of: group, at: 1, 1.001) == [10, -1])
    let step = "keyPath: position.x, additive: true, duration: 1"
    let pair =
      "type: group, duration: 2, animations: [{\(step), from: 0, to: 9}, {\(step), from: 9, to: 0, beginTime: 1}]"
    #expect(try x(of: pair, at: 1) == [8])
  }
}
