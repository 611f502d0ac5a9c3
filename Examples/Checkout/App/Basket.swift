import SwiftUI

/// The things that are to be paid for. A swipe takes one out, and a tap shows it.
struct Basket: View {
  @State private var items = Array(1...200)

  var body: some View {
    NavigationStack {
      List {
        ForEach(items, id: \.self) { item in
          NavigationLink(value: item) { Label("Item \(item)", systemImage: "cart") }
        }
        .onDelete { items.remove(atOffsets: $0) }
      }
      .listStyle(.plain)
      .navigationTitle("Basket")
      .navigationDestination(for: Int.self) { item in
        Text("One of item \(item)").navigationTitle("Item \(item)").navigationBarTitleDisplayMode(.inline)
      }
      .toolbar { EditButton() }
    }
  }
}
