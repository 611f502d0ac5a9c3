import FlipbookViewGraph

// Spellings from before iOS 16.

/// A navigation view that is one stack, as each is on a phone.
public struct StackNavigationViewStyle: Sendable {
  /// Makes the style.
  public init() {}

  /// One stack.
  public static let stack = Self(), automatic = Self()
}

extension View {
  /// Changes nothing, since each navigation view is a stack.
  public func navigationViewStyle(_ style: StackNavigationViewStyle) -> Self { self }

  /// Sets the title of the view's page.
  public func navigationBarTitle(_ title: Text, displayMode: NavigationBarItem.TitleDisplayMode = .automatic)
    -> some View
  {
    navigationTitle(title).navigationBarTitleDisplayMode(displayMode)
  }

  /// Sets the title of the view's page.
  public func navigationBarTitle(
    _ titleKey: LocalizedStringKey, displayMode: NavigationBarItem.TitleDisplayMode = .automatic
  ) -> some View {
    navigationBarTitle(Text(titleKey), displayMode: displayMode)
  }

  /// Sets the title of the view's page.
  @_disfavoredOverload public func navigationBarTitle(
    _ title: some StringProtocol, displayMode: NavigationBarItem.TitleDisplayMode = .automatic
  ) -> some View {
    navigationBarTitle(Text(title), displayMode: displayMode)
  }

  /// Hides the navigation bar.
  public func navigationBarHidden(_ hidden: Bool) -> some View {
    toolbar(hidden ? .hidden : .visible, for: .navigationBar)
  }

  /// Puts views at the ends of the navigation bar.
  public func navigationBarItems(leading: some View = EmptyView(), trailing: some View = EmptyView()) -> some View {
    toolbar {
      ToolbarItem(placement: .topBarLeading) { leading }
      ToolbarItem(placement: .topBarTrailing) { trailing }
    }
  }
}
