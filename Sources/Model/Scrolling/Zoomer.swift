import FlipbookAnimation
import FlipbookGraphics
import FlipbookSupport
import FlipbookViews
import Foundation

/// Scales the subview that a scroll view's delegate gives for that.
@MainActor final class Zoomer {
  private unowned let view: UIScrollView
  private(set) var pinch: UIPinchGestureRecognizer?
  /// While fingers zoom: the scale that they began at, and the point of the subview that lies between them.
  private var grip: (scale: Double, point: Vector)?
  private(set) var isBouncing = false

  init(_ view: UIScrollView) { self.view = view }

  var isZooming: Bool { grip != nil }
  var scale: Double { zoomed.map { hypot($0.transform.a, $0.transform.b) } ?? 1 }
  private var zoomed: UIView? { view.scrollDelegate?.viewForZooming(in: view) }
  private var limits: ClosedRange<Double> {
    .between(view.minimumZoomScale, max(view.maximumZoomScale, view.minimumZoomScale))
  }

  func limitsDidChange() {
    guard pinch == nil, view.minimumZoomScale != view.maximumZoomScale else { return }
    let pinch = UIPinchGestureRecognizer()
    pinch.onReport = { [weak self] in self?.follow($0) }
    view.addGestureRecognizer(pinch)
    view.panGestureRecognizer.maximumNumberOfTouches = 1
    self.pinch = pinch
  }

  /// `point` is in the subview's coordinates. With none, what is in the middle stays there.
  func zoom(to wanted: Double, centering point: Vector?, animated: Bool) {
    guard let zoomed, !wanted.isNaN else { return }
    let middle = Rect(view.bounds).center
    let point = point ?? Vector(zoomed.convert(middle.cgPoint, from: view))
    let scale = wanted.clamped(to: limits)
    guard animated else { return settle(zoomed, at: scale, with: point, under: middle - Vector(view.contentOffset)) }
    view.scrollDelegate?.scrollViewWillBeginZooming(view, with: zoomed)
    animate(zoomed, to: scale, with: point, under: middle - Vector(view.contentOffset))
  }

  private func follow(_ state: UIGestureRecognizer.State) {
    guard let pinch, let zoomed else { return }
    if state == .began {
      grip = (scale, Vector(pinch.location(in: zoomed)))
      view.scrollDelegate?.scrollViewWillBeginZooming(view, with: zoomed)
    }
    guard let grip else { return }
    let wanted = grip.scale * pinch.scale
    let allowed = wanted.clamped(to: limits)
    guard state == .ended || state == .cancelled else {
      spot = Vector(pinch.location(in: view)) - Vector(view.contentOffset)
      // Beyond a limit the scale follows the fingers less and less.
      return show(
        zoomed, at: view.bouncesZoom ? allowed * pow(wanted / allowed, 0.4) : allowed, with: grip.point, under: spot)
    }
    self.grip = nil
    isBouncing = allowed != scale
    animate(zoomed, to: allowed, with: grip.point, under: spot)
  }

  /// Where the fingers' middle last was, from the view's corner.
  private var spot = Vector.zero

  private func animate(_ zoomed: UIView, to scale: Double, with point: Vector, under spot: Vector) {
    UIView.animate(withDuration: ScrollPhysics.glideDuration, delay: 0, options: .allowUserInteraction) {
      settle(zoomed, at: scale, with: point, under: spot)
    } completion: { [weak self] _ in
      guard let self else { return }
      isBouncing = false
      view.scrollDelegate?.scrollViewDidEndZooming(view, with: zoomed, atScale: scale)
    }
  }

  private func settle(_ zoomed: UIView, at scale: Double, with point: Vector, under spot: Vector) {
    show(zoomed, at: scale, with: point, under: spot)
    view.contentOffset = view.reachable(view.contentOffset)
  }

  /// The subview's corner stays where it is, and the contents take its size.
  private func show(_ zoomed: UIView, at scale: Double, with point: Vector, under spot: Vector) {
    let corner = Vector(zoomed.frame.origin)
    zoomed.transform = CGAffineTransform(scaleX: scale, y: scale)
    zoomed.center = (corner + Vector(zoomed.frame.size) * Vector(zoomed.anchorPoint)).cgPoint
    view.keepsOffset = true
    view.contentSize = zoomed.frame.size
    view.keepsOffset = false
    view.scrollDelegate?.scrollViewDidZoom(view)
    view.contentOffset = (Vector(zoomed.convert(point.cgPoint, to: view)) - spot).cgPoint
  }
}
