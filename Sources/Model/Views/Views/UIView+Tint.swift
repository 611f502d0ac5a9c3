import FlipbookGraphics
import Foundation

extension UIView {
  /// Whether a view's tint has its colour, or is grey.
  public enum TintAdjustmentMode: Int, Sendable { case automatic, normal, dimmed }

  func changeTint(by change: () -> Void) {
    let before = (color: tintColor, mode: tintAdjustmentMode)
    change()
    let modeChanged = tintAdjustmentMode != before.mode
    if modeChanged || tintColor != before.color { spreadTintChange(toAll: modeChanged) }
  }

  func inheritTint(after earlier: UIView?) {
    let modeChanged = ownTintMode == .automatic && tintAdjustmentMode != earlier?.tintAdjustmentMode ?? .normal
    let colorChanged = ownTintColor == nil && tintColor != earlier?.tintColor ?? .systemBlue
    if modeChanged || colorChanged { spreadTintChange(toAll: modeChanged) }
  }

  /// Dimming also reaches the views that have a tint of their own.
  private func spreadTintChange(toAll: Bool) {
    var waiting = [self]
    while let view = waiting.popLast() {
      view.tintColorDidChange()
      waiting += view.subviews.filter { toAll || $0.ownTintColor == nil }.reversed()
    }
  }
}

extension UIColor {
  /// The grey of the same lightness, a little translucent.
  package var dimmed: UIColor {
    func grey(in appearance: Appearance) -> Color {
      var white: CGFloat = 0
      var alpha: CGFloat = 0
      UIColor(color(in: appearance)).getWhite(&white, alpha: &alpha)
      return Color(white.native, white.native, white.native, alpha.native * 0.8)
    }
    return UIColor(light: grey(in: .light), dark: grey(in: .dark))
  }
}
