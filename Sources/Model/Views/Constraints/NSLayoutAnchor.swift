import FlipbookAnimation
import Foundation

/// A position or a size of a view, from which constraints are made. Those that it makes are inactive.
@preconcurrency @MainActor open class NSLayoutAnchor<AnchorType: AnyObject>: NSObject {
  let layoutItem: LayoutItem
  let attribute: NSLayoutConstraint.Attribute

  init(_ item: LayoutItem, _ attribute: NSLayoutConstraint.Attribute) {
    layoutItem = item
    self.attribute = attribute
  }

  /// The view or guide that the anchor is of.
  open var item: Any? { layoutItem.owner }

  /// This is at `anchor` plus `c`.
  open func constraint(equalTo anchor: NSLayoutAnchor<AnchorType>, constant c: CGFloat = 0) -> NSLayoutConstraint {
    relate(.equal, to: anchor, constant: c)
  }

  /// This is at least `anchor` plus `c`.
  open func constraint(greaterThanOrEqualTo anchor: NSLayoutAnchor<AnchorType>, constant c: CGFloat = 0)
    -> NSLayoutConstraint
  {
    relate(.greaterThanOrEqual, to: anchor, constant: c)
  }

  /// This is at most `anchor` plus `c`.
  open func constraint(lessThanOrEqualTo anchor: NSLayoutAnchor<AnchorType>, constant c: CGFloat = 0)
    -> NSLayoutConstraint
  {
    relate(.lessThanOrEqual, to: anchor, constant: c)
  }

  func relate(
    _ relation: NSLayoutConstraint.Relation, to other: NSLayoutAnchor<AnchorType>?, multiplier: CGFloat = 1,
    constant: CGFloat
  ) -> NSLayoutConstraint {
    NSLayoutConstraint(
      layoutItem, attribute, relation, other?.layoutItem, other?.attribute ?? .notAnAttribute, multiplier: multiplier,
      constant: constant)
  }

  /// The distance is the size of a guide that lies between the two.
  func distance(to other: NSLayoutAnchor<AnchorType>, along axis: NSLayoutConstraint.Axis) -> NSLayoutDimension {
    let guide = UILayoutGuide()
    guard let holder = layoutItem.containers.first(where: other.layoutItem.containers.contains) else {
      Timeline.current.warn("anchorWithOffset(to:) needs two anchors of one tree of views; add the views first")
      return guide.widthAnchor
    }
    guide.isDistance = true
    holder.addLayoutGuide(guide)
    let isAcross = axis == .horizontal
    let isDirectional = [.leading, .trailing, .leadingMargin, .trailingMargin].contains(attribute)
    let sides: [NSLayoutConstraint.Attribute] = isDirectional ? [.leading, .trailing] : [.left, .right]
    let edges = zip(isAcross ? sides : [.top, .bottom], [self, other]).map { edge, anchor in
      NSLayoutAnchor(guide.item, edge).constraint(equalTo: anchor)
    }
    let otherAxis = [
      (isAcross ? guide.heightAnchor : guide.widthAnchor).constraint(equalToConstant: 0),
      isAcross
        ? guide.topAnchor.constraint(equalTo: holder.topAnchor)
        : guide.leftAnchor.constraint(equalTo: holder.leftAnchor),
    ]
    NSLayoutConstraint.activate(edges + otherAxis)
    return isAcross ? guide.widthAnchor : guide.heightAnchor
  }
}

/// The usual gap between two views.
let systemSpacing: CGFloat = 8

/// A position from side to side.
open class NSLayoutXAxisAnchor: NSLayoutAnchor<NSLayoutXAxisAnchor> {
  /// The distance from here to `otherAnchor`.
  open func anchorWithOffset(to otherAnchor: NSLayoutXAxisAnchor) -> NSLayoutDimension {
    distance(to: otherAnchor, along: .horizontal)
  }

