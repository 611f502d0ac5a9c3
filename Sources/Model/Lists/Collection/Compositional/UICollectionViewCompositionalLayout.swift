import FlipbookControls
import FlipbookGraphics
import FlipbookScrolling
import FlipbookViews
import Foundation

/// What holds for a whole compositional layout.
@preconcurrency @MainActor open class UICollectionViewCompositionalLayoutConfiguration: NSObject {
  /// The way in which the sections follow each other.
  open var scrollDirection = UICollectionView.ScrollDirection.vertical
  /// The room between them.
  open var interSectionSpacing: CGFloat = 0
  /// What lies before and after them all.
  open var boundarySupplementaryItems: [NSCollectionLayoutBoundarySupplementaryItem] = []
  /// What the sections' insets count from, unless they say.
  open var contentInsetsReference = UIContentInsetsReference.safeArea
}

/// Gives the section for a number.
public typealias UICollectionViewCompositionalLayoutSectionProvider = (Int, any NSCollectionLayoutEnvironment) ->
  NSCollectionLayoutSection?

/// A layout that is put together from items, groups and sections.
open class UICollectionViewCompositionalLayout: SectionedLayout {
  private let provider: UICollectionViewCompositionalLayoutSectionProvider
  private var sections: [NSCollectionLayoutSection?] = []
  private(set) var surroundings: LayoutSurroundings?
  /// What holds for all sections.
  open var configuration: UICollectionViewCompositionalLayoutConfiguration { didSet { invalidateLayout() } }

  /// Makes a layout whose sections may differ.
  public init(
    sectionProvider: @escaping UICollectionViewCompositionalLayoutSectionProvider,
    configuration: UICollectionViewCompositionalLayoutConfiguration
  ) {
    provider = sectionProvider
    self.configuration = configuration
    super.init()
  }

  /// The same, scrolling up and down.
  public init(sectionProvider: @escaping UICollectionViewCompositionalLayoutSectionProvider) {
    provider = sectionProvider
    configuration = UICollectionViewCompositionalLayoutConfiguration()
    super.init()
  }

  /// Makes a layout whose sections are all alike.
  public convenience init(
    section: NSCollectionLayoutSection, configuration: UICollectionViewCompositionalLayoutConfiguration = .init()
  ) {
    self.init(sectionProvider: { _, _ in section }, configuration: configuration)
  }

  /// There are no archives to decode, so this fails.
  public required init?(coder: NSCoder) { nil }

  /// A layout that looks like a table.
  public static func list(using configuration: UICollectionLayoutListConfiguration)
    -> UICollectionViewCompositionalLayout
  {
    UICollectionViewCompositionalLayout { .list(using: configuration, layoutEnvironment: $1) }
  }

  func section(_ number: Int) -> NSCollectionLayoutSection? {
    sections.indices.contains(number) ? sections[number] : nil
  }

  override func makeGeometry(for view: UICollectionView, measured: [Int: [Int: Vector]]) -> SectionStack {
    let axis = configuration.scrollDirection == .vertical ? 1 : 0
    let room = view.areaWithinInsets.size.asSize
    let surroundings = LayoutSurroundings(
      contentSize: view.bounds.size, effectiveContentSize: room.cgSize, traitCollection: view.traitCollection)
    self.surroundings = surroundings
    sections = view.tiler.counts.indices.map { provider($0, surroundings) }
    if axis == 1 { view.alwaysBounceVertical = true }
    if let list = sections.lazy.compactMap({ $0?.list }).first {
      _ = view.swipes
      if view.backgroundColor == .systemBackground {
        view.backgroundColor =
          list.backgroundColor ?? (list.appearance.style == .plain ? .systemBackground : .systemGroupedBackground)
      }
    }
    let geometries = view.tiler.counts.enumerated().map { number, count in
      guard let section = sections[number] else {
        view.fail(.noLayout(section: number))
        return SectionGeometry()
      }
      return geometry(of: section, count: count, in: view, axis: axis, measured: measured[number] ?? [:])
    }
    let ends = Self.boundaries(
      configuration.boundarySupplementaryItems, in: Rect(origin: .zero, size: room), axis: axis)
    return SectionStack(
      geometries, axis: axis, breadth: room[1 - axis], spacing: configuration.interSectionSpacing,
      header: SectionGeometry(boundaries: ends.filter(\.isLeading)),
      footer: SectionGeometry(boundaries: ends.filter { !$0.isLeading }))
  }

  private func geometry(
    of section: NSCollectionLayoutSection, count: Int, in view: UICollectionView, axis: Int, measured: [Int: Vector]
  ) -> SectionGeometry {
    let reference =
      section.contentInsetsReference == .automatic
      ? configuration.contentInsetsReference : section.contentInsetsReference
    let margin =
      [.layoutMargins, .readableContent].contains(reference) && axis == 1 ? Vector(view.layoutMargins.left, 0) : .zero
    let (before, after) = (section.contentInsets.before + margin, section.contentInsets.after + margin)
    let whole = Rect(origin: .zero, size: view.areaWithinInsets.size.asSize)
    let across = Vector(along: 1 - axis, 1)
    let inside = Rect(origin: before * across, size: (whole.size - (before + after) * across).asSize)
    let (group, traits) = (section.group, view.traitCollection)
    let lines = Lines(
      count: count, axis: section.orthogonalScrollingBehavior == .none ? axis : 1 - axis,
      spacing: section.interGroupSpacing, measured: measured
    ) { first, measured in
      var solver = GroupSolver(from: first, of: count, measured: measured, traits: traits)
      return solver.solve(group, in: inside.size)
    }
    return SectionGeometry(
      lines: lines, before: before, after: after,
      boundaries: Self.boundaries(
        section.boundarySupplementaryItems, in: section.supplementariesFollowContentInsets ? inside : whole, axis: axis),
      decorations: section.decorationItems.map { ($0.elementKind, UIEdgeInsets($0.contentInsets)) },
      estimatedSides: { item in
        var solver = GroupSolver(
          from: lines.firstOfLine(holding: item), of: count, measured: lines.measured, traits: traits)
        let first = solver.next
        _ = solver.solve(group, in: inside.size)
        return solver.estimates.dropFirst(item - first).first ?? [false, false]
      })
  }

  private static func boundaries(_ items: [NSCollectionLayoutBoundarySupplementaryItem], in room: Rect, axis: Int)
    -> [SectionGeometry.Boundary]
  {
    items.map { item in
      let across: Double =
        [.topLeading: 0, .leading: 0, .bottomLeading: 0, .topTrailing: 1, .trailing: 1, .bottomTrailing: 1][
          item.alignment] ?? 0.5
      let down: Double =
        [.topLeading: 0, .top: 0, .topTrailing: 0, .bottomLeading: 1, .bottom: 1, .bottomTrailing: 1][item.alignment]
        ?? 0.5
      let share = Vector(across, down)
      var frame = room.part(of: item.layoutSize.resolved(in: room.size), at: share)
      frame.origin[axis] = 0
      frame.origin[1 - axis] += item.contentInsets.before[1 - axis]
      frame.size[1 - axis] -= (item.contentInsets.before + item.contentInsets.after)[1 - axis]
      return SectionGeometry.Boundary(
        kind: item.elementKind, isLeading: share[axis] < 1, frame: frame, pins: item.pinToVisibleBounds,
        isEstimated: item.layoutSize.estimatedSides[axis])
    }
  }
}
