import FlipbookAnimation
import FlipbookControls
import FlipbookGraphics
import FlipbookViews
import FlipbookWidgets
import Foundation

/// One row of a table.
open class UITableViewCell: UIView, Reusable {
  /// How its own labels lie.
  public enum CellStyle: Int, Sendable { case `default`, value1, value2, subtitle }
  /// Whether it turns grey when it is selected. With `none` it does not.
  public enum SelectionStyle: Int, Sendable { case none, blue, gray, `default` }
  /// The sign at its end.
  public enum AccessoryType: Int, Sendable {
    case none, disclosureIndicator, detailDisclosureButton, checkmark, detailButton
  }
  /// The sign at its start while the table is editing.
  public enum EditingStyle: Int, Sendable { case none, delete, insert }
  /// Runs whenever a cell's configurations are to follow its state.
  public typealias ConfigurationUpdateHandler = (UITableViewCell, UICellConfigurationState) -> Void

  var poolKey: ReusePool.Key?
  weak var table: UITableView?
  private let style: CellStyle
  private lazy var parts = CellParts(in: self)
  private(set) lazy var chrome = RowChrome(in: self)
  private var labels: RowLabels?
  private var flags = (isSelected: false, isHighlighted: false, isEditing: false)
  private var ownSeparatorInset: UIEdgeInsets?
  /// The views of the signs, by what each shows.
  private var signs: [AnyHashable: UIView] = [:]

  /// Makes an empty cell.
  public init(style: CellStyle, reuseIdentifier: String?) {
    self.style = style
    poolKey = reuseIdentifier.map { ReusePool.Key(identifier: $0) }
    super.init(frame: CGRect(x: 0, y: 0, width: 320, height: 44))
    layoutMargins = RowChrome.margins(left: 16, right: 16)
    contentView.layoutMargins = RowChrome.margins(left: 8, right: 8)
    contentView.preservesSuperviewLayoutMargins = true
  }

  /// Makes a cell that is not reused.
  public override convenience init(frame: CGRect) { self.init(style: .default, reuseIdentifier: nil) }
  /// There are no archives to decode, so this fails.
  public required init?(coder: NSCoder) { nil }

  // This lets a table reach the initialiser of a class that was registered: see `Constructible`.
  @_silgen_name("flipbook_cell_make") @usableFromInline convenience init(forMakeWith identifier: String?) {
    self.init(style: .default, reuseIdentifier: identifier)
  }

  /// Under which the table keeps it for another row.
  open var reuseIdentifier: String? { poolKey?.identifier }
  /// Called before the cell is given out again.
  open func prepareForReuse() {}

  // MARK: Contents

  /// The view to put subviews in.
  open var contentView: UIView { parts.content }
  /// The first of the cell's own labels.
  open var textLabel: UILabel? { ownLabels.title }
  /// The second, unless the style is `default`.
  open var detailTextLabel: UILabel? { style == .default ? nil : ownLabels.detail }
  /// The picture before them.
  open var imageView: UIImageView? { ownLabels.picture }
  /// What the cell shows, in place of its own labels.
  open var contentConfiguration: (any UIContentConfiguration)? {
    get { parts.contentConfiguration }
    set { parts.contentConfiguration = newValue }
  }
  /// What lies behind that.
  open var backgroundConfiguration: UIBackgroundConfiguration? {
    get { parts.backgroundConfiguration }
    set { parts.backgroundConfiguration = newValue }
  }
  /// A view behind the contents.
  open var backgroundView: UIView? {
    get { parts.background }
    set { parts.background = newValue }
  }
  /// A view over that, while the cell is pressed or selected.
  open var selectedBackgroundView: UIView? {
    get { parts.selectedBackground }
    set { parts.selectedBackground = newValue }
  }
  /// Inert: ``selectedBackgroundView`` serves while several rows can be selected, too.
  open var multipleSelectionBackgroundView: UIView?

  /// The configuration of the cell's style, with nothing in it.
  open func defaultContentConfiguration() -> UIListContentConfiguration {
    [.subtitle: .subtitleCell(), .value1: .valueCell(), .value2: .valueCell()][style] ?? .cell()
  }
  /// The background of the table's style.
  open func defaultBackgroundConfiguration() -> UIBackgroundConfiguration {
    table?.style ?? .plain == .plain ? .listPlainCell() : .listGroupedCell()
  }

  private var ownLabels: RowLabels {
    if let labels { return labels }
    let made = RowLabels()
    var look = defaultContentConfiguration()
    look.textProperties.numberOfLines = 1
    look.secondaryTextProperties.numberOfLines = 1
    if style == .subtitle {
      look.secondaryTextProperties.font = .preferredFont(forTextStyle: .caption1)
      look.directionalLayoutMargins = NSDirectionalEdgeInsets(top: 9, leading: 0, bottom: 9, trailing: 0)
    }
    made.take(look)
    for view in made.views.reversed() { contentView.insertSubview(view, at: 0) }
    labels = made
    setNeedsLayout()
    return made
  }