  /// This is `multiplier` times 8 points after `anchor`.
  open func constraint(equalToSystemSpacingAfter anchor: NSLayoutXAxisAnchor, multiplier: CGFloat) -> NSLayoutConstraint
  {
    relate(.equal, to: anchor, constant: systemSpacing * multiplier)
  }

  /// This is at least that far after it.
  open func constraint(greaterThanOrEqualToSystemSpacingAfter anchor: NSLayoutXAxisAnchor, multiplier: CGFloat)
    -> NSLayoutConstraint
  {
    relate(.greaterThanOrEqual, to: anchor, constant: systemSpacing * multiplier)
  }

  /// This is at most that far after it.
  open func constraint(lessThanOrEqualToSystemSpacingAfter anchor: NSLayoutXAxisAnchor, multiplier: CGFloat)
    -> NSLayoutConstraint
  {
    relate(.lessThanOrEqual, to: anchor, constant: systemSpacing * multiplier)
  }
}

/// A position from top to bottom.
open class NSLayoutYAxisAnchor: NSLayoutAnchor<NSLayoutYAxisAnchor> {
  /// The distance from here to `otherAnchor`.
  open func anchorWithOffset(to otherAnchor: NSLayoutYAxisAnchor) -> NSLayoutDimension {
    distance(to: otherAnchor, along: .vertical)
  }

  /// This is `multiplier` times 8 points below `anchor`.
  open func constraint(equalToSystemSpacingBelow anchor: NSLayoutYAxisAnchor, multiplier: CGFloat) -> NSLayoutConstraint
  {
    relate(.equal, to: anchor, constant: systemSpacing * multiplier)
  }

  /// This is at least that far below it.
  open func constraint(greaterThanOrEqualToSystemSpacingBelow anchor: NSLayoutYAxisAnchor, multiplier: CGFloat)
    -> NSLayoutConstraint
  {
    relate(.greaterThanOrEqual, to: anchor, constant: systemSpacing * multiplier)
  }

  /// This is at most that far below it.
  open func constraint(lessThanOrEqualToSystemSpacingBelow anchor: NSLayoutYAxisAnchor, multiplier: CGFloat)
    -> NSLayoutConstraint
  {
    relate(.lessThanOrEqual, to: anchor, constant: systemSpacing * multiplier)
  }
}

/// A width or a height.
open class NSLayoutDimension: NSLayoutAnchor<NSLayoutDimension> {
  /// This is `c`.
  open func constraint(equalToConstant c: CGFloat) -> NSLayoutConstraint { relate(.equal, to: nil, constant: c) }

  /// This is at least `c`.
  open func constraint(greaterThanOrEqualToConstant c: CGFloat) -> NSLayoutConstraint {
    relate(.greaterThanOrEqual, to: nil, constant: c)
  }

  /// This is at most `c`.
  open func constraint(lessThanOrEqualToConstant c: CGFloat) -> NSLayoutConstraint {
    relate(.lessThanOrEqual, to: nil, constant: c)
  }

  /// This is `m` times `anchor`, plus `c`.
  open func constraint(equalTo anchor: NSLayoutDimension, multiplier m: CGFloat, constant c: CGFloat = 0)
    -> NSLayoutConstraint
  {
    relate(.equal, to: anchor, multiplier: m, constant: c)
  }

  /// This is at least `m` times `anchor`, plus `c`.
  open func constraint(greaterThanOrEqualTo anchor: NSLayoutDimension, multiplier m: CGFloat, constant c: CGFloat = 0)
    -> NSLayoutConstraint
  {
    relate(.greaterThanOrEqual, to: anchor, multiplier: m, constant: c)
  }

  /// This is at most `m` times `anchor`, plus `c`.
  open func constraint(lessThanOrEqualTo anchor: NSLayoutDimension, multiplier m: CGFloat, constant c: CGFloat = 0)
    -> NSLayoutConstraint
  {
    relate(.lessThanOrEqual, to: anchor, multiplier: m, constant: c)
  }
}
