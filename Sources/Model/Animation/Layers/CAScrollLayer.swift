import Foundation

/// The directions in which a ``CAScrollLayer`` scrolls.
public struct CAScrollLayerScrollMode: RawRepresentable, Hashable, Sendable {
  /// Apple's name for the mode.
  public let rawValue: String
  /// Makes a mode from its name.
  public init(rawValue: String) { self.rawValue = rawValue }

  /// The modes.
  public static let none = Self(rawValue: "none"), vertically = Self(rawValue: "vertically"),
    horizontally = Self(rawValue: "horizontally"), both = Self(rawValue: "both")
}

/// Shows a part of its sublayers, by the origin of its bounds.
open class CAScrollLayer: CALayer {
  /// The directions in which the layer scrolls.
  open var scrollMode = CAScrollLayerScrollMode.both

  /// Unlike other layers, this one masks to its bounds.
  open override class func defaultValue(forKey key: String) -> Any? {
    key == "masksToBounds" ? true : super.defaultValue(forKey: key)
  }

  /// Puts `p` at the top left.
  open func scroll(to p: CGPoint) {
    bounds.origin = CGPoint(
      x: [.horizontally, .both].contains(scrollMode) ? p.x : bounds.minX,
      y: [.vertically, .both].contains(scrollMode) ? p.y : bounds.minY)
  }

  /// Scrolls as little as will show `r`.
  open func scroll(to r: CGRect) {
    scroll(
      to: CGPoint(
        x: min(max(bounds.minX, r.maxX - bounds.width), r.minX),
        y: min(max(bounds.minY, r.maxY - bounds.height), r.minY)))
  }
}

extension CALayer {
  private var scrollLayer: CAScrollLayer? { lineage.lazy.compactMap { $0 as? CAScrollLayer }.first }

  /// Has the nearest scroll layer put this layer's point `p` at its top left.
  public func scroll(_ p: CGPoint) { scrollLayer?.scroll(to: convert(p, to: scrollLayer)) }

  /// Has the nearest scroll layer show this layer's rectangle `r`.
  public func scrollRectToVisible(_ r: CGRect) { scrollLayer?.scroll(to: convert(r, to: scrollLayer)) }

  /// The part of the bounds that the nearest scroll layer shows.
  public var visibleRect: CGRect { scrollLayer.map { bounds.intersection(convert($0.bounds, from: $0)) } ?? bounds }
}
