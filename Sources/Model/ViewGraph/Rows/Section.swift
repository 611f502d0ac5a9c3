import Foundation

/// Rows that belong together, with a header and a footer.
public struct Section<Parent: View, Content: View, Footer: View>: View, PrimitiveView {
  /// It is built in.
  public typealias Body = Never
  private let header: Parent
  private let content: Content
  private let footer: Footer

  /// Makes a section.
  public init(
    @ViewBuilder content: () -> Content, @ViewBuilder header: () -> Parent = { EmptyView() },
    @ViewBuilder footer: () -> Footer = { EmptyView() }
  ) {
    self.header = header()
    self.content = content()
    self.footer = footer()
  }

  /// Makes a section, in the older spelling.
  @_disfavoredOverload public init(
    header: Parent = EmptyView(), footer: Footer = EmptyView(), @ViewBuilder content: () -> Content
  ) {
    self.header = header
    self.content = content()
    self.footer = footer
  }

  func update(_ node: ViewNode) {
    guard node.context.rowSearch == nil else { return node.show(content) }
    node.show([.init(header, key: .index(0)), .init(content, key: .index(1)), .init(footer, key: .index(2))])
  }
}

extension Section where Parent == Text, Footer == EmptyView {
  /// Makes a section with a title.
  public init(_ titleKey: LocalizedStringKey, @ViewBuilder content: () -> Content) {
    self.init(header: Text(titleKey), content: content)
  }

  /// Makes a section with a title.
  @_disfavoredOverload public init(_ title: some StringProtocol, @ViewBuilder content: () -> Content) {
    self.init(header: Text(title), content: content)
  }
}

@MainActor protocol SectionSource {
  /// The header and the footer.
  var boundaries: [(any View)?] { get }
  var placement: ToolbarItemPlacement { get }
}

extension Section: SectionSource {
  var placement: ToolbarItemPlacement { .automatic }

  var boundaries: [(any View)?] {
    [members(of: header).isEmpty ? nil : header, members(of: footer).isEmpty ? nil : footer]
  }
}

/// A view that is made from a collection.
@preconcurrency @MainActor public protocol DynamicViewContent: View {}

extension ForEach: DynamicViewContent {
  /// Lets a list's rows be deleted, by a swipe or while it is edited.
  public func onDelete(perform action: ((IndexSet) -> Void)?) -> Self {
    var copy = self
    copy.edits.delete = action
    return copy
  }

  /// Lets a list's rows be dragged to other places while it is edited.
  public func onMove(perform action: ((IndexSet, Int) -> Void)?) -> Self {
    var copy = self
    copy.edits.move = action
    return copy
  }
}

extension RangeReplaceableCollection where Self: MutableCollection {
  /// Removes the elements at some offsets.
  public mutating func remove(atOffsets offsets: IndexSet) {
    self = Self(enumerated().filter { !offsets.contains($0.offset) }.map(\.element))
  }
}

extension MutableCollection {
  /// Moves the elements at some offsets to before the one that is at `destination`.
  public mutating func move(fromOffsets source: IndexSet, toOffset destination: Int) {
    let all = Array(enumerated())
    let staying = all.filter { !source.contains($0.offset) }
    let moved = all.filter { source.contains($0.offset) }
    let ordered = staying.filter { $0.offset < destination } + moved + staying.filter { $0.offset >= destination }
    for (index, item) in zip(Array(indices), ordered) { self[index] = item.element }
  }
}
