/// What the views inside something say of it, as a page's views give its title. They may be in other hosting views.
@MainActor final class Collector<Settings: CollectedSettings> {
  /// One modifier's part.
  fileprivate final class Entry: ViewNode.Resource {
    weak var collector: Collector?
    weak var graph: ViewGraph?
    var edit: (inout Settings) -> Void = { _ in }

    func end() {
      collector?.entries.removeAll { $0 === self }
      collector?.announce(in: graph)
      collector = nil
    }
  }

  /// From the outside in, as they have come.
  fileprivate var entries: [Entry] = []
  private var hasNews = false
  /// Runs after an update in which the settings may have changed.
  var onChange: () -> Void = {}

  var settings: Settings { entries.reduce(into: Settings()) { $1.edit(&$0) } }

  fileprivate func announce(in graph: ViewGraph?) {
    hasNews = true
    graph?.afterUpdate { [weak self] in
      guard let self, hasNews else { return }
      hasNews = false
      onChange()
    }
  }
}

@MainActor protocol CollectedSettings {
  init()
}

struct CollectorKey<Settings: CollectedSettings>: EnvironmentKey {
  static var defaultValue: Collector<Settings>? { nil }
}

extension ViewNode {
  func contribute<Settings>(to type: Settings.Type, _ edit: @escaping (inout Settings) -> Void)
  where Settings: CollectedSettings {
    guard let collector = environment[CollectorKey<Settings>.self] else {
      return kept(Collector<Settings>.Entry.self)?.end() ?? ()
    }
    let entry = keep(Collector<Settings>.Entry.init)
    if entry.collector !== collector {
      entry.end()
      entry.collector = collector
      entry.graph = graph
      collector.entries.append(entry)
    }
    entry.edit = edit
    collector.announce(in: graph)
  }
}

private struct Contribution<Settings: CollectedSettings>: NodeModifier {
  let edit: (inout Settings, ViewContext) -> Void

  func update(_ node: ViewNode, content: some View) {
    node.contribute(to: Settings.self) { [weak node] settings in
      if let node { edit(&settings, node.context) }
    }
    node.show(content)
  }
}

extension View {
  func contributing<Settings: CollectedSettings>(to type: Settings.Type, _ edit: @escaping (inout Settings) -> Void)
    -> some View
  {
    applying(Contribution<Settings> { settings, _ in edit(&settings) })
  }

  func contributing<Settings: CollectedSettings>(
    to type: Settings.Type, inContext edit: @escaping (inout Settings, ViewContext) -> Void
  ) -> some View {
    applying(Contribution(edit: edit))
  }
}
