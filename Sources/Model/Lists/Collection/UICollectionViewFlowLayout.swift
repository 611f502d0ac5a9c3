import FlipbookGraphics
import FlipbookScrolling
import FlipbookViews
import Foundation

/// Puts items side by side, and starts a new line where one is full.
open class UICollectionViewFlowLayout: SectionedLayout {
  /// What a section's insets count from.
  public enum SectionInsetReference: Int, Sendable { case fromContentInset, fromSafeArea, fromLayoutMargins }
  /// As the estimated size, it has each cell size itself.
  public nonisolated static let automaticSize = CGSize(
    width: CGFloat.greatestFiniteMagnitude, height: .greatestFiniteMagnitude)

  /// The way in which the lines follow each other.
  open var scrollDirection = UICollectionView.ScrollDirection.vertical {
    didSet { invalidate(if: scrollDirection != oldValue) }
  }
  /// The size of each item, unless the delegate gives it.
  open var itemSize = CGSize(width: 50, height: 50) { didSet { invalidate(if: itemSize != oldValue) } }
  /// Unless it is zero, each cell sizes itself, and this is the guess until then.
  open var estimatedItemSize = CGSize.zero { didSet { invalidate(if: estimatedItemSize != oldValue) } }
  /// The room between lines.
  open var minimumLineSpacing: CGFloat = 10 { didSet { invalidate(if: minimumLineSpacing != oldValue) } }
  /// The least room between the items of a line.
  open var minimumInteritemSpacing: CGFloat = 10 { didSet { invalidate(if: minimumInteritemSpacing != oldValue) } }
  /// The room round a section's items.
  open var sectionInset = UIEdgeInsets.zero { didSet { invalidate(if: sectionInset != oldValue) } }
  /// What that counts from.
  open var sectionInsetReference = SectionInsetReference.fromContentInset {
    didSet { invalidate(if: sectionInsetReference != oldValue) }
  }
  /// The size of each header. Only its side along the scrolling counts.
  open var headerReferenceSize = CGSize.zero { didSet { invalidate(if: headerReferenceSize != oldValue) } }
  /// The size of each footer.
  open var footerReferenceSize = CGSize.zero { didSet { invalidate(if: footerReferenceSize != oldValue) } }
  /// Whether headers stick while their sections are on screen.
  open var sectionHeadersPinToVisibleBounds = false { didSet { invalidateLayout() } }
  /// Whether footers do.
  open var sectionFootersPinToVisibleBounds = false { didSet { invalidateLayout() } }

  private func invalidate(if hasChanged: Bool) { if hasChanged { invalidateLayout() } }

  override func makeGeometry(for view: UICollectionView, measured: [Int: [Int: Vector]]) -> SectionStack {
    let axis = scrollDirection == .vertical ? 1 : 0
    let breadth = max(view.areaWithinInsets.size[1 - axis], 0)
    let sections = view.tiler.counts.enumerated().map {
      section(number: $0, count: $1, in: view, axis: axis, breadth: breadth, measured: measured[$0] ?? [:])
    }
    return SectionStack(sections, axis: axis, breadth: breadth)
  }

