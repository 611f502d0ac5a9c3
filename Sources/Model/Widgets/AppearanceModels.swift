import FlipbookAnimation
import FlipbookViews
import Foundation

/// The views that `appearance()` has given on one stage. Those that are made afterwards take their looks from them.
package struct AppearanceModels: StageState {
  /// The latest first.
  private var views: [UIView] = []

  package init() {}

  package mutating func takeOver(_ earlier: AppearanceModels) { views += earlier.views }

  @MainActor package static func model<View: UIView>(of kind: View.Type) -> View {
    if let known = Timeline.current[Self.self].views.first(where: { type(of: $0) == kind }) as? View { return known }
    let model = kind.init(frame: .zero)
    Timeline.current[Self.self].views.insert(model, at: 0)
    return model
  }

  @MainActor package static func model<View: UIView>(for view: View) -> View? {
    Timeline.current[Self.self].views.first { view.isKind(of: type(of: $0)) } as? View
  }
}
