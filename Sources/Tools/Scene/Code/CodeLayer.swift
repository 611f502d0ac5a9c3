import FlipbookAnimation
import FlipbookControls
import FlipbookGraphics
import FlipbookImport
import FlipbookRenderTree
import FlipbookSupport
import FlipbookTypesetting
import FlipbookViews
import Foundation

/// Shows code, with a layer for each word. Each method makes its change at a pace, or with none at once.
final class CodeLayer: CALayer {
  /// The keys that steps can set. The layer keeps each as a value too, for `inspect` and for goldens.
  static let keys = ["text", "source", "typed", "caret", "highlight"]

  var theme = CodeTheme(.light)
  var padding = 0.0
  /// For a layer that takes the size of its code: whether it keeps its position, or else its origin.
  var keepsPosition: Bool?
  var usesPygments = false

  private(set) var listing: Listing?
  private var words: [CAShapeLayer] = []
  private var bars: [CALayer] = []
  private let ink = CALayer().asInternal
  private let caretBar = CALayer().asInternal

  /// Wider than any line.
  private static let far = 1e5

  /// The size that all the code needs.
  var neededSize: Vector { (listing?.size ?? .zero) + 2 * padding }

  func show(_ new: Listing, at pace: Pace?) {
    if listing == nil { prepare(for: new) }
    let survivors = listing.map(new.survivors) ?? [:]
    let staying = Set(survivors.values)
    for index in words.indices where !staying.contains(index) { dismiss(words[index], at: pace) }
    let old = words
    words = new.words.enumerated().map { index, word in
      guard let before = survivors[index], listing?.words[before].hasGlyphs(of: word) == true else {
        if let before = survivors[index] { dismiss(old[before], at: pace) }
        return introduce(word, of: new, at: pace)
      }
      // At the ends of a line, a word has a little less room round it.
      shape(old[before], as: word, of: new)
      old[before].glide(.position, to: .point(word.origin + padding), at: pace)
      old[before].glide(.fillColor, to: .color(word.look.color), at: pace)
      return old[before]
    }
    listing = new
    record(.string(new.text), as: "text", at: pace)
    caretBar.glide(.position, to: .point(new.stop(at: typed) + padding), at: pace)
    if ink.mask != nil { reveal(from: typed, to: typed, at: nil) }
    fit(at: pace)
    setNeedsLayout()
  }

  func type(to share: Double, at pace: Pace?) {
    guard let listing, let key = LayerKeyPath("typed", of: .layer) else { return }
    var shown = pendingSample
    let from = shown[key] == .none ? 1 : shown[key].number
    reveal(from: from, to: share, at: pace)
    caretBar.follow(.position, at: pace) { [padding] in .point(listing.stop(at: from.mixed(with: share, $0)) + padding)
    }
    record(.number(share), from: .number(from), as: "typed", at: pace)
  }

  /// `nil` hides the caret.
  func showCaret(_ color: Color?, at pace: Pace?) {
    caretBar.glide(.backgroundColor, to: color.map(Value.color) ?? .none, at: pace)
    record(.bool(color != nil), as: "caret", at: pace)
  }

  /// The lines are counted from 1.
  func highlight(_ runs: [ClosedRange<Int>], at pace: Pace?) {
    guard let height = listing?.lineHeight else { return }
    for bar in bars.dropFirst(runs.count) { dismiss(bar, at: pace, within: 0...1) }
    bars = runs.enumerated().map { index, run in
      let isNew = index >= bars.count
      let bar = isNew ? makeBar() : bars[index]
      let top = padding + Double(run.lowerBound - 1) * height
      bar.glide(.position, to: .point(Vector(-Self.far, top)), at: isNew ? nil : pace)
      bar.glide(
        .bounds, to: .rect(Rect(origin: .zero, size: Vector(2 * Self.far, Double(run.count) * height))),
        at: isNew ? nil : pace)
      bar.glide(.opacity, to: .number(1), at: pace)
      return bar
    }
    record(.numbers(runs.flatMap { [Double($0.lowerBound), Double($0.upperBound)] }), as: "highlight", at: pace)
    if let last = runs.last, let count = listing?.lineCount, last.upperBound > count {
      warn("\(label) has \(count.counting("line")), so line \(last.upperBound) cannot be highlighted")
    }
  }

  /// By now the layer is on its stage, which hears of its fonts and of what does not fit.
  override func layoutSublayers() {
    guard let listing else { return }
    var layout = TextLayout(text: listing.text, font: listing.font)
    layout.wraps = false
    layout.onlyMeasures = true
    _ = layout.shaped(for: self)
    if usesPygments { timeline?.views.highlighter = { Pygments.version } }
    if any(neededSize - padding .> values.bounds.size + 0.5) { warn(of: CutCode(needed: neededSize)) }
  }

  // MARK: Parts

  private var typed: Double { values[.custom("typed")] == .none ? 1 : values[.custom("typed")].number }

