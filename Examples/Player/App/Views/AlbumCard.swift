import UIKit

/// A card that opens to show its notes when it is tapped. Constraints give it its size.
final class AlbumCard: UIControl {
  private let cover = UIView()
  private let notes = UILabel()
  private lazy var coverWidth = cover.widthAnchor.constraint(equalToConstant: 32)

  override init(frame: CGRect) {
    super.init(frame: frame)
    backgroundColor = .secondarySystemBackground
    layer.cornerRadius = 12
    clipsToBounds = true
    cover.backgroundColor = UIColor(named: "Accent")
    cover.layer.cornerRadius = 6
    let title = UILabel()
    title.text = "Night Drive"
    title.font = .systemFont(ofSize: 15, weight: .semibold)
    notes.text = "Nine songs for an empty road, recorded in one week."
    notes.font = .systemFont(ofSize: 12)
    notes.numberOfLines = 0
    notes.contentMode = .top
    notes.isHidden = true
    notes.alpha = 0

    let header = UIStackView(arrangedSubviews: [cover, title])
    header.alignment = .center
    header.spacing = 8
    title.contentMode = .left
    let column = UIStackView(arrangedSubviews: [header, notes])
    column.axis = .vertical
    column.spacing = 8
    column.isUserInteractionEnabled = false
    column.translatesAutoresizingMaskIntoConstraints = false
    addSubview(column)
    NSLayoutConstraint.activate([
      coverWidth, cover.heightAnchor.constraint(equalTo: cover.widthAnchor),
      column.topAnchor.constraint(equalTo: layoutMarginsGuide.topAnchor),
      column.bottomAnchor.constraint(equalTo: layoutMarginsGuide.bottomAnchor),
      column.leadingAnchor.constraint(equalTo: layoutMarginsGuide.leadingAnchor),
      column.trailingAnchor.constraint(equalTo: layoutMarginsGuide.trailingAnchor),
    ])
    addTarget(self, action: #selector(toggle), for: .touchUpInside)
  }

  required init?(coder: NSCoder) { fatalError("not used") }

  @objc private func toggle() {
    isSelected.toggle()
    UIView.animate(withDuration: 0.4) {
      self.coverWidth.constant = self.isSelected ? 52 : 32
      self.notes.isHidden = !self.isSelected
      self.notes.alpha = self.isSelected ? 1 : 0
      self.superview?.layoutIfNeeded()
    }
  }
}
