// A frame that constraints decide is four variables, in its superview's coordinates. Any other frame is a constant, or
// follows its superview's size by its autoresizing mask, so no conflict can ever move it.
//
// Two things are not linear: the height of wrapped text, and the safe area. They are worked out from the last
// solution, and listed as assumptions. If the next solution overturns one, the system is gathered again.

import FlipbookAnimation
import FlipbookGraphics
import FlipbookRenderTree
import FlipbookSolver
import FlipbookSupport
import Foundation

/// The linear rules of one tree of views, at one moment.
@MainActor final class ConstraintSystem {
  struct Rule {
    let key: Int
    let constraint: LinearConstraint
    /// For warnings.
    let text: () -> String
    var items: [LayoutItem] = []
  }

  /// By the serial of their items.
  typealias Frames = [Int: Rect]

  /// An item's slots up to this are for its frame and its contents. Stacks number theirs from here on.
  static let firstFreeSlot = 8

  private let root: UIView
  /// Whether the root's own size is asked for.
  private let isFitting: Bool
  private let frames: Frames
  private var rules: [Rule] = []
  private var assumptions: [(Frames) -> Bool] = []
  private var known: Set<Int> = []
  /// Those whose frames have variables.
  private(set) var items: [LayoutItem] = []

  init(root: UIView, isFitting: Bool, frames: Frames) {
    self.root = root
    self.isFitting = isFitting
    self.frames = frames
    let views = root.viewsWithLayoutInside
    for item in views.compactMap(\.layoutItem) where hasVariables(item) { addContentRules(of: item) }
    for case let stack as UIStackView in views { StackRules(stack, in: self).add() }
    let constraints = views.flatMap { $0.layoutItem?.held.elements ?? [] }.sorted { $0.serial < $1.serial }
    for constraint in constraints {
      guard let rule = constraint.rule(in: self) else { continue }
      add(Rule(key: constraint.serial << 24, constraint: rule, text: { constraint.equation }, items: constraint.items))
    }
  }

  func add(_ rule: Rule) { rules.append(rule) }

  /// In the order in which they hold against each other, with sizes first.
  func finish() -> [Rule] {
    let floors = items.filter { $0.guide?.isDistance != true }.flatMap { item in
      NSLayoutConstraint.Axis.allCases.map { axis in
        Rule(
          key: item.number(axis.rawValue),
          constraint: LinearConstraint(size(of: item, axis), atLeast: LinearExpression(0))
        ) {
          "\(item.name).\(axis.sizeName) >= 0"
        }
      }
    }
    return floors + rules.filter { $0.constraint.expression.terms.count <= 1 }
      + rules.filter { $0.constraint.expression.terms.count > 1 }
  }

  func assumptionsHold(for frames: Frames) -> Bool { assumptions.allSatisfy { $0(frames) } }

  // MARK: Expressions

  static func variable(ofOrigin item: LayoutItem, _ axis: NSLayoutConstraint.Axis) -> Int { item.number(axis.rawValue) }
  static func variable(ofSize item: LayoutItem, _ axis: NSLayoutConstraint.Axis) -> Int {
    item.number(2 + axis.rawValue)
  }

  func size(of item: LayoutItem, _ axis: NSLayoutConstraint.Axis) -> LinearExpression {
    if let kind = item.guide?.insets, let owner = item.parent {
      let (before, after) = insets(kind, of: owner).along(axis)
      return size(of: owner.item, axis) - (before + after)
    }
    guard !hasVariables(item) else { return variable(Self.variable(ofSize: item, axis), of: item) }
    return followingSuperview(item, axis).size
  }

  /// In the coordinates of the item's parent.
  func origin(of item: LayoutItem, _ axis: NSLayoutConstraint.Axis) -> LinearExpression {
    if let kind = item.guide?.insets, let owner = item.parent {
      return LinearExpression(insets(kind, of: owner).along(axis).before)
    }
    guard item.placement != .constraints else { return variable(Self.variable(ofOrigin: item, axis), of: item) }
    return followingSuperview(item, axis).origin
  }

  /// `space` is the item's view or one above it.
  func expression(for attribute: NSLayoutConstraint.Attribute, of item: LayoutItem, in space: UIView)
    -> LinearExpression
  {
    let axis = attribute.axis ?? .horizontal
    guard !attribute.isSize else { return size(of: item, axis) }
    if item.view === space, attribute.isEdge, let scrolling = space as? any Scrolling {
      return expression(for: attribute, of: scrolling.contentGuide.item, in: space)
    }
    var share = attribute.share
    var offset = 0.0
    if attribute.isOfMargins, let view = item.view {
      let (before, after) = insets(.margins, of: view).along(axis)
      offset = before - (before + after) * share
    } else if attribute == .firstBaseline || attribute == .lastBaseline, let view = item.view {
      let source = attribute == .firstBaseline ? view.forFirstBaselineLayout : view.forLastBaselineLayout
      if source !== view, source.isDescendant(of: view) {
        return expression(for: attribute, of: source.item, in: space)
      }
      (share, offset) = (view as? any TextSizing)?.baseline(isFirst: attribute == .firstBaseline) ?? (share, 0)
    }
    var position = size(of: item, axis) * share + offset
    var inner: LayoutItem? = item
    while let step = inner, step.view !== space {
      let corner: LinearExpression = position + origin(of: step, axis)
      position = corner + scrolledDistance(of: step, axis, in: space)
      inner = step.parent?.item
    }
    return position
  }