  private func section(
    number: Int, count: Int, in view: UICollectionView, axis: Int, breadth: Double, measured: [Int: Vector]
  ) -> SectionGeometry {
    let delegate = view.delegate as? any UICollectionViewDelegateFlowLayout
    let insets = (delegate?.collectionView(view, layout: self, insetForSectionAt: number) ?? sectionInset).combined(
      with: referenceInsets(in: view, axis: axis), by: +)
    let (before, after) = (Vector(insets.left, insets.top), Vector(insets.right, insets.bottom))
    let isEstimated = estimatedItemSize != .zero
    let sizes = (0..<count).map { item in
      let size =
        delegate?.collectionView(view, layout: self, sizeForItemAt: IndexPath(item: item, section: number)) ?? itemSize
      return Vector(
        isEstimated && size == itemSize && estimatedItemSize != Self.automaticSize ? estimatedItemSize : size
      ).asSize
    }
    let gap: CGFloat =
      delegate?.collectionView(view, layout: self, minimumInteritemSpacingForSectionAt: number)
      ?? minimumInteritemSpacing
    let flow = Flow(
      sizes: sizes, across: 1 - axis, room: breadth - (before + after)[1 - axis],
      gap: gap,
      isGrid: !isEstimated && sizes.allSatisfy { $0 == sizes[0] })
    let header =
      delegate?.collectionView(view, layout: self, referenceSizeForHeaderInSection: number) ?? headerReferenceSize
    let footer =
      delegate?.collectionView(view, layout: self, referenceSizeForFooterInSection: number) ?? footerReferenceSize
    func frame(_ size: CGSize) -> Rect {
      Rect(origin: .zero, size: Vector(along: axis, Vector(size).asSize[axis], across: breadth))
    }
    let boundaries = [
      SectionGeometry.Boundary(
        kind: UICollectionView.elementKindSectionHeader, isLeading: true, frame: frame(header),
        pins: sectionHeadersPinToVisibleBounds),
      SectionGeometry.Boundary(
        kind: UICollectionView.elementKindSectionFooter, isLeading: false, frame: frame(footer),
        pins: sectionFootersPinToVisibleBounds),
    ]
    let spacing: CGFloat =
      delegate?.collectionView(view, layout: self, minimumLineSpacingForSectionAt: number) ?? minimumLineSpacing
    return SectionGeometry(
      lines: Lines(
        count: count, axis: axis, spacing: spacing, measured: isEstimated ? measured : [:], breaker: flow.line),
      before: before, after: after,
      boundaries: boundaries.filter { $0.frame.size[axis] > 0 }, estimatedSides: { _ in [isEstimated, isEstimated] })
  }

  private func referenceInsets(in view: UICollectionView, axis: Int) -> UIEdgeInsets {
    let insets =
      [.fromSafeArea: view.safeAreaInsets, .fromLayoutMargins: view.layoutMargins][sectionInsetReference] ?? .zero
    var sides = insets.combined(with: view.adjustedContentInset) { max($0 - $1, 0) }
    if axis == 1 { (sides.top, sides.bottom) = (0, 0) } else { (sides.left, sides.right) = (0, 0) }
    return sectionInsetReference == .fromContentInset ? .zero : sides
  }
}

/// Breaks one section into lines.
@MainActor private struct Flow {
  let sizes: [Vector]
  /// The axis that a line runs along.
  let across: Int
  let room: Double
  let gap: Double
  /// Whether all items have one size. A last line that is not full then keeps to the columns.
  let isGrid: Bool

  func line(from first: Int, measured: [Int: Vector]) -> Lines.Line {
    var line: [Vector] = []
    var used = -gap
    for item in first..<sizes.count {
      let size = measured[item] ?? sizes[item]
      guard line.isEmpty || used + gap + size[across] <= room + 1e-6 else { break }
      line.append(size)
      used += gap + size[across]
    }
    var count = Double(line.count)
    var spare = room - used
    if isGrid, line[0][across] + gap > 0 {
      count = max(((room + gap + 1e-6) / (line[0][across] + gap)).rounded(.down), 1)
      spare = room + gap - count * (line[0][across] + gap)
    } else if first + line.count == sizes.count, line.count > 1 {
      spare = 0
    }
    let height = line.map { $0[1 - across] }.max() ?? 0
    // An item that is alone in a line lies in its middle.
    var place = count == 1 ? spare / 2 : 0
    let frames = line.map { size in
      defer { place += size[across] + gap + spare / max(count - 1, 1) }
      return Rect(origin: Vector(along: across, place, across: (height - size[1 - across]) / 2), size: size)
    }
    return Lines.Line(frames: frames, size: Vector(along: across, room, across: height))
  }
}
