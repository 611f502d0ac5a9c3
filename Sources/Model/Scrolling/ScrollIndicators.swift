import FlipbookAnimation
import FlipbookGraphics
import FlipbookRenderTree
import FlipbookSupport
import FlipbookViews
import Foundation

/// The two bars that show where a scroll view is. They are layers, so that its subviews are only the user's.
@MainActor final class ScrollIndicators {
  private unowned let view: UIScrollView
  /// By axis, from when each first shows.
  private var bars: [Int: CALayer] = [:]
  private static let thickness = 3.0, margin = 3.0, shortest = 36.0, shortestWhenSquashed = 7.0

  init(in view: UIScrollView) { self.view = view }

  func show() {
    view.layer.governingTimeline.withoutActions {
      for (axis, shows) in [view.showsHorizontalScrollIndicator, view.showsVerticalScrollIndicator].enumerated() {
        let range = view.range(along: axis)
        guard shows, range.upperBound > range.lowerBound else { continue }
        let bar = bars[axis] ?? makeBar()
        bars[axis] = bar
        bar.removeAllAnimations()
        bar.opacity = 1
      }
    }
    place()
  }

  func fade(after delay: Double) {
    for bar in bars.sorted(by: { $0.key < $1.key }).map(\.value) where bar.opacity > 0 {
      let fade = CABasicAnimation(keyPath: "opacity")
      fade.fromValue = 1
      fade.beginTime = bar.convertTime(bar.governingTimeline.now, from: nil) + delay
      fade.duration = 0.25
      fade.fillMode = .backwards
      bar.governingTimeline.withoutActions { bar.opacity = 0 }
      bar.add(fade, forKey: "fade")
    }
  }

  func place() {
    let color: UIColor = [.black: .black, .white: .white][view.indicatorStyle] ?? .label
    view.layer.governingTimeline.withoutActions {
      for (axis, bar) in bars {
        bar.frame = frame(along: axis).cgRect
        bar.backgroundColor = view.resolve(color.withAlphaComponent(0.35))
      }
    }
  }

  private func makeBar() -> CALayer {
    let bar = CALayer()
    bar.name = "scrollIndicator"
    bar.cornerRadius = Self.thickness / 2
    bar.zPosition = 1000
    view.layer.addSublayer(bar)
    return bar
  }

  private func frame(along axis: Int) -> Rect {
    let own = axis == 0 ? view.horizontalScrollIndicatorInsets : view.verticalScrollIndicatorInsets
    var insets = own.combined(with: view.automaticallyAdjustsScrollIndicatorInsets ? view.safeAreaInsets : .zero, by: +)
    insets.top -= view.uncoveredTop
    var bar = Rect(view.bounds.inset(by: insets).insetBy(dx: Self.margin, dy: Self.margin))
    guard bar.isFinite else { return Rect(origin: .zero, size: .zero) }
    let (offset, range) = (Vector(view.contentOffset)[axis], view.range(along: axis))
    let travel = max(range.upperBound - range.lowerBound, 1e-9)
    let within = offset.clamped(to: range)
    let track = bar.size[axis]
    let whole = max(track * track / (track + travel), min(Self.shortest, track))
    let length = max(whole - abs(offset - within), Self.shortestWhenSquashed)
    bar.origin[axis] += (track - length) * (within - range.lowerBound) / travel
    bar.size[axis] = length
    bar.origin[1 - axis] = bar.end[1 - axis] - Self.thickness
    bar.size[1 - axis] = Self.thickness
    return bar
  }
}