  func insets(_ kind: UILayoutGuide.Insets, of view: UIView) -> UIEdgeInsets {
    func insets(with frames: Frames) -> UIEdgeInsets {
      let frame = { (view: UIView) in view.layoutItem.flatMap { frames[$0.serial] } ?? view.untransformedFrame }
      return view.insets(kind, framedBy: frame)
    }
    let assumed = insets(with: frames)
    assumptions.append { insets(with: $0) == assumed }
    return assumed
  }

  /// A scroll view's own guides move with its offset among its contents, and its contents against it on the screen.
  private func scrolledDistance(of item: LayoutItem, _ axis: NSLayoutConstraint.Axis, in space: UIView) -> Double {
    let isFixed = item.guide?.insets != nil
    guard let parent = item.parent, parent is any Scrolling, isFixed == (parent === space) else { return 0 }
    parent.item.followsOffset = true
    return Vector(parent.bounds.origin)[axis.rawValue] * (isFixed ? 1 : -1)
  }

  /// The contents start at zero, and keep their size as far as no constraint says otherwise.
  private func addRules(ofContent item: LayoutItem) {
    guard let size = (item.parent as? any Scrolling).map({ Vector($0.contentSize) }) else { return }
    for axis in NSLayoutConstraint.Axis.allCases {
      let index = axis.rawValue
      let start = LinearConstraint(origin(of: item, axis), equals: LinearExpression(0))
      let length = LinearConstraint(
        self.size(of: item, axis), equals: LinearExpression(size[index]), priority: UILayoutPriority(1).strength)
      add(Rule(key: item.number(4 + index), constraint: start) { "\(item.name) starts at 0" })
      add(Rule(key: item.number(6 + index), constraint: length) { "\(item.name) keeps its \(axis.sizeName)" })
    }
  }

  private func hasVariables(_ item: LayoutItem) -> Bool { item.placement != .frame || isFitting && item.view === root }

  private func variable(_ number: Int, of item: LayoutItem) -> LinearExpression {
    if known.insert(item.serial).inserted {
      items.append(item)
      if item.guide?.isContent == true { addRules(ofContent: item) }
    }
    return LinearExpression(variable: number)
  }

  private func followingSuperview(_ item: LayoutItem, _ axis: NSLayoutConstraint.Axis) -> (
    origin: LinearExpression, size: LinearExpression
  ) {
    let view = item.view
    let index = axis.rawValue
    var frame =
      view.map { $0.alignmentRect(forFrame: $0.untransformedFrame.cgRect) }.map(Rect.init)
      ?? Rect(origin: .zero, size: .zero)
    if !frame.isFinite { frame = Rect(origin: .zero, size: .zero) }
    let origin = LinearExpression(frame.origin[index])
    let size = LinearExpression(frame.size[index])
    guard let view, view !== root, !view.autoresizingMask.isEmpty, let parent = view.superview,
      parent.autoresizesSubviews
    else { return (origin, size) }
    let length = parent.layer.values.bounds.size[index]
    let growth = self.size(of: parent.item, axis) - length
    let shares = view.autoresizingMask.shares(along: index, for: view.untransformedFrame, in: length)
    return (origin + growth * shares.origin, size + growth * shares.size)
  }

  // MARK: Contents

  private func addContentRules(of item: LayoutItem) {
    let size = item.contentSize(wrappedTo: frames[item.serial]?.size.x)
    if (item.view as? any TextSizing)?.wrapsInLayout == true {
      assumptions.append { item.contentSize(wrappedTo: $0[item.serial]?.size.x) == size }
    }
    let insets = item.view?.alignmentRectInsets ?? .zero
    for axis in NSLayoutConstraint.Axis.allCases where size[axis.rawValue] >= 0 {
      let index = axis.rawValue
      let wanted = max(size[index] - insets.along(axis).before - insets.along(axis).after, 0)
      let length = self.size(of: item, axis)
      let content = LinearExpression(wanted)
      var hugging = LinearConstraint(content, atLeast: length, priority: item.hugging[index].strength)
      var resistance = LinearConstraint(length, atLeast: content, priority: item.resistance[index].strength)
      hugging.weight = item.stack?.weight(of: item, along: axis) ?? 1
      resistance.weight = hugging.weight
      add(
        Rule(key: item.number(4 + index), constraint: resistance) {
          "\(item.name).\(axis.sizeName) >= \(wanted.short) @\(Double(resistance.priority).short), its compression resistance"
        })
      add(
        Rule(key: item.number(6 + index), constraint: hugging) {
          "\(item.name).\(axis.sizeName) <= \(wanted.short) @\(Double(hugging.priority).short), its content hugging"
        })
    }
  }
}

extension NSLayoutConstraint.Axis {
  var other: Self { self == .horizontal ? .vertical : .horizontal }
  var sizeName: String { self == .horizontal ? "width" : "height" }
}

extension NSLayoutConstraint.Attribute {
  fileprivate var isEdge: Bool { [.left, .right, .top, .bottom, .leading, .trailing].contains(self) }
}

extension UIEdgeInsets {
  package func along(_ axis: NSLayoutConstraint.Axis) -> (before: Double, after: Double) {
    axis == .horizontal ? (left.native, right.native) : (top.native, bottom.native)
  }
}