  private func prepare(for listing: Listing) {
    governingTimeline.withoutActions {
      caretBar.anchorPoint = CGPoint(x: 0, y: -1.0 / 8)
      caretBar.bounds.size = CGSize(width: max(listing.font.pointSize.native / 7, 1), height: listing.lineHeight * 0.8)
      insertSublayer(ink, at: 0)
      insertSublayer(caretBar, at: 1)
    }
  }

  /// The animation draws nothing. It stands for those of the words in `explain` and in the preview.
  private func record(_ value: Value, from shown: Value? = nil, as key: String, at pace: Pace?) {
    let from = shown ?? values[.custom(key)]
    removeAnimations { $0.root == .custom(key) }
    governingTimeline.withoutActions(animatedBy: pace) {
      change(.custom(key), to: pace?.autoreverses == true ? from : value)
    }
    if let pace { add(pace.animation(of: key, from: from, to: value), forKey: key) }
  }

  private func fit(at pace: Pace?) {
    guard let keepsPosition else { return }
    let size = Vector((neededSize.x + caretBar.bounds.width.native).rounded(.up), neededSize.y.rounded(.up))
    let shift = keepsPosition ? .zero : (size - values.bounds.size) * Vector(anchorPoint)
    if shift != .zero { glide(.position, to: .point(Vector(position) + shift), at: pace) }
    glide(.bounds, to: .rect(Rect(origin: values.bounds.origin, size: size)), at: pace)
  }

  /// Masks what has not been typed: the rest of the caret's line, and all below.
  private func reveal(from: Double, to: Double, at pace: Pace?) {
    guard let listing else { return }
    if ink.mask == nil { governingTimeline.withoutActions { ink.mask = CAShapeLayer().asInternal } }
    ink.mask?.follow(.path, at: pace) { [padding] progress in
      let share = from.mixed(with: to, progress)
      let stop = share >= 1 ? Vector(repeating: Self.far) : listing.stop(at: share) + padding
      let corners = [
        Vector(Self.far, -Self.far), Vector(Self.far, stop.y), stop, stop + Vector(0, listing.lineHeight),
        Vector(-Self.far, stop.y + listing.lineHeight),
      ]
      return .path(CGPath([.move(Vector(repeating: -Self.far))] + corners.map(CGPath.Element.line) + [.close]))
    }
  }

  private func makeBar() -> CALayer {
    governingTimeline.withoutActions {
      let bar = CALayer().asInternal
      bar.anchorPoint = .zero
      bar.backgroundColor = CGColor(theme.highlight)
      bar.opacity = 0
      insertSublayer(bar, at: 0)
      return bar
    }
  }

  /// A new word fades in late, when those that stay have made room.
  private func introduce(_ word: Listing.Word, of listing: Listing, at pace: Pace?) -> CAShapeLayer {
    let layer = CAShapeLayer().asInternal
    shape(layer, as: word, of: listing)
    governingTimeline.withoutActions {
      layer.fillColor = CGColor(word.look.color)
      layer.position = (word.origin + padding).cgPoint
      layer.backgroundColor = word.look.background.map(CGColor.init)
      ink.addSublayer(layer)
    }
    layer.follow(.opacity, at: pace) { .number((0.6...1).share(at: $0)) }
    return layer
  }

  private func shape(_ layer: CAShapeLayer, as word: Listing.Word, of listing: Listing) {
    governingTimeline.withoutActions {
      layer.path = CGPath(word.lettering.outline)
      layer.anchorPoint = CGPoint(x: 0, y: listing.baseline / listing.lineHeight)
      layer.bounds = CGRect(x: 0, y: -listing.baseline, width: word.lettering.width, height: listing.lineHeight)
      if !word.lettering.pictures.isEmpty {
        layer.change(.contents, to: .drawing(Drawing(list: word.lettering.pictures, bounds: layer.values.bounds)))
      }
    }
  }

  /// An old word fades out early, before others have moved over it.
  private func dismiss(_ layer: CALayer, at pace: Pace?, within stretch: ClosedRange<Double> = 0...0.3) {
    let opacity = layer.pendingValue(of: .opacity).number
    let timeline = governingTimeline
    guard let pace else { return timeline.withoutActions(layer.removeFromSuperlayer) }
    layer.follow(.opacity, at: pace) { .number(opacity * (1 - stretch.share(at: $0))) }
    layer.addFinishAction(forKey: Property.opacity.name) {
      $0.governingTimeline.withoutActions($0.removeFromSuperlayer)
    }
  }
}

extension CALayer {
  fileprivate var asInternal: Self {
    isInternal = true
    return self
  }
}

extension Listing.Word {
  fileprivate func hasGlyphs(of other: Self) -> Bool {
    look.isBold == other.look.isBold && look.isItalic == other.look.isItalic && look.background == other.look.background
  }
}

/// Code that is larger than its layer.
struct CutCode: Warning {
  let needed: Vector

  var keyPath: String? { "text" }
  var cureInSwift: String? { nil }

  func problem(of layer: CALayer) -> String { "the code of \(layer.label) is cut off" }
}
