// A table and a grid, each of 1,000 and of 100,000 items, for a finger to fling.
import UIKit

final class Rows: UITableViewController {
  var count = 0

  override func tableView(_ tableView: UITableView, numberOfRowsInSection section: Int) -> Int { count }

  override func tableView(_ tableView: UITableView, cellForRowAt indexPath: IndexPath) -> UITableViewCell {
    let cell =
      tableView.dequeueReusableCell(withIdentifier: "row") ?? UITableViewCell(style: .default, reuseIdentifier: "row")
    cell.textLabel?.text = "Row \(indexPath.row)"
    return cell
  }
}

final class Tiles: UICollectionViewController {
  var count = 0

  override func viewDidLoad() { collectionView.register(UICollectionViewCell.self, forCellWithReuseIdentifier: "tile") }

  override func collectionView(_ collectionView: UICollectionView, numberOfItemsInSection section: Int) -> Int { count }

  override func collectionView(_ collectionView: UICollectionView, cellForItemAt indexPath: IndexPath)
    -> UICollectionViewCell
  {
    let cell = collectionView.dequeueReusableCell(withReuseIdentifier: "tile", for: indexPath)
    cell.backgroundColor = UIColor(hue: CGFloat(indexPath.item % 37) / 37, saturation: 1, brightness: 1, alpha: 1)
    return cell
  }
}

@MainActor private func table(of count: Int) -> UIViewController {
  let rows = Rows()
  rows.count = count
  return rows
}

@MainActor private func collection(of count: Int) -> UIViewController {
  let layout = UICollectionViewFlowLayout()
  layout.itemSize = CGSize(width: 150, height: 100)
  let tiles = Tiles(collectionViewLayout: layout)
  tiles.count = count
  return tiles
}

#Preview("table 1000") { table(of: 1000) }
#Preview("table 100000") { table(of: 100_000) }
#Preview("collection 1000") { collection(of: 1000) }
#Preview("collection 100000") { collection(of: 100_000) }
