import UIKit

/// The tracks that play next. A swipe removes one, a grip moves one, and a tap shows one.
final class QueueController: UITableViewController {
  private(set) var tracks = (1...200).map { "Track \($0)" }

  override func viewDidLoad() {
    super.viewDidLoad()
    title = "Queue"
    navigationItem.rightBarButtonItem = editButtonItem
    tableView.register(UITableViewCell.self, forCellReuseIdentifier: "track")
  }

  override func tableView(_ tableView: UITableView, numberOfRowsInSection section: Int) -> Int { tracks.count }

  override func tableView(_ tableView: UITableView, cellForRowAt indexPath: IndexPath) -> UITableViewCell {
    let cell = tableView.dequeueReusableCell(withIdentifier: "track", for: indexPath)
    var content = cell.defaultContentConfiguration()
    content.text = tracks[indexPath.row]
    cell.contentConfiguration = content
    cell.accessoryType = .disclosureIndicator
    return cell
  }

  override func tableView(
    _ tableView: UITableView, commit editingStyle: UITableViewCell.EditingStyle, forRowAt indexPath: IndexPath
  ) {
    tracks.remove(at: indexPath.row)
    tableView.deleteRows(at: [indexPath], with: .automatic)
  }

  override func tableView(_ tableView: UITableView, moveRowAt source: IndexPath, to destination: IndexPath) {
    tracks.insert(tracks.remove(at: source.row), at: destination.row)
  }

  override func tableView(_ tableView: UITableView, didSelectRowAt indexPath: IndexPath) {
    let track = UIViewController()
    track.title = tracks[indexPath.row]
    track.view.backgroundColor = .secondarySystemBackground
    track.view.addSubview(LikeButton(frame: CGRect(x: track.view.bounds.midX - 40, y: 120, width: 80, height: 80)))
    show(track, sender: self)
  }
}
