import FlipbookAnimation
import FlipbookCore
import FlipbookGraphics
import FlipbookRenderTree
import FlipbookViews
import Foundation

/// Pans and zooms a scene, by the root layer's `sublayerTransform`. A layer that is fixed lies in a view that undoes that.
@MainActor final class Camera {
  /// A zoom about the middle of the canvas, and then a shift.
  private struct Shot: Sendable {
    var zoom = 1.0
    var shift = Vector.zero

    var matrix: Matrix { Matrix(scale: SIMD3(zoom, zoom, 1), translation: SIMD3(shift, 0)) }
    var inverse: Shot { Shot(zoom: 1 / zoom, shift: -shift / zoom) }

    /// The zoom grows by equal factors, which looks even. The shift keeps in step, so that all moves in straight lines.
    func mixed(with end: Shot, _ progress: Double) -> Shot {
      guard progress != 1 else { return end }
      let between = zoom * pow(end.zoom / zoom, progress)
      let share = abs(end.zoom / zoom - 1) > 1e-6 ? (between - zoom) / (end.zoom - zoom) : progress
      return Shot(zoom: between, shift: shift.mixed(with: end.shift, share))
    }
  }

  /// Touches go through it to what it holds, and else past it.
  private final class Holder: UIView {
    override func hitTest(_ point: CGPoint, with event: UIEvent?) -> UIView? {
      super.hitTest(point, with: event).flatMap { $0 === self ? nil : $0 }
    }
  }

  private unowned let root: CALayer
  private var holders: [Holder] = []
  private var move: (from: Shot, to: Shot, pace: Pace?, start: Double) = (Shot(), Shot(), nil, 0)

  /// It is called `name` in messages and in the preview.
  init(on stage: Stage, name: String, at location: SceneLocation) {
    root = stage.layer
    root.origin = LayerOrigin(id: name, location: location)
  }

  /// A fixed layer's depth counts among its holder's siblings.
  static func passOnDepth(of layer: CALayer) {
    guard let holder = layer.superlayer, holder.view is Holder else { return }
    holder.governingTimeline.withoutActions { holder.zPosition = layer.zPosition }
  }

  func isFixed(_ layer: CALayer) -> Bool { layer.lineage.contains { $0.view is Holder } }

  /// With no `target`, it shows the whole scene. `margin` is in points of the canvas.
  func show(_ target: Rect?, margin: Double, at pace: Pace?) {
    let canvas = root.values.bounds
    let box = target ?? canvas
    let zoom = ((canvas.size - 2 * margin) / box.size).min()
    let present = root.pendingValue(of: .sublayerTransform).matrix
    let from = Shot(zoom: present.x.x, shift: Vector(present.w.x, present.w.y))
    let to = Shot(zoom: zoom, shift: (canvas.center - box.center) * zoom)
    move = (from, to, pace, root.timeByModel)
    root.follow(.sublayerTransform, at: pace) { .transform(from.mixed(with: to, $0).matrix) }
    holders.removeAll { $0.layer.sublayers == nil }
    for holder in holders { undoMove(in: holder) }
  }

  /// A layer to add to the root in place of `layer`, which then stays put.
  func fixing(_ layer: CALayer) -> CALayer {
    let holder = Holder(frame: root.bounds)
    root.governingTimeline.withoutActions {
      holder.layer.isInternal = true
      holder.layer.addSublayer(layer)
    }
    Self.passOnDepth(of: layer)
    holders.append(holder)
    undoMove(in: holder)
    return holder.layer
  }

  private func undoMove(in holder: Holder) {
    let (from, to, pace, start) = move
    let rest = pace?.autoreverses == true ? from : to
    holder.layer.glide(.transform, to: .transform(rest.inverse.matrix), at: nil)
    let elapsed = root.timeByModel - start
    guard let pace, elapsed < pace.length else { return }
    let undoing = pace.animation(of: Property.transform.name) { .transform(from.mixed(with: to, $0).inverse.matrix) }
    undoing.settings.onset = { start }
    holder.layer.add(undoing, forKey: Property.transform.name)
  }
}
