import Foundation

/// The layers of one frame, put together again from a sidecar's keys and values.
struct LayerTree {
  struct Layer {
    let name: String
    /// Those that are not defaults, by their key path, and the class.
    var values: [String: String] = [:]
    /// `nil` for the root. Format 1 does not tell a named layer's either.
    var parent: Int?
    /// From back to front, then the mask.
    var children: [Int] = []
    var isMask = false

    /// The name as the user wrote it.
    var title: String { name.removingPercentEncoding ?? name }

    /// Whether the name is only its place, which another layer may have had.
    var isUnnamed: Bool { name.hasSuffix("]") }
  }

  static let classKey = "class"
  static let placeKey = "@place"

  private(set) var layers: [Layer]
  let indices: [String: Int]

  init(_ spelled: [String: String]) {
    let given = spelled.filter { $1 != ValueSnapshot.implied(for: $0) }
    let suffix = "." + Self.classKey
    let names = given.keys.filter { $0.hasSuffix(suffix) }.map { String($0.dropLast(suffix.count)) }.sorted()
    let indices = Dictionary(uniqueKeysWithValues: zip(names, 0...))
    self.indices = indices
    layers = names.map { Layer(name: $0) }
    for (key, value) in given {
      // A name may have dots in it too.
      let dots = key.indices.reversed().lazy.filter { key[$0] == "." }
      guard let dot = dots.first(where: { indices[String(key[..<$0])] != nil }),
        let index = indices[String(key[..<dot])]
      else { continue }
      layers[index].values[String(key[dot...].dropFirst())] = value
    }
    let places = layers.indices.map { layers[$0].values.removeValue(forKey: Self.placeKey) }
    if places.contains(where: { $0 != nil }) { link(by: places) } else { linkByNames() }
  }

  private mutating func link(by places: [String?]) {
    var occupants = Dictionary(
      places.enumerated().compactMap { index, place in place.map { ($0, index) } }, uniquingKeysWith: min)
    for parent in layers.indices {
      var place = "in \(layers[parent].name)"
      while let child = occupants.removeValue(forKey: place) {
        add(child, to: parent)
        place = "above \(layers[child].name)"
      }
      if let mask = occupants["masks \(layers[parent].name)"] { add(mask, to: parent, asMask: true) }
    }
  }

  /// Format 1 has only the names of unnamed layers to go by, such as `card[2]`.
  private mutating func linkByNames() {
    let places = layers.enumerated().compactMap { child, layer -> (order: Int, child: Int, parent: Int)? in
      guard layer.isUnnamed, let open = layer.name.lastIndex(of: "["), let parent = indices[String(layer.name[..<open])]
      else { return nil }
      return (Int(layer.name[open...].dropFirst().dropLast()) ?? .max, child, parent)
    }
    for place in places.sorted(by: <) { add(place.child, to: place.parent, asMask: place.order == .max) }
  }

  private mutating func add(_ child: Int, to parent: Int, asMask: Bool = false) {
    layers[child].parent = parent
    layers[child].isMask = asMask
    layers[parent].children.append(child)
  }

  /// Each layer before those that it holds, and the shallower first.
  var breadthFirst: [Int] {
    var order = layers.indices.filter { layers[$0].parent == nil }
    var next = 0
    while next < order.count {
      order += layers[order[next]].children
      next += 1
    }
    return order
  }

  /// For each layer, a number that is the same for two that look alike, with all that they hold.
  var signatures: [Int] {
    var signatures = layers.map { _ in 0 }
    for index in breadthFirst.reversed() {
      var hasher = Hasher()
      hasher.combine(layers[index].values)
      hasher.combine(layers[index].isMask)
      // A named child is found by its name wherever it is, and format 1 does not know where that was.
      for child in layers[index].children where layers[child].isUnnamed { hasher.combine(signatures[child]) }
      signatures[index] = hasher.finalize()
    }
    return signatures
  }
}
