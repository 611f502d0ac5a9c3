import FlipbookAnimation
import FlipbookControls
import FlipbookGraphics
import FlipbookTypesetting
import FlipbookViews
import Foundation

/// A row of choices, over which a plate slides to the chosen one.
open class UISegmentedControl: UIControl {
  @MainActor private final class Segment {
    let label = UILabel()
    let picture = UIImageView()
    /// The line before it.
    let divider = UIView.shape(radius: 0.5, color: .systemFill)
    var title: String?
    var action: UIAction?
    var width: CGFloat = 0
    var isEnabled = true

    var views: [UIView] { [divider, label, picture] }
  }

  /// The index when none is chosen.
  public nonisolated static let noSegment = -1
  private let track = UIView.shape(radius: 9, color: .tertiarySystemFill)
  private let plate = UIView.shape(radius: 7)
  private var segments: [Segment] = [] { didSet { contentsDidChange() } }
  private var attributes: [State: [NSAttributedString.Key: Any]] = [:] { didSet { contentsDidChange() } }

  /// The chosen segment, or ``noSegment``.
  open var selectedSegmentIndex = UISegmentedControl.noSegment { didSet { setNeedsLayout() } }
  /// The plate's colour.
  open var selectedSegmentTintColor: UIColor? { didSet { setNeedsLayout() } }
  /// Whether a choice is sent, and not kept.
  open var isMomentary = false
  /// Whether each segment's width goes by its contents.
  open var apportionsSegmentWidthsByContent = false { didSet { contentsDidChange() } }

  /// Makes a control with no segments.
  public override init(frame: CGRect) {
    super.init(frame: frame)
    setUp()
  }

  /// Makes a control from strings, images and actions.
  public init(items: [Any]?) {
    super.init(frame: .zero)
    setUp()
    for item in items ?? [] {
      let segment = insert(at: .max)
      segment.action = item as? UIAction
      segment.title = item as? String ?? segment.action?.title
      segment.picture.image = item as? UIImage ?? segment.action?.image
    }
    sizeToFit()
  }

  /// There are no archives to decode, so this fails.
  public required init?(coder: NSCoder) { nil }

  private func setUp() {
    plate.layer.shadowOpacity = 0.12
    plate.layer.shadowRadius = 4
    plate.layer.shadowOffset = CGSize(width: 0, height: 3)
    [track, plate].forEach(addSubview)
    hug(.vertical)
  }

  /// How many segments there are.
  open var numberOfSegments: Int { segments.count }
  /// Adds a segment with a title.
  open func insertSegment(withTitle title: String?, at segment: Int, animated: Bool) {
    change(animated) { insert(at: segment).title = title }
  }
  /// Adds a segment with a picture.
  open func insertSegment(with image: UIImage?, at segment: Int, animated: Bool) {
    change(animated) { insert(at: segment).picture.image = image }
  }

  /// Takes a segment out.
  open func removeSegment(at segment: Int, animated: Bool) {
    guard segments.indices.contains(segment) else { return }
    change(animated) {
      for view in segments.remove(at: segment).views { view.removeFromSuperview() }
      if selectedSegmentIndex >= segment {
        selectedSegmentIndex = selectedSegmentIndex == segment ? Self.noSegment : selectedSegmentIndex - 1
      }
    }
  }

  /// Takes all out.
  open func removeAllSegments() { while !segments.isEmpty { removeSegment(at: segments.count - 1, animated: false) } }
  /// Changes a segment's title.
  open func setTitle(_ title: String?, forSegmentAt segment: Int) { change(false) { self[segment]?.title = title } }
  /// A segment's title.
  open func titleForSegment(at segment: Int) -> String? { self[segment]?.title }
  /// Changes a segment's picture, which shows in place of its title.
  open func setImage(_ image: UIImage?, forSegmentAt segment: Int) {
    change(false) { self[segment]?.picture.image = image }
  }
  /// A segment's picture.
  open func imageForSegment(at segment: Int) -> UIImage? { self[segment]?.picture.image }
  /// Fixes a segment's width, unless that is 0.
  open func setWidth(_ width: CGFloat, forSegmentAt segment: Int) { change(false) { self[segment]?.width = width } }
  /// Lets a segment be chosen, or not.
  open func setEnabled(_ enabled: Bool, forSegmentAt segment: Int) {
    change(false) { self[segment]?.isEnabled = enabled }
  }
  /// Whether a segment can be chosen.
  open func isEnabledForSegment(at segment: Int) -> Bool { self[segment]?.isEnabled ?? false }
  /// Sets the titles' font and colour, for `normal` or `selected`.
  open func setTitleTextAttributes(_ attributes: [NSAttributedString.Key: Any]?, for state: State) {
    self.attributes[state] = attributes
  }

