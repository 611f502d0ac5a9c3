import FlipbookLists
import FlipbookViews
import Foundation

/// A row of a list. It has a tree of its own, which ends when the row goes out of sight. Its state is kept.
final class RowCell: UITableViewCell {
  let host = HostingView.part()
  let key: Row.Key
  private let collector = Collector<RowSettings>()
  private var backdrop: HostingView?
  private var source: (view: AnyView, context: ViewContext)?
  private(set) var settings = RowSettings()
  private weak var list: ListElement?
  private var measured: CGSize?

  private static let iconRoom: CGFloat = 44

  init(key: Row.Key, in list: ListElement) {
    self.key = key
    self.list = list
    super.init(style: .default, reuseIdentifier: nil)
    host.graph.list = list.owner
    host.graph.embedder = list
    contentView.addSubview(host)
    collector.onChange = { [weak self] in self?.takeSettings() }
    host.onLayout = { [weak self] in
      if let self, needsNewHeight { self.list?.rowDidResize(in: host.graph) }
    }
  }

  required init?(coder: NSCoder) { nil }

  var needsNewHeight: Bool {
    measured.map { host.size(for: ProposedViewSize(width: $0.width, height: nil)).height != $0.height } ?? false
  }

  func show(_ view: AnyView, from context: ViewContext) {
    source = (view, context)
    showContent()
    host.evaluate()
    takeSettings()
  }

  func close() {
    host.close()
    backdrop?.close()
  }

  private func showContent() {
    guard let (view, context) = source, let margin = list?.margin else { return }
    let insets =
      settings.insets ?? EdgeInsets(top: 11, leading: margin, bottom: 11, trailing: settings.isLink ? 8 : margin)
    let row = HStack {
      view
      if let badge = settings.badge {
        Spacer()
        Text(verbatim: badge).foregroundStyle(.secondary)
      }
    }
    .padding(insets)
    .frame(maxWidth: .infinity, minHeight: context.environment.defaultMinListRowHeight, alignment: .leading)
    host.show(row.hangingFromTop(), from: context) { [collector] environment in
      environment[CollectorKey<RowSettings>.self] = collector
      environment.labelStyle = StyleBox(RowLabelStyle())
      environment[CollectorKey<TabSettings>.self] = nil
      environment[ScrollSettings.self].dropWhatIsNotInherited()
    }
  }

  private func takeSettings() {
    guard !host.graph.isFrozen, let context = source?.context else { return }
    let old = settings
    settings = collector.settings
    if settings.insets != old.insets || settings.isLink != old.isLink || settings.badge != old.badge { showContent() }
    accessoryType = settings.isLink ? .disclosureIndicator : .none
    if let background = settings.background {
      backdrop = backdrop ?? .part()
      backdrop?.show(background, from: context)
      backgroundColor = .clear
    } else if let gone = backdrop.take() {
      gone.close()
      backgroundColor = defaultBackgroundConfiguration().backgroundColor
    }
    backgroundView = backdrop
    if settings.hidesSeparator != old.hidesSeparator { list?.placeSeparators() }
  }

  func placeSeparator(isHidden: Bool) {
    let start = (settings.insets?.leading ?? list?.margin ?? 0) + (settings.hasIcon ? Self.iconRoom : 0)
    let insets = UIEdgeInsets(top: 0, left: isHidden ? 1e6 : start, bottom: 0, right: 0)
    if separatorInset != insets { separatorInset = insets }
  }

  override func layoutSubviews() {
    super.layoutSubviews()
    host.frame = contentView.bounds
  }

  override func sizeThatFits(_ size: CGSize) -> CGSize {
    let width = max(size.width - bounds.width + contentView.bounds.width, 0)
    let height = host.size(for: ProposedViewSize(width: width, height: nil)).height
    measured = CGSize(width: width, height: height)
    return CGSize(width: size.width, height: height)
  }

  /// The icon is tinted, and has a column of its own.
  private struct RowLabelStyle: LabelStyle {
    func makeBody(configuration: Configuration) -> some View {
      HStack(spacing: 16) {
        configuration.icon.imageScale(.large).foregroundStyle(.tint).frame(width: RowCell.iconRoom - 16, height: 20)
        configuration.title
      }
      .contributing(to: RowSettings.self) { $0.hasIcon = true }
    }
  }
}

/// A section's header or footer.
final class BoundaryView: UITableViewHeaderFooterView {
  let host = HostingView.part()
  let section: Int
  let isHeader: Bool

  init(section: Int, isHeader: Bool) {
    self.section = section
    self.isHeader = isHeader
    super.init(reuseIdentifier: nil)
    contentView.addSubview(host)
  }

  required init?(coder: NSCoder) { nil }

  func show(_ view: AnyView, in list: ListElement) {
    let isPlain = list.table.style == .plain
    let above: CGFloat = isHeader && !isPlain ? 16 : 6
    let content = HStack { view }.font(isPlain && isHeader ? .subheadline.weight(.semibold) : .footnote)
      .foregroundStyle(Color.secondary).textCase(isHeader && !isPlain ? .uppercase : nil)
      .padding(EdgeInsets(top: above, leading: list.margin, bottom: 6, trailing: list.margin))
      .frame(maxWidth: .infinity, alignment: .leading)
    host.show(content.hangingFromTop(), from: list.context)
  }

  override func layoutSubviews() {
    super.layoutSubviews()
    host.frame = contentView.bounds
  }

  override func systemLayoutSizeFitting(
    _ targetSize: CGSize, withHorizontalFittingPriority across: UILayoutPriority,
    verticalFittingPriority down: UILayoutPriority
  ) -> CGSize {
    host.size(for: ProposedViewSize(width: targetSize.width, height: nil))
  }
}

extension View {
  /// It keeps its own height and its place, while the table changes the height of its cell.
  fileprivate func hangingFromTop() -> some View {
    fixedSize(horizontal: false, vertical: true).frame(minHeight: 0, maxHeight: .infinity, alignment: .top)
  }
}
