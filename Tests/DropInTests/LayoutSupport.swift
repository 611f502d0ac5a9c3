import UIKit

/// A view with an intrinsic size, that constraints place.
final class Box: UIView {
  var size: CGSize { didSet { invalidateIntrinsicContentSize() } }

  init(_ width: CGFloat = -1, _ height: CGFloat = -1, named name: String? = nil, in superview: UIView? = nil) {
    size = CGSize(width: width, height: height)
    super.init(frame: .zero)
    accessibilityIdentifier = name
    translatesAutoresizingMaskIntoConstraints = false
    superview?.addSubview(self)
  }

  required init?(coder: NSCoder) { nil }

  override var intrinsicContentSize: CGSize { size }

  /// The frame as x, y, width and height, to a thousandth.
  var numbers: [Double] {
    [frame.minX, frame.minY, frame.width, frame.height].map { ($0.native * 1000).rounded() / 1000 }
  }
}

extension UIView {
  @discardableResult func pin(to guide: UILayoutGuide) -> [NSLayoutConstraint] {
    let constraints = [
      topAnchor.constraint(equalTo: guide.topAnchor), leadingAnchor.constraint(equalTo: guide.leadingAnchor),
      bottomAnchor.constraint(equalTo: guide.bottomAnchor), trailingAnchor.constraint(equalTo: guide.trailingAnchor),
    ]
    NSLayoutConstraint.activate(constraints)
    return constraints
  }
}

@MainActor func activate(_ formats: String..., options: NSLayoutConstraint.FormatOptions = [], views: [String: Any]) {
  for format in formats {
    NSLayoutConstraint.activate(
      NSLayoutConstraint.constraints(withVisualFormat: format, options: options, metrics: ["gap": 24], views: views))
  }
}
