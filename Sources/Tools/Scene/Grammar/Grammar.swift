import FlipbookRenderTree
import FlipbookSupport

/// The keys of a scene file, apart from layers' properties. The loader checks against these, and the schema lists them.
enum Grammar {
  /// What a key takes.
  indirect enum Takes: Sendable {
    case value(ValueKind)
    case whole, curve, repeats, anything, layer, animation, steps
    /// A list of any values, or a count.
    case items
    /// A point, or a layer's id.
    case place
    /// Animations by key, or `none`.
    case actions
    /// Strings, and spans of text that have a look of their own.
    case spans
    case list(Takes)
    case map(Takes)
    case form(Form)
  }

  struct Key: Sendable {
    let name: String
    let takes: Takes
    let summary: String
    let aliases: [String]

    init(_ name: String, _ takes: Takes, _ summary: String, or aliases: String...) {
      self.name = name
      self.takes = takes
      self.summary = summary
      self.aliases = aliases
    }

    init(_ name: String, of kind: ValueKind, _ summary: String) { self.init(name, .value(kind), summary) }

    var spellings: [String] {
      if case .value(.bool) = takes {
        [name, "is" + name.prefix(1).uppercased() + name.dropFirst()] + aliases
      } else {
        [name] + aliases
      }
    }
  }

  struct Form: Sendable {
    let keys: [Key]
    private let names: [String: String]

    init(_ keys: [Key]) {
      self.keys = keys
      names = Dictionary(keys.flatMap { key in key.spellings.map { ($0.folded, key.name) } }) { first, _ in first }
    }

    func name(matching folded: String) -> String? { names[folded] }
  }

  static let cornerNames = ["minXMinY", "maxXMinY", "minXMaxY", "maxXMaxY"]

  static let scene = Form([
    Key("size", of: .size, "The canvas in points"),
    Key("version", .whole, "1 or 2, which mean the same; it may be left out"),
    Key("scale", of: .number, "Pixels to a point; 1 by default"),
    Key("fps", of: .number, "Frames a second; 60 by default"),
    Key("background", of: .color, "What lies behind the layers; clear by default"),
    Key("duration", of: .time, "How long the scene lasts; by default, until all is at rest"),
    Key("hold", of: .time, "Without a duration, how much longer the scene lasts once it is at rest"),
    Key("loop", of: .count, "How often an animation file plays; infinity by default"),
    Key("tolerance", .form(tolerance), "How far frames may differ from their golden"),
    Key("goldenSize", .anything, "The most that its golden may take, such as 500kB; 1MB by default"),
    Key("alt", of: .text, "What the animation shows, for readers who cannot see it"),
    Key("fingertip", .anything, "True, or a colour, to show where `tap` and `drag` touch"),
    Key("include", .list(.value(.text)), "Files whose `vars` and `components` the scene can use, or `kit`"),
    Key("vars", .map(.anything), "Named values, used as $name"),
    Key("components", .map(.form(component)), "Named layers, which `use` copies"),
    Key("layers", .list(.layer), "The layers, from back to front"),
    Key("timeline", .steps, "The steps"),
    Key("$schema", of: .text, "Where an editor finds the schema"),
  ])

  static let component = Form([
    Key("params", .map(.anything), "Its parameters, with their defaults"),
    Key("layer", .layer, "The layer, in which each parameter is a variable"),
  ])

  /// What both kinds of `each` take.
  static let loop = [
    Key("of", .items, "What $it stands for in each round; a count gives 0, 1, 2 and so on"),
    Key("as", of: .text, "A second name for $it, which still holds inside an inner `each`"),
  ]

  static let layerLoop = Form(loop + [Key("layer", .layer, "The layer to make in each round")])

  /// The keys by which a layer is a copy, or several.
  static let copies = Form([
    Key("use", of: .text, "The component to copy. The layer's other keys override the component's."),
    Key("with", .map(.anything), "Values for the component's parameters"),
    Key("each", .form(layerLoop), "Makes a layer for each item, in place of this one"),
  ])

  /// A label's values that animate.
  static let ofLabels = [
    Key("typed", of: .number, "The share of the characters that show, from 0 to 1; animates in blocks"),
    Key("number", of: .number, "Shows as the text, through `numberFormat`; animates in blocks"),
  ]

  static let tolerance = Form([
    Key("maxDelta", .whole, "The most that a channel may differ and still count as equal"),
    Key("maxPixels", .whole, "How many pixels of a frame may differ by more"),
  ])

  static let dynamicColor = Form([
    Key("light", of: .color, "In a light appearance"), Key("dark", of: .color, "In a dark appearance"),
  ])

  static let pathShape = Form([
    Key("rect", of: .rect, "A rectangle"), Key("cornerRadius", of: .number, "The rectangle's circular corners"),
    Key("ellipse", of: .rect, "The ellipse that fits a rectangle"),
    Key(
      "timing", .form(tweenTiming), "Makes it the graph of one run of a tween's timing, with no delay, in the rectangle"
    ),
    Key("seconds", of: .number, "How much time the graph spans; by default the timing's own"),
  ])

  private static let recolor = Key(
    "recolor", .map(.value(.color)), "For colours of the file, the ones to show in their place")

  static let lottie = Form([
    Key("source", of: .text, "A `.json`, `.lottie`, `.tgs` or `.zip` file"),
    Key("marker", of: .text, "The name of the stretch to play, in place of the whole"),
    Key("loop", .repeats, "How often it plays: once by default; true is for ever"),
    Key("slots", .map(.anything), "Values for the file's slots"),
    Key("animation", of: .text, "The id of one of several animations in a `.lottie` file"),
    Key("theme", of: .text, "The id of one of a `.lottie` file's themes"),
    recolor,
  ])

  static let svg = Form([
    Key("source", of: .text, "An SVG file"),
    Key(
      "currentColor", .value(.color), "What the file's `currentColor` is; black by default, or white when dark",
      or: "color", "tintColor"),
    recolor,
  ])

  /// A layer's keys that are not properties.
  static let layer = Form([
    Key("type", of: .option(LayerType.allCases.map(\.rawValue)), "The class of layer or view"),
    Key("id", of: .text, "A unique name without dots"),
    Key("sublayers", .list(.layer), "The layers inside, from back to front", or: "subviews"),
    Key("fixed", of: .bool, "For a top layer: whether it stays put when `focus` moves the rest"),
    Key("mask", .layer, "A layer whose alpha multiplies this one"),
    Key("animations", .list(.animation), "Animations that are added with the layer"),
    Key("actions", .actions, "What a change of each property runs"),
    Key("style", .map(.anything), "Default values, `actions`, and a further `style`"),
    Key("actionsFrom", of: .text, "The id of a view whose rules the layer animates by"),
    Key("onTap", .steps, "For a view: steps to run each time that it is tapped"),
    Key("onFinish", .map(.steps), "Steps to run each time that the animation under a key finishes"),
  ])
}
