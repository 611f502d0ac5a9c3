import FlipbookGraphics
import FlipbookScrolling
import FlipbookViews
import Foundation

extension UICollectionView: Tiled {
  func readCounts() -> [Int] {
    guard let dataSource else { return [] }
    return (0..<checked(dataSource.numberOfSections(in: self))).map {
      checked(dataSource.collectionView(self, numberOfItemsInSection: $0))
    }
  }

  func rebuildGeometry(after map: UpdateMap?) {
    let context = layout.makeContext()
    context.invalidateEverything = map == nil
    context.invalidateDataSourceCounts = true
    if let map, let layout = layout as? SectionedLayout { layout.measured = map.carry(layout.measured) }
    layout.invalidateLayout(with: context)
    guard let map else { return }
    prepareGeometry()
    layout.prepare(forCollectionViewUpdates: map.updateItems)
  }

  func prepareGeometry() {
    _ = tiler.counts
    guard !isPreparing, !bounds.isEmpty else { return }
    isPreparing = true
    if !layout.isValid || (layout as? SectionedLayout)?.isOutgrown == true {
      layout.prepare()
      // A layout that sets its own properties as it prepares has invalidated itself.
      layout.isValid = true
    }
    isPreparing = false
    if needsMeasuring {
      needsMeasuring = false
      for key in tiler.sortedKeys {
        if let view = tiler.tiles[key]?.view, let placement = placement(of: key) { _ = measure(view, at: placement) }
      }
    }
    contentSize =
      Vector(layout.collectionViewContentSize).replacing(
        with: 0, where: .!(Vector(layout.collectionViewContentSize) .< .infinity)
      ).cgSize
    shelves.arrange()
  }

  func placements(in rect: CGRect) -> [Placement] {
    layout.layoutAttributesForElements(in: rect)?.map(shelves.adjusted) ?? []
  }

  func placement(of key: ListKey) -> Placement? {
    guard tiler.isLoaded, tiler.counts.holds(key) || !key.isCell else { return nil }
    let own =
      switch key.kind {
      case nil: layout.layoutAttributesForItem(at: key.path)
      case let kind? where key.isDecoration: layout.layoutAttributesForDecorationView(ofKind: kind, at: key.path)
      case let kind?: layout.layoutAttributesForSupplementaryView(ofKind: kind, at: key.path)
      }
    // A layout often changes its attributes only where it is asked for many.
    let nearby =
      own?.frame.intersects(bounds) != false && tiler.isUpdating ? placements(in: bounds).first { $0.key == key } : nil
    return nearby ?? own
  }

  func container(of key: ListKey) -> UIView { shelves.holding(key) ?? self }

  func makeView(for placement: Placement) -> UIView? {
    let key = placement.key
    guard let kind = key.kind else { return dataSource?.collectionView(self, cellForItemAt: key.path) }
    guard key.isDecoration else {
      return dataSource?.collectionView(self, viewForSupplementaryElementOfKind: kind, at: key.path)
    }
    register(layout.decorationClasses[kind], forSupplementaryViewOfKind: kind, withReuseIdentifier: kind)
    return dequeue(kind, for: key)
  }

  func measure(_ view: UIView, at placement: Placement) -> Bool {
    guard let view = view as? UICollectionReusableView, !placement.key.isDecoration else { return false }
    let sectioned = layout as? SectionedLayout
    let sides = sectioned?.geometry.estimatedSides(of: placement.key) ?? [true, true]
    guard sides.contains(true) else { return false }
    view.fixedSides = sides.map { !$0 }
    let preferred = view.preferredLayoutAttributesFitting(placement.duplicate)
    if let sectioned {
      return sectioned.resize(
        placement.key,
        to: Vector(
          sides[0] ? preferred.size.width : placement.size.width,
          sides[1] ? preferred.size.height : placement.size.height))
    }
    guard layout.shouldInvalidateLayout(forPreferredLayoutAttributes: preferred, withOriginalAttributes: placement)
    else { return false }
    layout.invalidateLayout(
      with: layout.invalidationContext(forPreferredLayoutAttributes: preferred, withOriginalAttributes: placement))
    return true
  }

  func dress(_ view: UIView, at placement: Placement) {
    (view as? UICollectionViewListCell)?.take(placeOf: placement.key, in: self)
    (view as? UICollectionReusableView)?.apply(placement)
  }

