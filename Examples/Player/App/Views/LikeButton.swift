import UIKit

/// A heart that springs when it is chosen, and throws sparks.
@IBDesignable final class LikeButton: UIControl {
  @IBInspectable var sparkCount: Int = 12
  private let heart = UIImageView(image: UIImage(named: "heart"))

  override init(frame: CGRect) {
    super.init(frame: frame)
    heart.tintColor = .systemGray3
    addSubview(heart)
    addTarget(self, action: #selector(toggle), for: .touchUpInside)
  }

  required init?(coder: NSCoder) { fatalError("not used") }

  @objc private func toggle() {
    isSelected.toggle()
    heart.tintColor = isSelected ? UIColor(named: "Accent") : .systemGray3
    guard isSelected else { return }
    #if os(iOS)
      UIImpactFeedbackGenerator(style: .light).impactOccurred()
      for _ in 0..<sparkCount { throwSpark() }
    #endif
    heart.transform = CGAffineTransform(scaleX: 0.4, y: 0.4)
    UIView.animate(springDuration: 0.35, bounce: 0.5) { self.heart.transform = .identity }
  }

  private func throwSpark() {
    let spark = UIView(frame: CGRect(x: 0, y: 0, width: 5, height: 5))
    spark.center = heart.center
    spark.layer.cornerRadius = 2.5
    spark.backgroundColor = [UIColor.systemYellow, .systemTeal, .systemPurple].randomElement()
    insertSubview(spark, belowSubview: heart)
    let angle = CGFloat.random(in: 0..<2 * .pi)
    let reach = CGFloat(24 + arc4random_uniform(12))
    UIView.animate(withDuration: 0.6, delay: 0, options: .curveEaseOut) {
      spark.transform = CGAffineTransform(translationX: reach * cos(angle), y: reach * sin(angle))
      spark.alpha = 0
    } completion: { _ in
      spark.removeFromSuperview()
    }
  }
}

extension LikeButton {
  override func layoutSubviews() {
    super.layoutSubviews()
    heart.center = CGPoint(x: bounds.midX, y: bounds.midY)
  }
}
