import Testing
import UIKit

@MainActor struct DynamicTypeTests {
  private let stage = Stage.phone()

  private func addLabel(adjusts: Bool) -> UILabel {
    let label = UILabel()
    label.font = .preferredFont(forTextStyle: .body)
    label.adjustsFontForContentSizeCategory = adjusts
    stage.view.addSubview(label)
    return label
  }

  @Test func onlyALabelThatAdjustsFollowsTheStage() {
    let labels = [true, false].map(addLabel)
    var previous: [UIContentSizeCategory] = []
    labels[1].registerForTraitChanges([UITraitPreferredContentSizeCategory.self]) { (_: UILabel, traits) in
      previous.append(traits.preferredContentSizeCategory)
    }
    stage.contentSizeCategory = .accessibilityMedium
    #expect(labels.map(\.font.pointSize) == [28, 17] && previous == [.large])
    #expect(UIFont.preferredFont(forTextStyle: .footnote).pointSize == 23)
  }

  @Test func anOverrideHoldsBelowItsViewUntilItIsRemoved() {
    let label = addLabel(adjusts: true)
    stage.view.traitOverrides.preferredContentSizeCategory = .extraSmall
    #expect(label.font.pointSize == 14)
    stage.view.traitOverrides.remove(UITraitPreferredContentSizeCategory.self)
    #expect(label.font.pointSize == 17)
  }

  @Test func metricsScaleAFontOfYourOwnUpToItsLimit() {
    stage.contentSizeCategory = .extraExtraExtraLarge
    let metrics = UIFontMetrics(forTextStyle: .body)
    #expect(metrics.scaledFont(for: .systemFont(ofSize: 34)).pointSize == 46)
    #expect(metrics.scaledFont(for: .systemFont(ofSize: 34), maximumPointSize: 40).pointSize == 40)
  }

  @Test(arguments: [true, false]) func rowsOnScreenGrowWithTheText(isTable: Bool) throws {
    final class Rows: NumberGrid {
      private let registration = UICollectionView.CellRegistration<UICollectionViewListCell, String> { cell, _, text in
        var content = cell.defaultContentConfiguration()
        content.text = text
        cell.contentConfiguration = content
      }

      override func collectionView(_ view: UICollectionView, cellForItemAt indexPath: IndexPath) -> UICollectionViewCell
      {
        view.dequeueConfiguredReusableCell(using: registration, for: indexPath, item: "0")
      }
    }
    stage.rootViewController =
      isTable
      ? TextTable(count: 1)
      : Rows([1], layout: UICollectionViewCompositionalLayout.list(using: .init(appearance: .plain)))
    try stage.advance(by: 0)
    stage.contentSizeCategory = .accessibilityExtraLarge
    try stage.advance(by: 0)
    // A line of 40 points is 48 high, and has 11 above and below.
    #expect((stage.rootViewController?.view as? UIScrollView)?.contentSize.height == 70)
  }
}
