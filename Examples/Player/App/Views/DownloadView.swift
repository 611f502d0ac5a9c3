import UIKit

/// Spins while it pretends to download, and then says so.
final class DownloadView: UIView {
  private let spinner = UIActivityIndicatorView(style: .medium)

  func start() {
    spinner.center = CGPoint(x: bounds.midX, y: bounds.midY)
    addSubview(spinner)
    spinner.startAnimating()
    Task {
      try await Task.sleep(for: .milliseconds(400))
      unpack()
    }
  }

  private func unpack() {
    let group = DispatchGroup()
    var size = 0
    DispatchQueue.global().async(group: group) { size = (1...100_000).count { $0.isMultiple(of: 8192) } }
    group.notify(queue: .main) {
      DispatchQueue.main.asyncAfter(deadline: .now() + 0.2) {
        self.spinner.stopAnimating()
        self.showBanner("\(size) songs saved")
      }
    }
  }
}

private var bannerKey = 0

extension UIView {
  /// Shows some text for a second, or until it is tapped.
  func showBanner(_ text: String) {
    let banner = UILabel(frame: bounds)
    banner.text = text
    banner.textAlignment = .center
    banner.alpha = 0
    banner.isUserInteractionEnabled = true
    banner.addGestureRecognizer(UITapGestureRecognizer(target: self, action: #selector(hideBanner)))
    addSubview(banner)
    objc_setAssociatedObject(self, &bannerKey, banner, .OBJC_ASSOCIATION_ASSIGN)
    UIView.animate(withDuration: 0.2) { banner.alpha = 1 }
    perform(#selector(hideBanner), with: nil, afterDelay: 1)
  }

  @objc private func hideBanner() {
    NSObject.cancelPreviousPerformRequests(withTarget: self)
    guard let banner = objc_getAssociatedObject(self, &bannerKey) as? UIView else { return }
    UIView.animate(withDuration: 0.2) {
      banner.alpha = 0
    } completion: { _ in
      banner.removeFromSuperview()
    }
  }
}
