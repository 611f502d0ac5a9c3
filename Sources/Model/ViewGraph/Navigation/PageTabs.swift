import FlipbookViews
import FlipbookWidgets
import Foundation

/// The look of a tab view.
public protocol TabViewStyle {}

/// A bar of tabs.
public struct DefaultTabViewStyle: TabViewStyle {
  /// Makes the style.
  public init() {}
}

/// Pages that are swiped sideways.
public struct PageTabViewStyle: TabViewStyle, Equatable, Sendable {
  /// When dots show the page. Automatic ones do if there are several.
  public enum IndexDisplayMode: Sendable { case automatic, always, never }

  fileprivate let indexDisplayMode: IndexDisplayMode

  /// Makes the style.
  public init(indexDisplayMode: IndexDisplayMode = .automatic) { self.indexDisplayMode = indexDisplayMode }
}

extension TabViewStyle where Self == DefaultTabViewStyle {
  /// A bar of tabs.
  public static var automatic: Self { Self() }
}

extension TabViewStyle where Self == PageTabViewStyle {
  /// Pages that are swiped sideways.
  public static var page: Self { Self() }

  /// Pages that are swiped sideways.
  public static func page(indexDisplayMode: PageTabViewStyle.IndexDisplayMode) -> Self {
    Self(indexDisplayMode: indexDisplayMode)
  }
}

private struct PageStyleKey: EnvironmentKey {
  static var defaultValue: PageTabViewStyle? { nil }
}

extension EnvironmentValues {
  var pageStyle: PageTabViewStyle? {
    get { self[PageStyleKey.self] }
    set { self[PageStyleKey.self] = newValue }
  }
}

extension View {
  /// Sets the look of tab views.
  public func tabViewStyle(_ style: some TabViewStyle) -> some View {
    environment(\.pageStyle, style as? PageTabViewStyle)
  }
}

/// A tab view's pages, in a scroll view.
struct Pager: View {
  let rows: [Row]
  let index: Binding<Int>
  let style: PageTabViewStyle

  var body: some View {
    let current = max(index.wrappedValue, 0)
    let keys = rows.map(\.key)
    let position = Binding<Row.Key?>(
      get: { keys.dropFirst(current).first }, set: { index.wrappedValue = $0.flatMap(keys.firstIndex) ?? current })
    GeometryReader { proxy in
      ScrollView(.horizontal, showsIndicators: false) {
        LazyHStack(spacing: 0) {
          ForEach(rows, id: \.key) { row in
            VStack { row.view }.environment(\.pageStyle, nil).frame(width: proxy.size.width, height: proxy.size.height)
          }
        }
        .scrollTargetLayout()
      }
      .scrollTargetBehavior(.paging).scrollPosition(id: position)
    }
    .overlay(alignment: .bottom) {
      if style.indexDisplayMode == .always || style.indexDisplayMode == .automatic && rows.count > 1 {
        let dots = Control(UIPageControl.init) { control, _ in
          control.numberOfPages = rows.count
          control.currentPage = current
        } onChange: { control in
          withAnimation { index.wrappedValue = control.currentPage }
        }
        dots.fixedSize().padding(.bottom, 8)
      }
    }
  }
}
