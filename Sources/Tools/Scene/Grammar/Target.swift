import FlipbookAnimation
import FlipbookControls
import FlipbookRenderTree
import FlipbookSupport
import FlipbookViews

/// What a key path in a scene names: a value of the layer, or one that only its view has.
@MainActor package enum Target {
  case layer(LayerKeyPath, name: String)
  case view(ViewKey)

  /// The names that views have for their layers' properties.
  static let viewAliases: [String: Property] = [
    "alpha": .opacity, "center": .position, "clipsToBounds": .masksToBounds,
  ]
  /// Other names that all layers have for a property. In Swift these are free for keys of the user's own.
  static let aliases: [String: Property] = ["blur": .layerBlur, "attributedText": .string]
  private static var tables: [LayerType: [String: Target]] = [:]

  package var name: String {
    switch self {
    case .layer(_, let name): name
    case .view(let property): property.name
    }
  }

  /// `subject` is the layer in words.
  package init(_ typed: String, on type: LayerType, subject: @autoclosure () -> String) throws(FlipbookError) {
    guard
      let target = try Self.member(typed, on: type) ?? Self.group(typed, on: type)
        ?? Self.table(for: type)[typed.folded]
    else {
      let owners = LayerType.allCases.filter {
        Self.table(for: $0)[typed.folded] != nil || $0.fileKeys?.name(matching: typed.folded) != nil
      }.map {
        "'type: \($0.rawValue)'"
      }
      let aliases = ["blur"] + (type.isView ? Array(Self.viewAliases.keys) : [])
      let names =
        Self.table(for: type).values.map(\.name) + (Grammar.layer.keys + Grammar.copies.keys).map(\.name) + aliases
      let ownKeys = Grammar.layer.keys.map(\.name) + (type.fileKeys?.keys.map(\.name) ?? [])
      let hint =
        OtherWords.hint(for: typed.folded) { Self.table(for: type)[$0.folded] != nil || ownKeys.contains($0) }
        ?? (owners.isEmpty ? typed.suggestion(among: names) : "; it needs \(owners.joined(separator: " or "))")
      throw .invalid("unknown property '\(typed)' on \(subject())\(hint)")
    }
    self = target
  }

  /// It is not in the table, so that a message about a shape's keys names only shapes.
  private static func group(_ typed: String, on type: LayerType) -> Target? {
    guard type.drawsOn, typed.folded == DrawOn.key.folded else { return nil }
    return LayerKeyPath(DrawOn.key, of: .layer).map { .layer($0, name: DrawOn.key) }
  }

  /// Whether it is the `strokeEnd` of a group.
  var drawsOn: Bool { if case .layer(let keyPath, _) = self { keyPath.root == .custom(DrawOn.key) } else { false } }

  var givesSize: Bool {
    if case .layer(let keyPath, _) = self { keyPath.root == .frame || keyPath.property == .bounds } else { false }
  }

  /// A value of a filter or a cell, such as `filters.soft.inputRadius`. Only the user's own names must be exact.
  private static func member(_ typed: String, on type: LayerType) throws(FlipbookError) -> Target? {
    guard typed.utf8.contains(UInt8(ascii: ".")) else { return nil }
    var steps = typed.split(separator: ".", omittingEmptySubsequences: false).map(String.init)
    guard case .layer(let list, let root) = table(for: type)[steps[0].folded],
      let keys = list.kind?.fields.map(\.name), !keys.isEmpty
    else { return nil }
    steps[0] = root
    for index in stride(from: 2, to: steps.count, by: 2) {
      guard let key = keys.first(where: { $0.folded == steps[index].folded }) else {
        throw .invalid("unknown key '\(steps[index])' in '\(typed)'\(steps[index].suggestion(among: keys))")
      }
      steps[index] = key
    }
    let name = steps.joined(separator: ".")
    guard let keyPath = LayerKeyPath(name, of: type.kind) else {
      throw .invalid("'\(typed)' names no value; write '\(root).NAME.KEY', as in '\(root).\(steps[1]).\(keys[0])'")
    }
    return .layer(keyPath, name: name)
  }

  /// Every spelling of every key path of a type, folded.
  private static func table(for type: LayerType) -> [String: Target] {
    if let table = tables[type] { return table }
    var table: [String: Target] = [:]
    var roots = type.kind.properties.map { ($0.name, $0.name, $0.definition.kind) } + [("frame", "frame", .rect)]
    roots += aliases.filter { type.kind.has($1) }.map { ($0, $1.name, $1.definition.kind) }
    if type.isView { roots += viewAliases.map { ($0, $1.name, $1.definition.kind) } }
    for (spelling, name, kind) in roots {
      for suffix in [""] + LayerKeyPath.parts(of: kind).keys.map({ "." + $0 }) {
        table[(spelling + suffix).folded] = LayerKeyPath(name + suffix, of: type.kind).map {
          .layer($0, name: name + suffix)
        }
      }
      if kind == .bool { table["is" + spelling.folded] = table[spelling.folded] }
    }
    for property in ViewKey.all where property.types.contains(type) {
      table[property.name.folded] = .view(property)
      if case .value(.bool) = property.takes { table["is" + property.name.folded] = .view(property) }
    }
    for name in [.label: AnimatedLabel.keys, .code: CodeLayer.keys][type] ?? [] {
      table[name] = LayerKeyPath(name, of: .layer).map { .layer($0, name: name) }
    }
    tables[type] = table
    return table
  }

  /// The value on screen, or else the model's.
  package func value(on layer: CALayer, model: Bool) -> Value {
    switch self {
    case .layer where drawsOn:
      DrawOn.share(of: Strokes(of: layer)) {
        Target.layer(LayerKeyPath(.strokeEnd), name: name).value(on: $0, model: model)
      }.map(Value.number) ?? .none
    case .layer(let keyPath, _): model ? layer.values[keyPath] : layer.valueOnScreen(keyPath)
    case .view(let property): layer.view.map(property.get) ?? .none
    }
  }
}
