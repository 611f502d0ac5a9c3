/// A view for each element of a collection. The element's id is the view's identity.
public struct ForEach<Data: RandomAccessCollection, ID: Hashable, Content: View>: View, PrimitiveView {
  /// It is built in.
  public typealias Body = Never

  /// The elements.
  public var data: Data
  /// Makes an element's view.
  public var content: (Data.Element) -> Content
  let id: (Data.Element) -> ID
  var edits = RowEdits()

  /// Makes views that go by a property of their elements.
  public init(_ data: Data, id: KeyPath<Data.Element, ID>, @ViewBuilder content: @escaping (Data.Element) -> Content) {
    self.data = data
    self.content = content
    self.id = { $0[keyPath: id] }
  }

  func update(_ node: ViewNode) {
    node.show(
      node.tracking {
        data.map { element in
          let built = ViewBuilder.locating { content(element) }
          return ViewNode.Child(built.view, key: .id(id(element)), location: built.location)
        }
      })
  }
}

extension ForEach where Data.Element: Identifiable, ID == Data.Element.ID {
  /// Makes views that go by their elements' ids.
  public init(_ data: Data, @ViewBuilder content: @escaping (Data.Element) -> Content) {
    self.init(data, id: \.id, content: content)
  }
}

extension ForEach where Data == Range<Int>, ID == Int {
  /// Makes a view for each number.
  public init(_ data: Range<Int>, @ViewBuilder content: @escaping (Int) -> Content) {
    self.init(data, id: \.self, content: content)
  }
}

extension ForEach {
  /// Makes views that can change their elements.
  @_disfavoredOverload public init<Items: MutableCollection & RandomAccessCollection>(
    _ data: Binding<Items>, id: KeyPath<Items.Element, ID>,
    @ViewBuilder content: @escaping (Binding<Items.Element>) -> Content
  ) where Data == [(Items.Index, ID)], Items.Index: Hashable {
    let items = data.wrappedValue
    self.init(items.indices.map { ($0, items[$0][keyPath: id]) }, id: \.1) { content(data[$0.0]) }
  }

  /// Makes views that can change their elements, and go by their ids.
  @_disfavoredOverload public init<Items: MutableCollection & RandomAccessCollection>(
    _ data: Binding<Items>, @ViewBuilder content: @escaping (Binding<Items.Element>) -> Content
  ) where Data == [(Items.Index, ID)], Items.Index: Hashable, Items.Element: Identifiable, ID == Items.Element.ID {
    self.init(data, id: \.id, content: content)
  }
}
