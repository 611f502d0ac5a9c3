// Code as it is written for iOS, against this release's manual. Never edit it.
import UIKit

@MainActor private func addBox(to parent: UIView, _ color: UIColor, frame: CGRect = .zero) -> UIView {
  let box = UIView(frame: frame)
  box.backgroundColor = color
  parent.addSubview(box)
  return box
}

@MainActor func constraints() -> Stage {
  let stage = makeStage()
  stage.safeAreaInsets = UIEdgeInsets(top: 8, left: 0, bottom: 0, right: 0)
  let view = stage.view
  let stack = UIStackView(arrangedSubviews: [UIColor.red, .green, .blue].map { addBox(to: view, $0) })
  stack.distribution = .fillEqually
  stack.spacing = 4
  stack.translatesAutoresizingMaskIntoConstraints = false
  view.addSubview(stack)
  let height = stack.heightAnchor.constraint(equalToConstant: 10)
  NSLayoutConstraint.activate([
    height, stack.topAnchor.constraint(equalTo: view.safeAreaLayoutGuide.topAnchor),
    stack.centerXAnchor.constraint(equalTo: view.centerXAnchor),
    stack.widthAnchor.constraint(equalTo: view.widthAnchor, multiplier: 0.75),
  ])
  stage.at(0.1) {
    height.constant = 40
    UIView.animate(withDuration: 0.5) { view.layoutIfNeeded() }
  }
  stage.at(0.7) { UIView.animate(withDuration: 0.3) { stack.arrangedSubviews[1].isHidden = true } }
  return stage
}

@MainActor func animator() -> Stage {
  let stage = makeStage()
  let box = addBox(to: stage.view, .systemIndigo, frame: CGRect(x: 4, y: 24, width: 16, height: 16))
  let animator = UIViewPropertyAnimator(duration: 1, curve: .easeInOut) { box.center.x = 80 }
  animator.addCompletion { position in box.alpha = position == .start ? 0.5 : 1 }
  stage.at(0) { animator.startAnimation() }
  stage.at(0.4) {
    animator.pauseAnimation()
    animator.fractionComplete = 0.8
  }
  stage.at(0.7) {
    animator.isReversed = true
    animator.continueAnimation(withTimingParameters: nil, durationFactor: 0.5)
  }
  return stage
}

@MainActor func controllers() -> Stage {
  let stage = makeStage()
  let (list, detail) = (UIViewController(), UIViewController())
  list.view.backgroundColor = .systemYellow
  detail.view.backgroundColor = .systemBlue
  detail.modalPresentationStyle = .fullScreen
  stage.rootViewController = list
  stage.at(0.1) { list.present(detail, animated: true) }
  stage.at(0.8) { detail.dismiss(animated: true) }
  return stage
}

private final class Card: UIView {
  func follow(_ pan: UIPanGestureRecognizer) {
    transform = CGAffineTransform(translationX: pan.translation(in: superview).x, y: 0)
  }
}

@MainActor func touches() -> Stage {
  let stage = makeStage()
  let card = Card(frame: CGRect(x: 4, y: 4, width: 20, height: 20))
  card.backgroundColor = .systemOrange
  let pan = UIPanGestureRecognizer()
  pan.addTarget(card, action: Selector("follow") { (card: Card, _) in card.follow(pan) })
  card.addGestureRecognizer(pan)
  let button = UIButton(frame: CGRect(x: 4, y: 36, width: 88, height: 24))
  button.backgroundColor = .systemGray
  button.addAction(UIAction { _ in button.backgroundColor = .systemGreen }, for: .touchUpInside)
  stage.view.addSubview(card)
  stage.view.addSubview(button)
  stage.drag(from: card.center, to: CGPoint(x: 80, y: 14), duration: 0.5)
  stage.at(0.7) { stage.tap(at: button.center) }
  return stage
}

@MainActor func runLoop() -> Stage {
  let stage = makeStage()
  stage.duration = 1
  let ticked = addBox(to: stage.view, .systemRed, frame: CGRect(x: 0, y: 8, width: 8, height: 16))
  let linked = addBox(to: stage.view, .systemBlue, frame: CGRect(x: 0, y: 40, width: 8, height: 16))
  Timer.scheduledTimer(withTimeInterval: 0.3, repeats: true) { _ in
    MainActor.assumeIsolated { ticked.frame.size.width += 20 }
  }
  let step = Selector("step") { (view: UIView, _) in view.center.x += 1 }
  CADisplayLink(target: linked, selector: step).add(to: .main, forMode: .common)
  DispatchQueue.main.async { linked.alpha = 0.5 }
  return stage
}

@MainActor func richText() -> Stage {
  let stage = makeStage()
  let text = NSMutableAttributedString(string: "Plain and ", attributes: [.font: UIFont(name: "Roboto", size: 14)!])
  text.append(
    NSAttributedString(
      string: "marked words",
      attributes: [
        .font: UIFont(name: "Roboto-Bold", size: 14)!, .foregroundColor: UIColor.systemRed,
        .underlineStyle: NSUnderlineStyle.single.rawValue, .kern: 1,
      ]))
  let label = UILabel(frame: stage.view.bounds)
  label.numberOfLines = 0
  label.attributedText = text
  stage.view.addSubview(label)
  return stage
}
