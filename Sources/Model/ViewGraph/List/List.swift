import Foundation

/// Rows in a column that scrolls.
public struct List<SelectionValue: Hashable, Content: View>: View {
  private let selection: RowSelection?
  private let content: Content

  /// The list.
  public var body: some View { RowReader(content) { ListRows(outline: $0, selection: selection) } }

  /// Makes a list in which a tap selects a row.
  public init(selection: Binding<SelectionValue?>?, @ViewBuilder content: () -> Content) {
    self.selection = selection.map { RowSelection($0) }
    self.content = content()
  }

  /// Makes a list in which several rows can be selected while it is edited.
  public init(selection: Binding<Set<SelectionValue>>?, @ViewBuilder content: () -> Content) {
    self.selection = selection.map { RowSelection($0) }
    self.content = content()
  }

  /// Makes a row for each element, of which one can be selected.
  public init<Data: RandomAccessCollection, ID, RowContent>(
    _ data: Data, id: KeyPath<Data.Element, ID>, selection: Binding<SelectionValue?>?,
    @ViewBuilder rowContent: @escaping (Data.Element) -> RowContent
  ) where Content == ForEach<Data, ID, RowContent> {
    self.init(selection: selection) { ForEach(data, id: id, content: rowContent) }
  }

  /// Makes a row for each element, of which several can be selected.
  public init<Data: RandomAccessCollection, ID, RowContent>(
    _ data: Data, id: KeyPath<Data.Element, ID>, selection: Binding<Set<SelectionValue>>?,
    @ViewBuilder rowContent: @escaping (Data.Element) -> RowContent
  ) where Content == ForEach<Data, ID, RowContent> {
    self.init(selection: selection) { ForEach(data, id: id, content: rowContent) }
  }

  /// Makes a row for each element, of which one can be selected.
  public init<Data: RandomAccessCollection, RowContent>(
    _ data: Data, selection: Binding<SelectionValue?>?, @ViewBuilder rowContent: @escaping (Data.Element) -> RowContent
  ) where Content == ForEach<Data, Data.Element.ID, RowContent>, Data.Element: Identifiable {
    self.init(data, id: \.id, selection: selection, rowContent: rowContent)
  }

  /// Makes a row for each element, of which several can be selected.
  public init<Data: RandomAccessCollection, RowContent>(
    _ data: Data, selection: Binding<Set<SelectionValue>>?,
    @ViewBuilder rowContent: @escaping (Data.Element) -> RowContent
  ) where Content == ForEach<Data, Data.Element.ID, RowContent>, Data.Element: Identifiable {
    self.init(data, id: \.id, selection: selection, rowContent: rowContent)
  }
}

extension List where SelectionValue == Never {
  /// Makes a list.
  public init(@ViewBuilder content: () -> Content) {
    selection = nil
    self.content = content()
  }

  /// Makes a row for each element.
  public init<Data: RandomAccessCollection, ID, RowContent>(
    _ data: Data, id: KeyPath<Data.Element, ID>, @ViewBuilder rowContent: @escaping (Data.Element) -> RowContent
  ) where Content == ForEach<Data, ID, RowContent> {
    self.init { ForEach(data, id: id, content: rowContent) }
  }

  /// Makes a row for each element.
  public init<Data: RandomAccessCollection, RowContent>(
    _ data: Data, @ViewBuilder rowContent: @escaping (Data.Element) -> RowContent
  )
  where Content == ForEach<Data, Data.Element.ID, RowContent>, Data.Element: Identifiable {
    self.init(data, id: \.id, rowContent: rowContent)
  }

  /// Makes a row for each number.
  public init<RowContent>(_ data: Range<Int>, @ViewBuilder rowContent: @escaping (Int) -> RowContent)
  where Content == ForEach<Range<Int>, Int, RowContent> {
    self.init(data, id: \.self, rowContent: rowContent)
  }

  /// Makes rows that can change their elements.
  @_disfavoredOverload public init<Items: MutableCollection & RandomAccessCollection, RowContent>(
    _ data: Binding<Items>, @ViewBuilder rowContent: @escaping (Binding<Items.Element>) -> RowContent
  )
  where
    Content == ForEach<[(Items.Index, Items.Element.ID)], Items.Element.ID, RowContent>, Items.Index: Hashable,
    Items.Element: Identifiable
  {
    self.init { ForEach(data, content: rowContent) }
  }
}

/// A list of controls.
public struct Form<Content: View>: View {
  private let content: Content

  /// Makes a form.
  public init(@ViewBuilder content: () -> Content) { self.content = content() }

  /// A list of inset groups.
  public var body: some View { List { content }.listStyle(.insetGrouped) }
}

/// The tags of a list's selected rows.
struct RowSelection {
  let tags: Binding<Set<AnyHashable>>
  let isMultiple: Bool

  init<Value: Hashable>(_ one: Binding<Value?>) {
    tags = Binding(get: { one.wrappedValue.map { [$0] } ?? [] }, set: { one.wrappedValue = $0.first?.base as? Value })
    isMultiple = false
  }

  init<Value>(_ several: Binding<Set<Value>>) {
    tags = Binding(
      get: { several.wrappedValue }, set: { several.wrappedValue = Set($0.compactMap { $0.base as? Value }) })
    isMultiple = true
  }
}
