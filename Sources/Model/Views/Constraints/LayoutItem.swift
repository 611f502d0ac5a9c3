import FlipbookAnimation
import FlipbookGraphics
import FlipbookSupport

/// All that Auto Layout keeps for a view or a guide. A view that has no part in it has none.
@MainActor final class LayoutItem {
  /// What decides a view's frame.
  enum Placement: Equatable {
    case frame
    case constraints
    /// Constraints decide only the size. The top left corner stays, or else the position.
    case contents(keepsPosition: Bool)
  }

  private static var lastSerial = 0

  static func unusedSerial() -> Int {
    lastSerial += 1
    return lastSerial
  }

  static func of(_ object: Any) -> LayoutItem? { (object as? UIView)?.item ?? (object as? UILayoutGuide)?.item }

  let serial = unusedSerial()
  private(set) weak var view: UIView?
  private(set) weak var guide: UILayoutGuide?
  var placement: Placement
  /// The active constraints that the view keeps, and those that are about it.
  var held = OrderedSlots<NSLayoutConstraint>()
  var mentions: [Int: Weak<NSLayoutConstraint>] = [:]
  var guides: [UILayoutGuide] = []
  var needsUpdate = true
  /// From the last solution, in whole pixels. The superview gives it to the view when it lays out.
  var solvedFrame: Rect?
  /// Whether there are solved frames that the view has yet to give out.
  var hasNewFrames = false

  /// By axis.
  var hugging: [UILayoutPriority] = [.defaultLow, .defaultLow]
  var resistance: [UILayoutPriority] = [.defaultHigh, .defaultHigh]
  /// The intrinsic size, and the height of wrapped text at one width, until they are invalidated.
  var intrinsicSize: Vector?
  var wrappedSize: Vector?
  /// A scene's size for an arranged view, which takes the place of the intrinsic one where it is above 0.
  var givenSize = Vector.zero

  var margins: UIEdgeInsets?
  var keepsSuperviewMargins = false
  var addsSafeAreaToMargins = true
  /// Whether a constraint depends on how far the view is scrolled.
  var followsOffset = false
  weak var stack: UIStackView?

  init(view: UIView) {
    self.view = view
    placement = .frame
  }

  init(guide: UILayoutGuide) {
    self.guide = guide
    placement = .constraints
  }

  var owner: AnyObject? { view ?? guide }

  /// The view whose coordinates the item's frame is in.
  var parent: UIView? { view?.superview ?? guide?.owningView }

  /// The view itself or the guide's owner, and all views above.
  var containers: [UIView] { (view ?? parent).map { Array(sequence(first: $0, next: \.superview)) } ?? [] }

  /// A number for one of the item's variables or rules, which nothing else has.
  func number(_ slot: Int) -> Int { serial << 24 + slot }

  /// For messages.
  var name: String {
    if let guide {
      let own = guide.insets.map { "\(parent?.item.name ?? "").\($0)" } ?? "UILayoutGuide"
      return guide.identifier.isEmpty ? own : guide.identifier
    }
    guard let view else { return "nothing" }
    if let name = view.accessibilityIdentifier ?? view.layer.name ?? view.layer.origin?.name { return name }
    return "\(type(of: view))" + (view.superview?.subviews.firstIndex(of: view).map { "[\($0)]" } ?? "")
  }

  /// With `width`, the height is that of the text when it is wrapped to it.
  func contentSize(wrappedTo width: Double?) -> Vector {
    guard let view else { return Vector(repeating: -1) }
    let text = view as? any TextSizing
    func measure(at width: Double) -> Vector {
      text?.wrappingWidth = width
      let size = Vector(view.intrinsicContentSize)
      return size.replacing(with: -1, where: .!(size .>= 0)).clamped(
        lowerBound: -.one, upperBound: Vector(repeating: NSLayoutConstraint.mostConstant))
    }
    var size = intrinsicSize ?? measure(at: 0)
    intrinsicSize = size
    if let width, width < size.x, text?.wrapsInLayout == true {
      if wrappedSize?.x != width { wrappedSize = Vector(width, measure(at: width).y) }
      size.y = wrappedSize?.y ?? size.y
    }
    return size.replacing(with: givenSize, where: givenSize .> 0)
  }
}

/// A view from a module above this one whose size and baselines come from text.
@MainActor package protocol TextSizing: AnyObject {
  /// Whether the intrinsic height depends on the width that constraints give.
  var wrapsInLayout: Bool { get }
  /// The width for which Auto Layout is asking, or 0 for no limit.
  var wrappingWidth: Double { get set }
  /// A baseline lies `offset` below the point that is `share` of the way down the view.
  func baseline(isFirst: Bool) -> (share: Double, offset: Double)
}

extension TextSizing {
  package var wrapsInLayout: Bool { false }
}