  // MARK: State

  /// Whether the row turns grey.
  open var selectionStyle = SelectionStyle.default { didSet { setNeedsLayout() } }
  /// Whether the row is selected.
  open var isSelected: Bool {
    get { flags.isSelected }
    set { setSelected(newValue, animated: false) }
  }
  /// Whether it is pressed.
  open var isHighlighted: Bool {
    get { flags.isHighlighted }
    set { setHighlighted(newValue, animated: false) }
  }
  /// Whether it shows its signs for editing.
  open var isEditing: Bool {
    get { flags.isEditing }
    set { setEditing(newValue, animated: false) }
  }
  /// Selects the cell, or deselects it.
  open func setSelected(_ selected: Bool, animated: Bool) { change(\.isSelected, to: selected, in: animated ? 0.5 : 0) }
  /// Presses it, or lets go.
  open func setHighlighted(_ highlighted: Bool, animated: Bool) {
    change(\.isHighlighted, to: highlighted, in: animated ? 0.5 : 0)
  }
  /// Shows or hides the signs for editing.
  open func setEditing(_ editing: Bool, animated: Bool) { change(\.isEditing, to: editing, in: animated ? 0.3 : 0) }

  private func change(
    _ flag: WritableKeyPath<(isSelected: Bool, isHighlighted: Bool, isEditing: Bool), Bool>, to value: Bool,
    in duration: Double
  ) {
    guard flags[keyPath: flag] != value else { return }
    if duration > 0 { layoutIfNeeded() }
    flags[keyPath: flag] = value
    setNeedsUpdateConfiguration()
    if duration > 0 {
      UIView.animate(withDuration: duration, delay: 0, options: .allowUserInteraction, animations: layoutIfNeeded)
    }
  }

  /// What the configurations follow.
  open var configurationState: UICellConfigurationState {
    var state = UICellConfigurationState(traitCollection: traitCollection)
    state.isSelected = isSelected
    state.isHighlighted = isHighlighted
    state.isEditing = isEditing
    state.isSwiped = table?.swipes.openCell === self
    return state
  }

  /// Whether the content configuration follows the state by itself.
  open var automaticallyUpdatesContentConfiguration: Bool {
    get { parts.updatesContent }
    set { parts.updatesContent = newValue }
  }
  /// Whether the background configuration does.
  open var automaticallyUpdatesBackgroundConfiguration: Bool {
    get { parts.updatesBackground }
    set { parts.updatesBackground = newValue }
  }
  /// Runs after ``updateConfiguration(using:)``.
  open var configurationUpdateHandler: ConfigurationUpdateHandler? { didSet { setNeedsUpdateConfiguration() } }
  /// Has ``updateConfiguration(using:)`` called before the next layout.
  open func setNeedsUpdateConfiguration() { parts.setNeedsUpdate() }
  /// Called when the state has changed.
  open func updateConfiguration(using state: UICellConfigurationState) {}

  private func updateIfNeeded() {
    parts.updateIfNeeded(for: configurationState) { state in
      updateConfiguration(using: state)
      configurationUpdateHandler?(self, state)
    }
  }

  // MARK: Signs

  /// The sign at the end.
  open var accessoryType = AccessoryType.none { didSet { setNeedsLayout() } }
  /// A view in its place.
  open var accessoryView: UIView? { didSet { setNeedsLayout() } }
  /// The sign at the end while the cell is editing.
  open var editingAccessoryType = AccessoryType.none { didSet { setNeedsLayout() } }
  /// A view in its place.
  open var editingAccessoryView: UIView? { didSet { setNeedsLayout() } }
  /// The sign at the start while the cell is editing, as the table's delegate has it.
  open internal(set) var editingStyle = EditingStyle.none
  /// Whether the cell has a grip while it is editing. The table sets it, for a row that can be moved.
  open var showsReorderControl = false
  /// How many steps the contents are indented.
  open var indentationLevel = 0 { didSet { setNeedsLayout() } }
  /// The width of a step.
  open var indentationWidth: CGFloat = 10 { didSet { setNeedsLayout() } }
  /// Inert: the contents make room only for a sign that shows.
  open var shouldIndentWhileEditing = true

  /// The room at each end of the line below the cell. By default the line begins where the text does.
  open var separatorInset: UIEdgeInsets {
    get {
      let labels = (parts.configured as? UIListContentView)?.labels ?? labels
      let start = RowChrome.textStart(of: contentView, labels: labels)
      return ownSeparatorInset ?? table?.ownSeparatorInset ?? UIEdgeInsets(top: 0, left: start, bottom: 0, right: 0)
    }
    set {
      ownSeparatorInset = newValue
      setNeedsLayout()
    }
  }