  private subscript(index: Int) -> Segment? { segments.indices.contains(index) ? segments[index] : nil }

  private func insert(at wanted: Int) -> Segment {
    let (segment, index) = (Segment(), max(min(wanted, segments.count), 0))
    segment.label.textAlignment = .center
    segment.picture.contentMode = .center
    segment.picture.tintColor = .label
    segment.views.forEach(addSubview)
    segments.insert(segment, at: index)
    if selectedSegmentIndex >= index { selectedSegmentIndex += 1 }
    return segment
  }

  private func change(_ animated: Bool, _ changes: () -> Void) {
    if animated { layoutIfNeeded() }
    changes()
    contentsDidChange()
    if animated { UIView.animate(at: .rows, layoutIfNeeded) }
  }

  private func contentsDidChange() {
    invalidateIntrinsicContentSize()
    setNeedsLayout()
  }

  private func text(of segment: Segment, isChosen: Bool) -> NSAttributedString? {
    let usual: [NSAttributedString.Key: Any] = [
      .font: UIFont.systemFont(ofSize: 13, weight: isChosen ? .semibold : .regular),
      .foregroundColor: segment.isEnabled && isEnabled ? UIColor.label : .tertiaryLabel,
    ]
    let given = [attributes[.normal], isChosen ? attributes[.selected] : nil].compactMap(\.self)
    let all = given.reduce(usual) { $0.merging($1) { $1 } }
    return segment.picture.image == nil ? segment.title.map { NSAttributedString(string: $0, attributes: all) } : nil
  }

  /// What each segment's contents need.
  private var naturalWidths: [CGFloat] {
    let own = segments.map {
      (($0.picture.image?.size ?? text(of: $0, isChosen: true)?.size() ?? .zero).width + 20).rounded(.up)
    }
    return zip(segments, own).map { $0.width > 0 ? $0.width : (apportionsSegmentWidthsByContent ? $1 : own.max() ?? 0) }
  }

  /// 32 points high.
  open override var intrinsicContentSize: CGSize { CGSize(width: naturalWidths.reduce(0, +), height: 32) }
  /// The same.
  open override func sizeThatFits(_ size: CGSize) -> CGSize { intrinsicContentSize }
  /// The control keeps a tap from the views round it.
  open override func gestureRecognizerShouldBegin(_ gestureRecognizer: UIGestureRecognizer) -> Bool {
    leaves(gestureRecognizer)
  }

  /// Shares the width among the segments.
  open override func layoutSubviews() {
    let widths = naturalWidths
    let fixed = segments.map(\.width).reduce(0, +)
    let stretch = (bounds.width - fixed) / max(widths.reduce(0, +) - fixed, 1)
    track.frame = bounds
    plate.isHidden = self[selectedSegmentIndex] == nil
    plate.backgroundColor = selectedSegmentTintColor ?? UIColor(light: .white, dark: .systemGray2)
    var left: CGFloat = 0
    for (index, segment) in segments.enumerated() {
      let area = CGRect(
        x: left, y: 0, width: segment.width > 0 ? segment.width : widths[index] * stretch, height: bounds.height)
      segment.label.attributedText = text(of: segment, isChosen: index == selectedSegmentIndex)
      segment.label.frame = area
      segment.picture.frame = area
      segment.divider.frame = CGRect(x: left - 0.5, y: 7, width: 1, height: max(bounds.height - 14, 0))
      segment.divider.alpha = index == 0 || [index, index - 1].contains(selectedSegmentIndex) ? 0 : 1
      if index == selectedSegmentIndex { plate.frame = area.insetBy(dx: 2, dy: 2) }
      left = area.maxX
    }
  }

  /// Chooses the segment under the finger, and sends `valueChanged`.
  open override func endTracking(_ touch: UITouch?, with event: UIEvent?) {
    guard let x = touch?.location(in: self).x, isTouchInside,
      let index = segments.lastIndex(where: { $0.label.frame.minX <= x }),
      segments[index].isEnabled, index != selectedSegmentIndex
    else { return }
    change(!plate.isHidden) { selectedSegmentIndex = index }
    segments[index].action?.perform(for: self)
    sendActions(for: [.valueChanged, .primaryActionTriggered])
    if isMomentary { selectedSegmentIndex = Self.noSegment }
  }
}
