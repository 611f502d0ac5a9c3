import FlipbookAnimation
import FlipbookGraphics
import FlipbookRenderTree
import FlipbookSupport
import FlipbookTypesetting
import FlipbookViews

/// A scene's label, whose text can be typed out or count. Both values are keys of its layer, so they animate as any
/// other does, and the label draws again for each frame.
package final class AnimatedLabel: UILabel {
  private final class Layer: CALayer {
    override class func needsDisplay(forKey key: String) -> Bool { AnimatedLabel.keys.contains(key) }

    override func add(_ anim: CAAnimation, forKey key: String?) {
      for part in [anim] + (anim.settings.children ?? []) { part.settings.keyPath.map(giveFirstValue) }
      super.add(anim, forKey: key)
    }

    /// A label has neither value until it is used, so that a golden does not record them.
    func giveFirstValue(to key: String) {
      guard AnimatedLabel.keys.contains(key), values[.custom(key)] == .none else { return }
      governingTimeline.withoutActions(because: "it had no value before") {
        change(.custom(key), to: .number(key == "typed" ? 1 : 0))
      }
    }
  }

  package nonisolated static let keys = ["typed", "number"]

  package var numberFormat: NumberFormat? {
    didSet {
      setNeedsDisplay()
      invalidateIntrinsicContentSize()
    }
  }

  /// Those of the moment that is being drawn.
  private var drawnValues: LayerValues?

  package override class var layerClass: AnyClass { Layer.self }

  package override var text: String? {
    didSet { if text != nil { layer.governingTimeline.withoutActions { layer.change(.custom("number"), to: .none) } } }
  }

  package func giveFirstValue(to key: String) { (layer as? Layer)?.giveFirstValue(to: key) }

  package func set(_ value: Value, forKey key: String) {
    keysAnimatedInBlocks = Self.keys
    giveFirstValue(to: key)
    layer.change(.custom(key), to: value)
    invalidateIntrinsicContentSize()
  }

  package override func draw(_ layer: CALayer, in ctx: CGContext) {
    drawnValues = layer.values
    defer { drawnValues = nil }
    super.draw(layer, in: ctx)
  }

  override var countedText: String? {
    guard case .number(let number) = (drawnValues ?? layer.values)[.custom("number")] else { return nil }
    let text = (numberFormat ?? NumberFormat()).text(for: number)
    // The system font's digits differ in width, and the label must have room for each number on the way.
    guard drawnValues == nil, let widest = font.widestDigit else { return text }
    return String(text.map { $0.isASCII && $0.isNumber ? widest : $0 })
  }

  override func layout(width: Double?) -> TextLayout {
    var layout = super.layout(width: width)
    guard case .number(let share) = drawnValues?[.custom("typed")], share < 1 else { return layout }
    let count = Int(share.clamped(to: 0...1) * Double(layout.text.count) + 1e-6)
    layout.shownBytes = layout.text.prefix(count).utf8.count
    return layout
  }
}
