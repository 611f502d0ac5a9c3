import Testing
import UIKit

/// Numbers that mean nothing may fail the stage, but never trap or hang.
@MainActor struct OddNumberTests {
  private nonisolated static let numbers: [CGFloat] = [.nan, .infinity, -.infinity, -1000, 0, 1e300]
  private let stage = Stage(size: CGSize(width: 320, height: 480))

  init() { stage.onWarning = { _ in } }

  private func fling(_ view: UIScrollView) {
    for end in [(100, 100), (20, 300)] as [(CGFloat, CGFloat)] {
      stage.fling(from: (100, 300), to: end)
      try? stage.advance(by: 0.5)
    }
    #expect(view.contentOffset.x.isFinite && view.contentOffset.y.isFinite)
  }

  @Test(arguments: numbers, 0..<6) func inAScrollView(number: CGFloat, place: Int) throws {
    @MainActor final class Zooming: UIScrollViewDelegate {
      func viewForZooming(in scrollView: UIScrollView) -> UIView? { scrollView.subviews.first }
    }
    let view = UIScrollView()
    let delegate = Zooming()
    view.delegate = delegate
    view.contentSize = CGSize(width: 1000, height: 1000)
    view.addSubview(UIView(frame: rect(0, 0, 1000, 1000)))
    try stage.fill(with: view)
    switch place {
    case 0: view.contentSize.height = number
    case 1: view.contentInset.top = number
    case 2: view.scrollRectToVisible(rect(0, number, 1, number), animated: true)
    case 3: view.setContentOffset(CGPoint(x: 0, y: number), animated: true)
    case 4: view.decelerationRate = UIScrollView.DecelerationRate(rawValue: number)
    default:
      view.minimumZoomScale = number
      view.zoomScale = number
    }
    withExtendedLifetime(delegate) { fling(view) }
  }

  @Test(arguments: numbers, 0..<4) func inAFlow(number: CGFloat, place: Int) {
    let flow = UICollectionViewFlowLayout()
    switch place {
    case 0: flow.itemSize = CGSize(width: number, height: number)
    case 1: flow.minimumLineSpacing = number
    case 2: flow.minimumInteritemSpacing = number
    default: flow.sectionInset = UIEdgeInsets(top: number, left: number, bottom: 0, right: 0)
    }
    let grid = NumberGrid([20, 0, 20], layout: flow)
    stage.rootViewController = grid
    fling(grid.collectionView)
  }

  @Test(arguments: numbers, 0..<6) func inACompositionalLayout(number: CGFloat, place: Int) {
    let section = NSCollectionLayoutSection.rows(of: 2, width: .fractionalWidth(place % 3 == 0 ? number : 1))
    section.orthogonalScrollingBehavior = place < 3 ? .none : .groupPagingCentered
    section.interGroupSpacing = place % 3 == 1 ? number : 0
    section.contentInsets.top = place % 3 == 2 ? number : 0
    let grid = NumberGrid([20, 0, 20, 20, 20], layout: UICollectionViewCompositionalLayout(section: section))
    stage.rootViewController = grid
    fling(grid.collectionView)
  }
}
