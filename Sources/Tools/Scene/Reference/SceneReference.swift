import FlipbookGraphics
import FlipbookRenderTree

/// The scene format's keys as a page of Markdown, made from the tables that the loader reads.
@MainActor package enum SceneReference {
  package static var markdown: String {
    (introduction + layers + effects + views + steps + animations).joined(separator: "\n\n")
  }

  private static var introduction: [String] {
    [
      "# Properties and keys",
      "Every key of a scene file. `flipbook schema --markdown` makes this page from the tables that the loader reads, "
        + "and `make docs` refreshes it.",
      "## The scene", table(Grammar.scene.keys), "`tolerance` takes:", table(Grammar.tolerance.keys),
      "A component takes:", table(Grammar.component.keys),
    ]
  }

  private static var layers: [String] {
    let classes = LayerKind.allCases.flatMap { kind -> [String] in
      let rows = Property.allCases.filter { $0.owner == kind }.map { property in
        let row = property.definition
        return [
          "`\(property.name)`", words(for: .value(row.kind)), initialValue(of: property), words(for: row.motion),
          row.summary,
        ]
      }
      guard !rows.isEmpty else { return [] }
      return [
        kind == .layer ? "### Properties of every layer" : "### Properties of `type: \(kind)`",
        table(["Property", "Takes", "Default", "Animates", "Meaning"], rows),
      ]
    }
    let parts = [ValueKind.point, .size, .rect, .transform].map { kind in
      [kind.noun, code(LayerKeyPath.parts(of: kind).keys.sorted())]
    }
    let motions: [(Property.Motion, String)] = [
      (.none, "A change takes effect at once"), (.explicit, "Only an animation that is added moves it"),
      (.implicit, "A standalone layer animates a change unasked"),
      (.fade, "A standalone layer fades from its old look to its new one"),
      (.view, "As implicitly, and a view animates it inside a block, replacing the animation before"),
      (.viewAdditive, "As in blocks, but the block's animation adds to those that are running"),
    ]
    return [
      "## Layers", table(Grammar.layer.keys + Grammar.copies.keys + [Grammar.frame, Grammar.blur]),
      "An `each` of layers takes:", table(Grammar.layerLoop.keys),
      "The tables below say how each property animates:",
      table(["Animates", "Meaning"], motions.map { [words(for: $0), $1] }),
    ] + classes + [
      "### Keys of `type: lottie`", table(Grammar.lottie.keys), "### Keys of `type: svg`", table(Grammar.svg.keys),
      "### Keys of `type: code`", table(Grammar.code.keys),
      "### A path as a map", table(Grammar.pathShape.keys),
      "### A place by another layer", "A `position` may be `{at: ID}`, which takes:", table(Grammar.spot.keys),
      "It may also be `{along: ID}`, which takes:", table(Grammar.motionPath.keys),
      "A `frame` may be `{around: ID}`, which takes:", table(Grammar.surround.keys),
      "### Parts of a value", "A key path can name a part after a dot, as in `position.x`.",
      table(["Of", "Parts"], parts),
    ]
  }

  private static var effects: [String] {
    let filters = FilterType.offered.map { type in
      let input = type.fields[0]
      return [code([type.rawValue]), code([input.name]), input.summary]
    }
    return [
      "### Blend modes", "`compositingFilter` takes \(code(CompositingFilter.names)).",
      "### A filter",
      "It has a `type` and that type's input. It may have a `name` for key paths, and `enabled: false`.",
      table(["Type", "Input", "Meaning"], filters), "### An emitter cell",
      "Numbers are 0 unless they multiply, and the colour is white.", table(Grammar.cell.keys),
    ]
  }

  private static var views: [String] {
    func own(_ type: LayerType) -> [Grammar.Key] {
      ViewKey.all.filter { $0.types.first == type }.map(Grammar.Key.init)
        + (type == .label ? Grammar.ofLabels : [])
    }
    return ["## Views", "A view takes its layer's properties, and these.", table(Grammar.viewAliases + own(.view))]
      + [LayerType.label, .imageView, .visualEffectView, .stack].flatMap {
        ["### Properties of `type: \($0)`", table(own($0))]
      }
      + ["### A span of `attributedText`", "A text layer takes `attributedText` too.", table(Grammar.span.keys)]
  }

  private static var steps: [String] {
    let verbs = Grammar.step.keys.flatMap { key -> [String] in
      if case .form(let form) = key.takes { ["### `\(key.name)`", table(form.keys)] } else { [] }
    }
    return [
      "## Steps", "A step has one verb. A step of `timeline` may also have `at` or `after`.", table(Grammar.step.keys),
    ]
      + verbs + [
        "### A keyframe of `animateKeyframes`", table(Grammar.keyframe.keys), "### A `spring`",
        table(Grammar.physics.keys),
      ]
  }

  private static var animations: [String] {
    let forms = Grammar.animationTypes.map { (type: $0, keys: Grammar.animation(ofType: $0).keys) }
    func types(having key: Grammar.Key) -> [String] {
      forms.filter { $0.keys.contains { $0.name == key.name } }.map(\.type)
    }
    var sections: [(types: [String], keys: [Grammar.Key])] = []
    var seen: Set<String> = []
    for key in forms.flatMap(\.keys) where seen.insert(key.name).inserted {
      if sections.last?.types != types(having: key) { sections.append((types(having: key), [])) }
      sections[sections.count - 1].keys.append(key)
    }
    return ["## Animations"]
      + sections.flatMap {
        [
          $0.types.count == forms.count ? "### Keys of every animation" : "### Keys of \(code($0.types))",
          table($0.keys),
        ]
      }
  }

  private static func table(_ keys: [Grammar.Key]) -> String {
    table(["Key", "Takes", "Meaning"], keys.map { [code([$0.name] + $0.aliases), words(for: $0.takes), $0.summary] })
  }

  private static func table(_ header: [String], _ rows: [[String]]) -> String {
    ([header, header.map { _ in "---" }] + rows).map { "| \($0.joined(separator: " | ")) |" }.joined(separator: "\n")
  }

  private static func code(_ names: [String]) -> String { names.map { "`\($0)`" }.joined(separator: ", ") }

  private static func initialValue(of property: Property) -> String {
    switch property.definition.initial {
    case .none: "none"
    case .string(let name): code([name])
    case .option(let option): code([option.rawValue])
    case .color(.black): "`black`"
    case .color(.white): "`white`"
    case _ where property.definition.kind == .corners: "all"
    case let value: code([value.description])
    }
  }

  private static func words(for motion: Property.Motion) -> String {
    switch motion {
    case .none: "no"
    case .explicit: "explicitly"
    case .implicit: "implicitly"
    case .fade: "by a fade"
    case .view: "in blocks"
    case .viewAdditive: "additively"
    }
  }

  private static func words(for takes: Grammar.Takes) -> String {
    switch takes {
    case .value(.option(let names)): code(names)
    case .value(.count): "a number, or `infinity`"
    case .value(.corners): words(for: .list(.value(.option(Grammar.cornerNames))))
    case .value(let kind): kind.noun
    case .whole: "a whole number"
    case .curve: "[a curve](scenes.md#curves)"
    case .items: "a list, or a count"
    case .place: "a point, or a layer's id"
    case .repeats: "true, false or a count"
    case .anything: "a value"
    case .spans: "a list of strings and spans"
    case .layer: "a layer"
    case .animation: "an animation"
    case .steps: "steps"
    case .actions: "a map, each to an animation or `none`"
    case .list(.form): "a list, with the keys below"
    case .list(let item): "a list, each \(words(for: item))"
    case .map(let item): "a map, each to \(words(for: item))"
    case .form: "the keys below"
    }
  }
}
