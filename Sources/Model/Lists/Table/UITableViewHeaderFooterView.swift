import FlipbookControls
import FlipbookViews
import Foundation

/// What lies above or below a section of a table.
open class UITableViewHeaderFooterView: UIView, Reusable {
  var poolKey: ReusePool.Key?
  private lazy var parts = CellParts(in: self)
  private var labels: RowLabels?
  /// The look for its place, which the table sets.
  var look = UIListContentConfiguration.plainHeader() {
    didSet {
      // What the user has set on the label before the table placed the view stays.
      let (font, color) = (labels?.title.font, labels?.title.textColor)
      labels?.take(look)
      if font != oldValue.textProperties.font { labels?.title.font = font }
      if color != oldValue.textProperties.color { labels?.title.textColor = color }
    }
  }
  /// Whether it is held at the edge of the table, over rows.
  var coverColor: UIColor? {
    didSet {
      if coverColor != oldValue, backgroundView == nil, backgroundConfiguration == nil { backgroundColor = coverColor }
    }
  }

  /// Makes an empty view.
  public init(reuseIdentifier: String?) {
    poolKey = reuseIdentifier.map { ReusePool.Key(kind: "", identifier: $0) }
    super.init(frame: CGRect(x: 0, y: 0, width: 320, height: 28))
    contentView.preservesSuperviewLayoutMargins = true
  }

  /// Makes a view that is not reused.
  public override convenience init(frame: CGRect) { self.init(reuseIdentifier: nil) }
  /// There are no archives to decode, so this fails.
  public required init?(coder: NSCoder) { nil }

  // This lets a table reach the initialiser of a class that was registered: see `Constructible`.
  @_silgen_name("flipbook_header_make") @usableFromInline convenience init(forMakeWith identifier: String?) {
    self.init(reuseIdentifier: identifier)
  }

  /// Under which the table keeps it for another section.
  open var reuseIdentifier: String? { poolKey?.identifier }
  /// Called before the view is given out again.
  open func prepareForReuse() {}
  /// The view to put subviews in.
  open var contentView: UIView { parts.content }
  /// What the view shows, in place of its own label.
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
  /// The configuration for its place, with nothing in it.
  open func defaultContentConfiguration() -> UIListContentConfiguration { look }

  /// The view's own label.
  open var textLabel: UILabel? {
    if labels == nil {
      labels = RowLabels()
      labels?.take(look)
      labels?.views.forEach(contentView.addSubview)
    }
    setNeedsLayout()
    return labels?.title
  }

  /// Places the label and the background.
  open override func layoutSubviews() {
    labels?.layOut(in: contentView)
    parts.layOut(showsSelection: false)
  }

  /// The size that the configuration, the constraints or the label ask for.
  open override func systemLayoutSizeFitting(
    _ targetSize: CGSize, withHorizontalFittingPriority across: UILayoutPriority,
    verticalFittingPriority down: UILayoutPriority
  ) -> CGSize {
    parts.size(fitting: targetSize, across, down) {
      super.systemLayoutSizeFitting(targetSize, withHorizontalFittingPriority: across, verticalFittingPriority: down)
    } ?? CGSize(width: targetSize.width, height: labels?.height(at: targetSize.width, in: contentView) ?? 0)
  }
}
