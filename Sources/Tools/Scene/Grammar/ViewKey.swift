import FlipbookAnimation
import FlipbookControls
import FlipbookRenderTree
import FlipbookSupport
import FlipbookTypesetting
import FlipbookViews
import Foundation

/// How a scene spells what a view has beside its layer's properties. Most keys stand for one `ViewProperty`.
@MainActor package struct ViewKey {
  package let name: String
  let types: [LayerType]
  let takes: Grammar.Takes
  let summary: String
  package let get: (UIView) -> Value
  /// Reads the value, and returns what sets it.
  let read: (Node, Loader) throws -> (UIView) -> Void

  var isOfLabels: Bool { types == [.label] }

  package static func all(of type: LayerType) -> [ViewKey] { byType[type] ?? [] }

  private static let byType = Dictionary(
    uniqueKeysWithValues: LayerType.allCases.map { type in (type, all.filter { $0.types.contains(type) }) })

  private init<View: UIView, Read>(
    _ name: String, _ takes: Grammar.Takes, _ summary: String, read: @escaping (Node, Loader) throws -> Read,
    get: @escaping (View) -> Any?, set: @escaping (View, Read) -> Void
  ) {
    self.name = name
    self.takes = takes
    self.summary = summary
    let owners: [(AnyClass, LayerType)] = [
      (UILabel.self, .label), (AnimatedLabel.self, .label), (UIImageView.self, .imageView),
      (UIVisualEffectView.self, .visualEffectView),
      (UIStackView.self, .stack),
    ]
    types = owners.first { $0.0 == View.self }.map { [$0.1] } ?? LayerType.allCases.filter(\.isView)
    self.get = { Value(any: ($0 as? View).flatMap(get)) }
    self.read = { node, loader in
      let value = try read(node, loader)
      return { view in (view as? View).map { set($0, value) } }
    }
  }

  /// `read` gets the key's name too.
  private init<View: UIView, Read>(
    _ path: ReferenceWritableKeyPath<View, Read>, _ takes: Grammar.Takes, _ summary: String,
    read: @escaping (Node, String, Loader) throws -> Read
  ) {
    guard let property = View.properties.first(where: { $0.path == path }) else {
      preconditionFailure("\(path) is not in the table of \(View.self)")
    }
    self.init(
      property.name, takes, summary, read: { try read($0, property.name, $1) },
      get: { (view: View) in property.value(view) }, set: { $0[keyPath: path] = $1 })
  }

  private init<View: UIView, Choice: CaseIterable>(
    option path: ReferenceWritableKeyPath<View, Choice>, _ summary: String
  ) {
    self.init(path, .value(.option(Choice.allCases.map { "\($0)" })), summary) { node, name, _ in
      try node.option(name, of: Choice.self)
    }
  }

  private static let margins = ["LeftMargin", "Width", "RightMargin", "TopMargin", "Height", "BottomMargin"].map {
    "flexible" + $0
  }
  private static let alignments = UIStackView.Alignment.allCases.map { "\($0)" } + ["top", "bottom"]
  private static let blurStyles = UIBlurEffect.Style.allCases.map { "\($0)" } + ["none"]
  private static let weights = UIFont.Weight.named.map(\.key)

  static let all: [ViewKey] = ofViews + ofLabels + ofImageViews + ofEffectViews + ofStacks

  private static let ofViews: [ViewKey] = [
    Self(option: \UIView.contentMode, "How the contents are placed"),
    Self(\UIView.tintColor, .value(.color), "Inherited by subviews") { node, name, loader in
      UIColor(try loader.color(node, name))
    },
    Self("userInteractionEnabled", .value(.bool), "False lets touches through to what lies under it") { node, _ in
      try node.flag("userInteractionEnabled")
    } get: { (view: UIView) in
      view.isUserInteractionEnabled
    } set: {
      $0.isUserInteractionEnabled = $1
    },
    Self(\UIView.autoresizingMask, .list(.value(.option(margins))), "What gives when the superview is resized") {
      node, name, _ in
      UIView.AutoresizingMask(rawValue: try node.set(name, of: margins))
    },
  ]

  private static let ofLabels: [ViewKey] = [
    Self(\UILabel.text, .value(.text), "The text") { node, name, loader in
      try loader.value(node, of: .text, name).string
    },
    Self(\UILabel.textColor, .value(.color), "Black by default, or white when dark") { node, name, loader in
      UIColor(try loader.color(node, name))
    },
    Self("attributedText", .spans, "The text as a list of strings and spans") {
      $0.isNull ? nil : try $1.richText($0)
    } get: { (label: UILabel) in
      label.richText?.string
    } set: {
      $0.richText = $1
    },
    Self(
      "font", .value(.font), "A family, a face such as Roboto-Bold or a font file, or a list of them; Roboto by default"
    ) {
      try $1.fonts($0)
    } get: { (label: UILabel) in
      label.font.familyName
    } set: {
      $0.font = $0.font.with(names: $1)
    },
    Self("italic", .value(.bool), "Whether the family's italic face is used") { node, _ in
      try node.flag("italic")
    } get: { (label: UILabel) in
      label.font.isItalic
    } set: {
      $0.font = $0.font.withItalic($1)
    },
    Self("tabularFigures", .value(.bool), "Whether all digits have one width") { node, _ in
      try node.flag("tabularFigures")
    } get: { (label: UILabel) in
      label.font.hasTabularFigures
    } set: {
      $0.font = $0.font.with(hasTabularFigures: $1)
    },
    Self(\UILabel.kern, .value(.number), "Points added after each character") { node, name, _ in try node.number(name)
    },
    Self(\UILabel.lineHeight, .value(.number), "From one baseline to the next; the font's own if 0") {
      node, name, loader in
      try loader.value(node, of: .number, in: .notNegative, name).number
    },
    Self("fontSize", .value(.number), "17 by default") { node, _ in
      try node.positive("fontSize")
    } get: { (label: UILabel) in
      label.font.pointSize
    } set: {
      $0.font = $0.font.withSize($1)
    },
    Self("fontWeight", .value(.option(weights)), "The face's weight") {
      try $1.value($0, of: Property.fontWeight.definition.kind, "fontWeight")
    } get: {
      (label: UILabel) in
      label.font.weight.name
    } set: {
      $0.font = $0.font.withWeight(UIFont.Weight(name: $1.string) ?? .regular)
    },
    Self(option: \UILabel.textAlignment, "How lines are placed across the label"),
    Self(\UILabel.numberOfLines, .whole, "The most lines; 1 by default, and 0 is no limit") { node, name, _ in
      try node.whole(name)
    },
    Self("numberFormat", .value(.text), "How `number` is written, as in `\"%.1f km\"`; a whole number by default") {
      node, loader in
      try loader.at(node) { try NumberFormat(node.text("numberFormat")) }
    } get: { (label: AnimatedLabel) in
      label.numberFormat?.pattern
    } set: {
      $0.numberFormat = $1
    },
    Self(option: \UILabel.lineBreakMode, "What happens to text that does not fit"),
  ]

  private static let ofEffectViews: [ViewKey] = [
    Self(\UIVisualEffectView.effect, .value(.option(blurStyles)), "The kind of frosted glass") { node, name, _ in
      node.isNull ? nil : UIBlurEffect(style: try node.option(name, of: UIBlurEffect.Style.self))
    }
  ]

  private static let ofStacks: [ViewKey] = [
    Self(option: \UIStackView.axis, "A row, which is the default, or a column"),
    Self(option: \UIStackView.distribution, "How the stack's length is shared"),
    Self(\UIStackView.alignment, .value(.option(alignments)), "Where the views lie across the stack") { node, name, _ in
      try ["top": .leading, "bottom": .trailing][node.scalar?.folded ?? ""]
        ?? node.option(name, of: UIStackView.Alignment.self)
    },
    Self(\UIStackView.spacing, .value(.number), "The gap between the views") { node, name, _ in
      CGFloat(try node.number(name))
    },
    Self("padding", .value(.number), "The room that is left round the views") {
      try $1.value($0, of: .number, in: .notNegative, "padding").number
    } get: { (stack: UIStackView) in
      stack.layoutMargins.top
    } set: {
      $0.layoutMargins = UIEdgeInsets(top: $1, left: $1, bottom: $1, right: $1)
      $0.isLayoutMarginsRelativeArrangement = true
    },
  ]

  private static let ofImageViews: [ViewKey] = [
    Self(\UIImageView.image, .value(.contents), "What shows while it is not animating") { node, name, loader in
      node.isNull ? nil : try loader.image(node, name)
    },
    Self(\UIImageView.animationImages, .list(.value(.contents)), "What startAnimating steps through") {
      node, name, loader in
      try loader.each(of: node.list(name)) { try loader.image($0, name) }
    },
    Self(\UIImageView.animationDuration, .value(.time), "The time for one pass") { node, name, _ in
      try node.duration(name)
    },
    Self(\UIImageView.animationRepeatCount, .repeats, "How many passes; 0 is for ever") { node, name, _ in
      node.isInfinity ? 0 : try node.whole(name)
    },
  ]
}
