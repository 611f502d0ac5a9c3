import FlipbookRunLoop
import FlipbookScrolling
import FlipbookSupport
import FlipbookViews

/// What a pull at the top of a list does.
public struct RefreshAction: Sendable {
  let action: @isolated(any) @Sendable () async -> Void

  /// Runs the action.
  public func callAsFunction() async { await action() }
}

private struct RefreshKey: EnvironmentKey {
  static var defaultValue: RefreshAction? { nil }
}

extension EnvironmentValues {
  /// What `refreshable` has given.
  public var refresh: RefreshAction? { self[RefreshKey.self] }
}

extension View {
  /// Runs `action` when a list or a scroll view inside is pulled down, and shows a spinner until it ends.
  public func refreshable(@_inheritActorContext action: @escaping @isolated(any) @Sendable () async -> Void)
    -> some View
  {
    changingEnvironment { $0[RefreshKey.self] = RefreshAction(action: action) }
  }
}

/// Keeps a scroll view's refresh control.
@MainActor final class Refresher {
  private var action: RefreshAction?
  private var task: Task<Void, Never>?

  func attach(_ action: RefreshAction?, to view: UIScrollView?) {
    self.action = action
    guard let view, (action == nil) != (view.refreshControl == nil) else { return }
    view.refreshControl = action == nil ? nil : UIRefreshControl()
    view.refreshControl?.addAction(
      UIAction { [weak self, weak view] _ in self?.run(in: view?.refreshControl) }, for: .valueChanged)
  }

  func end() { task.take()?.cancel() }

  private func run(in control: UIRefreshControl?) {
    let refresh: @MainActor @Sendable () async -> Void = { [action] in
      await action?()
      control?.endRefreshing()
    }
    task = StageTask.start(name: nil, priority: .userInitiated, isExact: true, operation: refresh)
  }
}
