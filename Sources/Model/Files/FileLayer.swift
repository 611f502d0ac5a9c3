import FlipbookAnimation
import FlipbookGraphics
import FlipbookImport
import FlipbookRenderTree
import Foundation

/// A layer that shows a Lottie or an SVG file as sublayers. Not in Apple's API.
///
/// It starts at the file's own size. At any other, the picture is scaled to fit and centred.
open class FileLayer: CALayer {
  /// The size that the file gives itself, in points.
  public private(set) var naturalSize = CGSize.zero
  private var canvas: CALayer?
  package private(set) var parts: [String: CALayer] = [:]

  /// Makes a layer that shows no file.
  public override init() { super.init() }

  /// Makes the copy that `presentation()` returns.
  public override init(layer: Any) {
    super.init(layer: layer)
    naturalSize = (layer as? FileLayer)?.naturalSize ?? .zero
  }

  /// There are no archives to decode, so this fails.
  public required init?(coder: NSCoder) { nil }

  /// The layer of a part that has a name or an `id` in the file. It can be changed and animated like any other.
  public func part(named name: String) -> CALayer? { parts[name] }

  /// The size. The picture follows a change with the same implicit animation.
  open override var bounds: CGRect {
    didSet { fit() }
  }

  /// The file's own size.
  open override func preferredFrameSize() -> CGSize { naturalSize }

  private func fit() {
    guard let canvas else { return }
    let scale = (Vector(bounds.size) / Vector(naturalSize)).min()
    canvas.position = Rect(bounds).center.cgPoint
    canvas.transform = CATransform3DMakeScale(scale, scale, 1)
  }

  /// Makes the artwork's layers. Their names start with `prefix`, and `play` turns their animations into real ones.
  package func show(_ artwork: Artwork, prefix: String, play: (PartAnimation) -> [CAPropertyAnimation]) {
    var named: [String: CALayer] = [:]
    func make(_ part: Part, in holder: LayerOrigin?, at place: LayerOrigin.Place) -> CALayer {
      let layer = part.kind == .shape ? CAShapeLayer() : CALayer()
      if let name = part.names.first {
        layer.name = prefix + name
        named[name] = named[name] ?? layer
      }
      layer.origin = (part.location ?? holder?.location).map { LayerOrigin(id: layer.name, location: $0) }
      layer.origin?.holder = holder.map { ($0, place) }
      for (property, value) in part.settings { layer.change(property, to: value) }
      for (index, sublayer) in part.sublayers.enumerated() {
        layer.addSublayer(make(sublayer, in: layer.origin, at: .sublayer(index)))
      }
      if let mask = part.mask.first { layer.mask = make(mask, in: layer.origin, at: .mask) }
      for source in part.animations {
        // Under a key of its own, which the animation of a user's change does not replace.
        for (index, animation) in play(source).enumerated() {
          layer.add(animation, forKey: "file.\(source.keyPath)" + (index == 0 ? "" : ".loop"))
        }
      }
      return layer
    }
    governingTimeline.withoutActions {
      var whole = Part(at: Rect(origin: .zero, size: artwork.size), holding: artwork.parts)
      whole[.masksToBounds] = .bool(artwork.needsClip)
      naturalSize = artwork.size.cgSize
      canvas = make(whole, in: origin, at: .sublayer(0))
      canvas.map(addSublayer)
      frame = CGRect(origin: .zero, size: naturalSize)
    }
    parts = artwork.names.compactMapValues { named[$0.names[0]] }
    for (name, part) in artwork.names.filter({ $0.key != $0.value.names[0] }).sorted(by: { $0.key < $1.key }) {
      named[part.names[0]]?.origin?.otherNames.append(prefix + name)
    }
  }

  /// An animation that starts `delay` after the file's first frame, and holds its two ends.
  package func animation(of keyPath: String, with motion: PartAnimation.Motion, delay: Double = 0)
    -> CAPropertyAnimation
  {
    let animation: CAPropertyAnimation
    switch motion {
    case .computed(let track): animation = ComputedAnimation(keyPath: keyPath, track: track)
    case .keyframes(let keyframes):
      animation = CAKeyframeAnimation(keyPath: keyPath)
      animation.settings.keyframes = keyframes
    }
    animation.settings.onset = { [weak self] in (self?.onset ?? 0) + delay }
    animation.fillMode = .both
    animation.isRemovedOnCompletion = false
    animation.settings.keepsCurve = true
    return animation
  }

  /// The time of the first frame, on the layer's own clock. Its time now would not do: that would undo a `timeOffset`.
  private var onset: Double {
    let now = governingTimeline.now
    // What is there from the start follows its superlayers' clocks from zero, so that they can delay and scrub it.
    guard beginTime == 0, now > 0 else { return 0 }
    return Double(speed) * max(0, superlayer?.timeByModel ?? now)
  }

  /// For a layer that is made in Swift. A scene gives the warnings itself.
  package func giveWarnings(of artwork: Artwork) {
    let timeline = governingTimeline
    for warning in artwork.warnings { timeline.note(.warning, nil, source: warning.location, warning.message) }
  }
}
