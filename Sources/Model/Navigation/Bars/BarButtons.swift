import FlipbookAnimation
import FlipbookControls
import FlipbookFiles
import FlipbookGraphics
import FlipbookTypesetting
import FlipbookViews
import FlipbookWidgets
import Foundation

/// The views of some of a bar's items.
@MainActor final class BarButtons {
  private unowned let container: UIView
  private var shown: [(item: UIBarButtonItem, view: UIView)] = []
  private static let gap: CGFloat = 20

  init(in container: UIView) { self.container = container }

  /// Lines the items up in `room`, from its start or from its end. Returns how much of it they take.
  @discardableResult func show(_ given: [UIBarButtonItem], in room: CGRect, fromEnd: Bool = false) -> CGFloat {
    let items = given.filter { !$0.isHidden }
    let old = shown
    shown = items.map { item in
      (item, item.customView ?? old.first { $0.item === item && $0.view is BarButton }?.view ?? BarButton(item))
    }
    for (_, view) in old where !shown.contains(where: { $0.view === view }) && view.superview === container {
      view.removeFromSuperview()
    }
    let sizes = shown.map(size)
    let springs = items.count { $0.systemItem == .flexibleSpace }
    let gaps = items.indices.map { $0 > 0 && !items[$0].isSpace && !items[$0 - 1].isSpace ? Self.gap : 0 }
    let spare = max(room.width - sizes.map(\.width).reduce(0, +) - gaps.reduce(0, +), 0) / CGFloat(max(springs, 1))
    var used: CGFloat = 0
    for (index, (item, view)) in shown.enumerated() {
      used += gaps[index]
      let size = sizes[index]
      let frame = Rect(
        origin: Vector(fromEnd ? room.maxX - used - size.width : room.minX + used, room.midY - size.height / 2),
        size: Vector(size))
      container.adopt(view, in: frame)
      used += item.systemItem == .flexibleSpace ? spare : size.width
    }
    return used
  }

  private func size(of item: UIBarButtonItem, _ view: UIView) -> CGSize {
    item.owner = container
    var size = (view as? BarButton)?.refresh() ?? view.ownSize
    if item.width != 0 { size.width = item.width }
    return size
  }
}

extension UIView {
  /// For a view of the user's that a bar shows.
  var ownSize: CGSize {
    let fitting = constraints.isEmpty && !(self is UIStackView) ? intrinsicContentSize : systemLayoutSizeFitting(.zero)
    let prefersFitting = !constraints.isEmpty || bounds.isEmpty
    return CGSize(
      width: prefersFitting && fitting.width > 0 ? fitting.width : bounds.width,
      height: prefersFitting && fitting.height > 0 ? fitting.height : bounds.height)
  }

  /// A view that is new here takes its place with no animation.
  func adopt(_ view: UIView, in frame: Rect) {
    guard view.superview !== self else { return view.place(in: frame) }
    UIView.performWithoutAnimation {
      view.translatesAutoresizingMaskIntoConstraints = true
      view.place(in: frame)
      addSubview(view)
      view.layOutSubtree()
    }
  }

  /// Unlike `layoutIfNeeded`, this leaves the views round it to a transition that is about to animate them.
  func layOutSubtree() { layer.layOutUntilSolved { layer } }
}

extension UIBarButtonItem {
  fileprivate var isSpace: Bool { systemItem == .flexibleSpace || systemItem == .fixedSpace }

  fileprivate var shownTitle: String? {
    title
      ?? systemItem.flatMap {
        [.done: "Done", .cancel: "Cancel", .edit: "Edit", .save: "Save", .undo: "Undo", .redo: "Redo"][$0]
      }
  }

  fileprivate var symbolName: String? {
    let names: [SystemItem: String] = [
      .add: "plus", .compose: "square.and.pencil", .reply: "arrowshape.turn.up.left", .action: "square.and.arrow.up",
      .organize: "folder",
      .bookmarks: "book", .search: "magnifyingglass", .refresh: "arrow.clockwise", .stop: "xmark", .camera: "camera",
      .trash: "trash",
      .play: "play.fill", .pause: "pause.fill", .rewind: "backward.fill", .fastForward: "forward.fill",
      .close: "xmark.circle.fill",
    ]
    return systemItem.flatMap { names[$0] }
  }
}

private final class BarButton: UIControl {
  private let item: UIBarButtonItem
  private let label = UILabel()
  private let picture = UIImageView()
  private lazy var symbol = item.symbolName.flatMap { UIImage(systemName: $0) }

  init(_ item: UIBarButtonItem) {
    self.item = item
    super.init(frame: .zero)
    picture.contentMode = .center
    picture.preferredSymbolConfiguration = UIImage.SymbolConfiguration(pointSize: 17, scale: .large)
    [label, picture].forEach(addSubview)
    isUserInteractionEnabled = !item.isSpace
    addAction(UIAction { [unowned self] _ in item.send(from: self) }, for: .touchUpInside)
  }

  required init?(coder: NSCoder) { nil }

  override var isHighlighted: Bool { didSet { alpha = isHighlighted ? 0.2 : 1 } }
  override func point(inside point: CGPoint, with event: UIEvent?) -> Bool {
    bounds.insetBy(dx: -10, dy: 0).contains(point)
  }
  override func tintColorDidChange() { superview?.setNeedsLayout() }

  override func layoutSubviews() {
    label.frame = bounds
    picture.frame = bounds.inset(by: item.imageInsets)
  }

  /// Returns the size that the item needs.
  func refresh() -> CGSize {
    isEnabled = item.isEnabled
    let color: UIColor =
      item.isEnabled ? item.tintColor ?? (item.systemItem == .close ? .systemGray3 : tintColor) : .tertiaryLabel
    let image = item.image ?? symbol
    let shown =
      image?.renderingMode == .automatic && image?.isSymbolImage == false
      ? image?.withRenderingMode(.alwaysTemplate) : image
    if picture.image !== shown { picture.image = shown }
    picture.tintColor = color
    let usual: [NSAttributedString.Key: Any] = [
      .font: UIFont.systemFont(ofSize: 17, weight: item.style == .done ? .semibold : .regular), .foregroundColor: color,
    ]
    let own = item.titleTextAttributes(for: item.isEnabled ? .normal : .disabled) ?? [:]
    label.attributedText =
      image == nil ? item.shownTitle.map { NSAttributedString(string: $0, attributes: usual.merging(own) { $1 }) } : nil
    return CGSize(width: picture.imageSize?.width ?? label.intrinsicContentSize.width, height: 44)
  }
}

extension UIView {
  /// Fades from what is on screen to what the next commit shows.
  func dissolve() {
    guard window != nil else { return }
    UIView.transition(
      with: self, duration: 0.2, options: [.transitionCrossDissolve, .allowUserInteraction], animations: nil)
  }
}