  func willDisplay(_ view: UIView, at key: ListKey) {
    if let cell = view as? UICollectionViewCell, key.isCell {
      delegate?.collectionView(self, willDisplay: cell, forItemAt: key.path)
    } else if let view = view as? UICollectionReusableView, let kind = key.kind, !key.isDecoration {
      delegate?.collectionView(self, willDisplaySupplementaryView: view, forElementKind: kind, at: key.path)
    }
  }

  func didEndDisplaying(_ view: UIView, at key: ListKey) {
    guard let cell = view as? UICollectionViewCell, key.isCell else { return }
    swipes.release(cell)
    delegate?.collectionView(self, didEndDisplaying: cell, forItemAt: key.path)
  }

  func absence(of placement: Placement, isEntering: Bool, _ animation: ListUpdate.Animation) -> Placement? {
    let faded = placement.duplicate
    faded.alpha = 0
    layout.faded = faded.duplicate
    defer { layout.faded = nil }
    let path = placement.indexPath
    guard let kind = placement.key.kind else {
      return
        (isEntering
        ? layout.initialLayoutAttributesForAppearingItem(at: path)
        : layout.finalLayoutAttributesForDisappearingItem(at: path)) ?? faded
    }
    return
      (isEntering
      ? layout.initialLayoutAttributesForAppearingSupplementaryElement(ofKind: kind, at: path)
      : layout.finalLayoutAttributesForDisappearingSupplementaryElement(ofKind: kind, at: path)) ?? faded
  }

  func didRenumber(by map: UpdateMap?) {
    selection.renumber(by: map)
    shelves.renumber(by: map)
  }

  func didStartAnimations() { layout.finalizeCollectionViewUpdates() }

  func listConfiguration(of section: Int) -> UICollectionLayoutListConfiguration? {
    (layout as? UICollectionViewCompositionalLayout)?.section(section)?.list
  }
}

extension UICollectionView: ScrollSnapping {
  package func restingOffset(for offset: CGPoint, velocity: CGPoint) -> CGPoint {
    layout.targetContentOffset(forProposedContentOffset: offset, withScrollingVelocity: velocity)
  }
}

extension UICollectionView: Selecting {
  var selectsAny: Bool {
    isEditing ? allowsSelectionDuringEditing || allowsMultipleSelectionDuringEditing : allowsSelection
  }
  var selectsSeveral: Bool { isEditing ? allowsMultipleSelectionDuringEditing : allowsMultipleSelection }

  func mayHighlight(_ path: IndexPath) -> Bool { delegate?.collectionView(self, shouldHighlightItemAt: path) ?? true }

  func showHighlight(_ isOn: Bool, at path: IndexPath) {
    cellForItem(at: path)?.isHighlighted = isOn
    if isOn {
      delegate?.collectionView(self, didHighlightItemAt: path)
    } else {
      delegate?.collectionView(self, didUnhighlightItemAt: path)
    }
  }

  func target(ofTapAt path: IndexPath, selects: Bool) -> IndexPath? {
    let may =
      selects
      ? delegate?.collectionView(self, shouldSelectItemAt: path)
      : delegate?.collectionView(self, shouldDeselectItemAt: path)
    return may == false ? nil : path
  }

  func showSelection(_ isOn: Bool, at path: IndexPath, animated: Bool) {
    guard let cell = cellForItem(at: path) else { return }
    if animated { cell.layoutIfNeeded() }
    UIView.animate(at: animated ? .rows : nil) {
      cell.isSelected = isOn
      if animated { cell.layoutIfNeeded() }
    }
  }

  func announceTap(at path: IndexPath, selects: Bool) {
    if selects {
      delegate?.collectionView(self, didSelectItemAt: path)
    } else {
      delegate?.collectionView(self, didDeselectItemAt: path)
    }
  }
}

extension UpdateMap {
  @MainActor fileprivate var updateItems: [UICollectionViewUpdateItem] {
    func items<Place>(_ changes: ListUpdate.Changes<Place>, path: (Place) -> IndexPath) -> [UICollectionViewUpdateItem]
    {
      let moves = changes.moved.map { (path($0), path($1)) }.sorted { $0.0 < $1.0 }
      return changes.deleted.keys.map(path).sorted().map { UICollectionViewUpdateItem(.delete, from: $0) }
        + changes.inserted.keys.map(path).sorted().map { UICollectionViewUpdateItem(.insert, to: $0) }
        + changes.reloaded.keys.map(path).sorted().map { UICollectionViewUpdateItem(.reload, from: $0, to: $0) }
        + moves.map { UICollectionViewUpdateItem(.move, from: $0, to: $1) }
    }
    return items(update.sections) { IndexPath(item: NSNotFound, section: $0) } + items(update.items, path: \.path)
  }
}
