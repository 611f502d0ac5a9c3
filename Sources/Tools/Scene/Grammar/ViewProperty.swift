import FlipbookAnimation
import FlipbookControls
import FlipbookRenderTree
import FlipbookSupport
import FlipbookTypesetting
import FlipbookViews
import Foundation

/// A property that a view has beside its layer's.
@MainActor package struct ViewProperty {
  package let name: String
  let types: [LayerType]
  let takes: Grammar.Takes
  let summary: String
  package let get: (UIView) -> Value
  /// Reads the value, and returns what sets it.
  let read: (Node, Loader) throws -> (UIView) -> Void

  var isOfLabels: Bool { types == [.label] }

  package static func all(of type: LayerType) -> [ViewProperty] { byType[type] ?? [] }

  private static let byType = Dictionary(
    uniqueKeysWithValues: LayerType.allCases.map { type in (type, all.filter { $0.types.contains(type) }) })

  private init<View: UIView, Read>(
    _ name: String, _ takes: Grammar.Takes, _ summary: String, read: @escaping (Node, Loader) throws -> Read,
    get: @escaping (View) -> Any?, set: @escaping (View, Read) -> Void
  ) {
    (self.name, self.takes, self.summary) = (name, takes, summary)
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

  private init<View: UIView, Read>(
    _ name: String, _ path: ReferenceWritableKeyPath<View, Read>, _ takes: Grammar.Takes, _ summary: String,
    read: @escaping (Node, Loader) throws -> Read
  ) {
    self.init(
      name, takes, summary, read: read, get: { (view: View) in view[keyPath: path] }, set: { $0[keyPath: path] = $1 })
  }

  private init<View: UIView, Option: CaseIterable>(
    _ name: String, option path: ReferenceWritableKeyPath<View, Option>, _ summary: String
  ) {
    self.init(
      name, .value(.option(Option.allCases.map { "\($0)" })), summary,
      read: { node, _ in try node.option(name, of: Option.self) },
      get: { (view: View) in "\(view[keyPath: path])" }, set: { $0[keyPath: path] = $1 })
  }

  private static let margins = ["LeftMargin", "Width", "RightMargin", "TopMargin", "Height", "BottomMargin"].map {
    "flexible" + $0
  }
  private static let alignments = UIStackView.Alignment.allCases.map { "\($0)" } + ["top", "bottom"]
  private static let weights = UIFont.Weight.named.map(\.key)

  static let all: [ViewProperty] = ofViews + ofLabels + ofImageViews + ofEffectViews + ofStacks

  private static let ofViews: [ViewProperty] = [
    Self("contentMode", option: \UIView.contentMode, "How the contents are placed"),
    Self("tintColor", \UIView.tintColor, .value(.color), "Inherited by subviews") {
      UIColor(try $0.color("tintColor", in: $1.appearance))
    },
    Self("autoresizingMask", .list(.value(.option(margins))), "What gives when the superview is resized") { node, _ in
      try node.set("autoresizingMask", of: margins)
    } get: { (view: UIView) in
      view.autoresizingMask.rawValue
    } set: {
      $0.autoresizingMask = UIView.AutoresizingMask(rawValue: $1)
    },
  ]

  private static let ofLabels: [ViewProperty] = [
    Self("text", \UILabel.text, .value(.text), "The text") { try $1.value($0, of: .text, "text").string },
    Self("textColor", \UILabel.textColor, .value(.color), "Black by default, or white when dark") {
      UIColor(try $0.color("textColor", in: $1.appearance))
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
    Self("kern", \UILabel.kern, .value(.number), "Points added after each character") { node, _ in
      try node.number("kern")
    },
    Self("lineHeight", \UILabel.lineHeight, .value(.number), "From one baseline to the next; the font's own if 0") {
      try $1.value($0, of: .number, in: .notNegative, "lineHeight").number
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
    Self("textAlignment", option: \UILabel.textAlignment, "How lines are placed across the label"),
    Self("numberOfLines", \UILabel.numberOfLines, .whole, "The most lines; 1 by default, and 0 is no limit") {
      node, _ in try node.whole("numberOfLines")
    },
    Self("numberFormat", .value(.text), "How `number` is written, as in `\"%.1f km\"`; a whole number by default") {
      node, loader in
      try loader.at(node) { try NumberFormat(node.text("numberFormat")) }
    } get: { (label: AnimatedLabel) in
      label.numberFormat?.pattern
    } set: {
      $0.numberFormat = $1
    },
    Self("lineBreakMode", option: \UILabel.lineBreakMode, "What happens to text that does not fit"),
  ]

  private static let ofEffectViews: [ViewProperty] = [
    Self("effect", .value(.option(UIBlurEffect.Style.allCases.map { "\($0)" } + ["none"])), "The kind of frosted glass")
    { node, _ in
      node.isNull ? nil : try node.option("effect", of: UIBlurEffect.Style.self)
    } get: { (view: UIVisualEffectView) in
      (view.effect as? UIBlurEffect).map { "\($0.style)" }
    } set: {
      $0.effect = $1.map(UIBlurEffect.init)
    }
  ]

  private static let ofStacks: [ViewProperty] = [
    Self("axis", option: \UIStackView.axis, "A row, which is the default, or a column"),
    Self("distribution", option: \UIStackView.distribution, "How the stack's length is shared"),
    Self("alignment", .value(.option(alignments)), "Where the views lie across the stack") { node, _ in
      try ["top": .leading, "bottom": .trailing][node.scalar?.folded ?? ""]
        ?? node.option("alignment", of: UIStackView.Alignment.self)
    } get: { (stack: UIStackView) in
      "\(stack.alignment)"
    } set: {
      $0.alignment = $1
    },
    Self("spacing", \UIStackView.spacing, .value(.number), "The gap between the views") { node, _ in
      CGFloat(try node.number("spacing"))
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

  private static let ofImageViews: [ViewProperty] = [
    Self("image", \UIImageView.image, .value(.contents), "What shows while it is not animating") {
      $0.isNull ? nil : try $1.image($0, "image")
    },
    Self("animationImages", \UIImageView.animationImages, .list(.value(.contents)), "What startAnimating steps through")
    { node, loader in
      try loader.each(of: node.list("animationImages")) { try loader.image($0, "animationImages") }
    },
    Self("animationDuration", \UIImageView.animationDuration, .value(.time), "The time for one pass") { node, _ in
      try node.duration("animationDuration")
    },
    Self("animationRepeatCount", \UIImageView.animationRepeatCount, .repeats, "How many passes; 0 is for ever") {
      node, _ in
      node.isInfinity ? 0 : try node.whole("animationRepeatCount")
    },
  ]
}