  private var showsChoice: Bool { isEditing && table?.allowsMultipleSelectionDuringEditing == true }

  private func sign(_ name: AnyHashable, make: () -> UIView) -> UIView {
    if let known = signs[name] { return known }
    let view = UIView.madeWithoutAnimation(make)
    signs[name] = view
    return view
  }

  private func signs(for type: AccessoryType) -> [UIView] {
    let detail = {
      self.sign("detail") {
        AccessoryButton(GlyphView(.info)) { [weak self] in self.map { $0.table?.tapDetail(of: $0) } }
      }
    }
    let chevron = { self.sign("chevron") { GlyphView(.forward, color: .tertiaryLabel) } }
    switch type {
    case .none: return []
    case .disclosureIndicator: return [chevron()]
    case .detailDisclosureButton: return [detail(), chevron()]
    case .checkmark: return [sign("check") { GlyphView(.check) }]
    case .detailButton: return [detail()]
    }
  }

  private func signsForEditing() -> [RowChrome.Accessory] {
    var leading: UIView?
    if showsChoice {
      leading = sign("choice", make: ChoiceRing.init)
      (leading as? ChoiceRing)?.isChosen = isSelected
    } else if editingStyle != .none {
      let badge = { [editingStyle] in
        editingStyle == .delete ? GlyphView.badge(.minus, on: .systemRed) : GlyphView.badge(.plus, on: .systemGreen)
      }
      leading = sign(editingStyle) {
        AccessoryButton(badge()) { [weak self] in self.map { $0.table?.tapEditingSign(of: $0) } }
      }
    }
    let grip = showsReorderControl ? [sign("grip") { ReorderGrip(of: self) }] : []
    let trailing = (editingAccessoryView.map { [$0] } ?? signs(for: editingAccessoryType)) + grip
    return (leading.map { [RowChrome.Accessory(view: $0, isLeading: true)] } ?? [])
      + trailing.map { RowChrome.Accessory(view: $0, isLeading: false) }
  }

  private func placeContents() {
    let plain = {
      (self.accessoryView.map { [$0] } ?? self.signs(for: self.accessoryType)).map {
        RowChrome.Accessory(view: $0, isLeading: false)
      }
    }
    let shown = isEditing ? signsForEditing() : plain()
    // Those of the other mode slide away, if the change of mode is animated.
    let fading =
      UIView.inheritedAnimationDuration > 0
      ? chrome.accessories.filter { old in !shown.contains { $0.view === old.view } } : []
    chrome.accessories =
      shown + fading.map { RowChrome.Accessory(view: $0.view, isLeading: $0.isLeading, isShown: false) }
    chrome.place(contentView, indent: CGFloat(indentationLevel) * indentationWidth)
  }

  // MARK: Layout

  /// Places the contents, the signs and the separator.
  open override func layoutSubviews() {
    updateIfNeeded()
    placeContents()
    labels?.layOut(in: contentView)
    let isGrey = (isSelected || isHighlighted) && selectionStyle != .none && backgroundConfiguration == nil
    if isGrey, selectedBackgroundView == nil {
      UIView.performWithoutAnimation {
        selectedBackgroundView = .shape(size: Vector(bounds.size), color: .systemGray4)
        selectedBackgroundView?.alpha = 0
      }
    }
    parts.layOut(showsSelection: isGrey)
    chrome.placeSeparators(left: separatorInset.left, right: separatorInset.right)
  }

  /// The size that the cell's own labels need, and at least 44 points high.
  open override func sizeThatFits(_ size: CGSize) -> CGSize {
    CGSize(
      width: size.width,
      height: labels?.height(at: size.width - bounds.width + contentView.bounds.width, in: contentView) ?? 44)
  }

  /// The size that the configuration or the constraints ask for, or else ``sizeThatFits(_:)``.
  open override func systemLayoutSizeFitting(
    _ targetSize: CGSize, withHorizontalFittingPriority across: UILayoutPriority,
    verticalFittingPriority down: UILayoutPriority
  ) -> CGSize {
    updateIfNeeded()
    UIView.performWithoutAnimation(placeContents)
    let fitted = parts.size(fitting: targetSize, across, down) {
      let size = super.systemLayoutSizeFitting(
        targetSize, withHorizontalFittingPriority: across, verticalFittingPriority: down)
      // Constraints that do not reach from the top to the bottom ask for no height.
      return size.height < 1 ? sizeThatFits(targetSize) : size
    }
    return fitted ?? sizeThatFits(targetSize)
  }
}
