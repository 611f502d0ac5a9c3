import FlipbookGraphics
import FlipbookRenderTree
import FlipbookSupport
import FlipbookViews
import Foundation

/// The scene format as a JSON Schema (draft 7), made from the tables that the loader reads.
///
/// It knows each key's usual spelling and the shape of its value. Whatever depends on another key is left to the loader.
@MainActor package enum SceneSchema {
  package static var json: JSON {
    let definitions: [(String, JSON)] = [
      ("variable", variable),
      ("layer", layer),
      ("animation", object(Grammar.animationTypes.flatMap { Grammar.animation(ofType: $0).keys })),
      ("step", object(Grammar.step.keys)),
    ]
    return .object(
      [("$schema", .string("http://json-schema.org/draft-07/schema#")), ("title", .string("Flipbook scene"))]
        + members(of: Grammar.scene.keys) + [
          ("required", strings(["size"])),
          ("definitions", .object(definitions + namedKinds.map { ("\($0)", either(shapes(of: $0))) })),
        ])
  }

  /// What may stand for any value: a variable, arithmetic, formatted text, or a value for each appearance.
  private static var variable: JSON {
    func map(with keys: [String]) -> JSON {
      .members(["type": .string("object"), "required": strings(keys), "maxProperties": .whole(keys.count)])
    }
    return either([text(matching: "^\\$[A-Za-z]|^calc\\("), map(with: ["format"]), map(with: ["light", "dark"])])
  }

  private static func text(matching pattern: String) -> JSON {
    .members(["type": .string("string"), "pattern": .string(pattern)])
  }

  private static let namedKinds: [ValueKind] = [
    .bool, .number, .angle, .time, .count, .point, .size, .rect, .color, .transform, .path, .colors, .numbers,
    .contents,
    .text, .font, .corners, .filters, .cells,
  ]

  private static var layer: JSON {
    let owned = Property.allCases.map { property in
      let key = Grammar.Key(property)
      return property.owner == .layer
        ? key : Grammar.Key(key.name, key.takes, "\(key.summary) (type: \(property.owner))")
    }
    let roots = [Grammar.frame, Grammar.blur] + owned + Grammar.viewAliases
    let parts = roots.flatMap { root -> [Grammar.Key] in
      guard case .value(let kind) = root.takes else { return [] }
      return LayerKeyPath.parts(of: kind).sorted { $0.key < $1.key }.map { suffix, part in
        Grammar.Key("\(root.name).\(suffix)", of: part.kind, "A part of `\(root.name)`")
      }
    }
    return object(
      [Grammar.layer, Grammar.copies, Grammar.lottie, Grammar.svg, Grammar.code].flatMap(\.keys) + Grammar.ofLabels
        + roots
        + ViewKey.all.map(Grammar.Key.init) + parts)
  }

  private static func object(_ keys: [Grammar.Key]) -> JSON { .object(members(of: keys)) }

  private static func members(of keys: [Grammar.Key]) -> [(String, JSON)] {
    var seen: Set<String> = []
    let properties = keys.flatMap { key in
      key.spellings.filter { seen.insert($0).inserted }.map { name in
        let shapes = shapes(of: key.takes) + otherShapes(ofKey: name)
        return (
          name,
          JSON.object([("description", .string(key.summary)), ("anyOf", .list(shapes + [reference("variable")]))])
        )
      }
    }
    return [
      ("type", .string("object")), ("properties", .object(properties)),
      ("patternProperties", .members(["^<<$": .bool(true)])), ("additionalProperties", .bool(false)),
    ]
  }

  /// What a key takes besides that which its table says.
  private static func otherShapes(ofKey name: String) -> [JSON] {
    switch name {
    case "fontWeight": [type("integer")]
    case "loop": [type("boolean")]
    case "focus": [type("string"), type("array")]
    case "timing": shapes(of: .curve)
    case "position", "center": [object(Grammar.motionPath.keys), object(Grammar.spot.keys)]
    case "frame": [object(Grammar.surround.keys)]
    default: []
    }
  }

  private static func shapes(of takes: Grammar.Takes) -> [JSON] {
    switch takes {
    case .value(let kind): namedKinds.contains(kind) ? [reference("\(kind)")] : shapes(of: kind)
    case .whole: [.members(["type": .string("integer"), "minimum": .whole(0)])]
    case .curve:
      [choice(Grammar.curveNames), text(matching: "^(steps|cubic-bezier)\\("), list(of: .value(.number), count: 4)]
    case .items: [type("array"), type("integer")]
    case .place: [type("string"), reference("point")]
    case .repeats: [reference("bool"), reference("count")]
    case .anything: [.bool(true)]
    case .spans: [reference("text"), list(of: [reference("text"), object(Grammar.span.keys)])]
    case .layer: [reference("layer"), type("null")]
    case .animation: [reference("animation")]
    case .steps: [reference("step"), list(of: [reference("step")])]
    case .actions: [map(of: [reference("animation"), nothing])]
    case .list(.value(.option(let names))): [choice(names), list(of: [choice(names)])]
    case .list(.value(.text)): [type("string"), list(of: [type("string")]), type("null")]
    case .list(let item): [list(of: item), type("null")]
    case .map(let item): [map(of: shapes(of: item)), type("null")]
    case .form(let form): [object(form.keys)]
    }
  }

  private static func shapes(of kind: ValueKind) -> [JSON] {
    let number = Grammar.Takes.value(.number)
    let shapes: [JSON] =
      switch kind {
      case .bool: [type("boolean"), choice(["yes", "no", "on", "off"])]
      case .number: [type("number"), quantity(in: "")]
      case .angle: [type("number"), quantity(in: "deg|°|rad|turn")]
      case .time: [type("number"), quantity(in: "ms|s"), choice(["infinity"])]
      case .count: [type("number"), choice(["infinity", "infinite", "inf"])]
      case .point, .size: [list(of: number, count: 2)]
      case .rect: [list(of: number, count: 4)]
      case .color:
        [
          .members([
            "type": .string("string"),
            "examples": strings(Set(ColorNames.all.keys).union(UIColor.system.keys).sorted()),
          ]),
          list(of: number, count: 3), list(of: number, count: 4), object(Grammar.dynamicColor.keys),
        ]
      case .transform: [type("string"), list(of: number, count: 6), list(of: number, count: 16), nothing]
      case .path: [type("string"), object(Grammar.pathShape.keys)]
      case .colors: [list(of: .value(.color))]
      case .numbers: [list(of: number)]
      case .contents: [type("string")]
      case .font: [type("string"), list(of: [type("string")])]
      case .blendMode: [choice(CompositingFilter.names), choice(CompositingFilter.names.map(hyphenated))]
      case .filters: [list(of: FilterType.offered.map { object(Grammar.filter(ofType: $0).keys) })]
      case .cells: [list(of: .form(Grammar.cell))]
      case .text: [type("string"), type("number"), type("boolean")]
      case .corners: Self.shapes(of: .list(.value(.option(Grammar.cornerNames))))
      case .option(let names): [choice(names + names.filter { $0.contains("-") }.map(camelCased))]
      }
    return shapes + (kind.admit(.none) == nil ? [] : [nothing])
  }

  private static func camelCased(_ name: String) -> String {
    name.split(separator: "-").enumerated().map { $0 == 0 ? String($1) : $1.capitalized }.joined()
  }

  private static func hyphenated(_ name: String) -> String {
    name.map { $0.isUppercase ? "-" + $0.lowercased() : "\($0)" }.joined()
  }

  private static let nothing = JSON.members(["enum": .list([.null, .string("none")])])

  private static func type(_ name: String) -> JSON { .members(["type": .string(name)]) }
  private static func reference(_ name: String) -> JSON { .members(["$ref": .string("#/definitions/\(name)")]) }
  private static func strings(_ texts: [String]) -> JSON { .list(texts.map(JSON.string)) }
  private static func choice(_ names: [String]) -> JSON { .members(["enum": strings(names)]) }
  private static func either(_ shapes: [JSON]) -> JSON { .members(["anyOf": .list(shapes)]) }

  private static func quantity(in units: String) -> JSON {
    .members([
      "type": .string("string"),
      "pattern": .string("^[-+]?[0-9.]+([eE][-+]?[0-9]+)?" + (units.isEmpty ? "$" : " *(\(units))?$")),
    ])
  }

  private static func list(of item: Grammar.Takes, count: Int? = nil) -> JSON {
    list(of: shapes(of: item), count: count)
  }

  private static func list(of shapes: [JSON], count: Int? = nil) -> JSON {
    let length = count.map { [("minItems", JSON.whole($0)), ("maxItems", .whole($0))] } ?? []
    return .object([("type", .string("array")), ("items", either(shapes + [reference("variable")]))] + length)
  }

  private static func map(of shapes: [JSON]) -> JSON {
    .members(["type": .string("object"), "additionalProperties": either(shapes + [reference("variable")])])
  }
}
