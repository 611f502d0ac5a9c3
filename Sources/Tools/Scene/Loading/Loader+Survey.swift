// Before anything is built, one walk over the file counts its layers and learns their ids. It remembers what it has
// seen, so aliases that multiply cost no more than they take to write.

import FlipbookGraphics
import FlipbookRenderTree
import FlipbookSupport

extension Loader {
  func survey(layers: Node?, timeline: Node?) throws {
    var known: [ObjectIdentifier: (count: Double, height: Int)] = [:]

    /// `isLayer` says whether the node is a layer or a list of them. Returns how many there are, and how deep they go.
    func walk(_ node: Node, isLayer: Bool, isInsert: Bool = false) throws -> (count: Double, height: Int) {
      guard let children = node.children else { return (0, 0) }
      if let found = known[ObjectIdentifier(children)] { return found }
      var count = 0.0
      var height = 0
      func add(_ child: Node, isLayer: Bool, isInsert: Bool = false, times: Double = 1) throws {
        let found = try walk(child, isLayer: isLayer, isInsert: isInsert)
        count = count + found.count * times
        height = max(height, found.height)
      }
      if !node.isMap {
        for item in children.nodes where item.children != nil { try add(item, isLayer: isLayer) }
      } else if isLayer {
        let entries = try mistakes.attempt { try node.entries("a layer", mistakes: mistakes) } ?? []
        let copies = entries.first { $0.name == "instancecount" }?.value.scalar.flatMap(CSS.decimal) ?? 1
        for entry in entries where entry.value.children != nil {
          let isSublayers = entry.name == "sublayers" || entry.name == "subviews"
          try add(entry.value, isLayer: isSublayers || entry.name == "mask", times: isSublayers ? max(copies, 1) : 1)
        }
        count = count + 1
        height = height + 1
        if let id = entries.first(where: { $0.name == "id" })?.value.scalar {
          types[id] = try mistakes.attempt { try type(of: entries) }
          if types[id] == nil { untyped.insert(id) }
          if let type = types[id], type.showsFile,
            try mistakes.attempt({ try file(of: node, entries, type: type) }) == nil
          {
            untyped.insert(id + "/")
          }
          if types[id] == .code {
            codeStyles[id] = try mistakes.attempt { try codeStyle(ownFields(of: node, entries, Grammar.code)) }
          }
        }
      } else {
        for index in stride(from: 1, to: children.nodes.count, by: 2) where children.nodes[index].children != nil {
          let key = children.nodes[index - 1].scalar?.folded
          try add(children.nodes[index], isLayer: isInsert && key == "layer", isInsert: key == "insert")
        }
      }
      guard height <= Limits.nesting else { throw node.problem(.nestedTooDeeply) }
      guard count <= Double(Limits.layers) else { throw node.problem(.tooManyLayers) }
      if isLayer || children.weight > 64 { known[ObjectIdentifier(children)] = (count, height) }
      return (count, height)
    }

    let count =
      try (layers.map { try walk($0, isLayer: true).count } ?? 0)
      + (timeline.map { try walk($0, isLayer: false).count } ?? 0)
    if count > Double(Limits.layers), let node = timeline { throw node.problem(.tooManyLayers) }
    for node in [layers, timeline].compactMap(\.self) { try spend(node.weight, at: node) }
  }

  func type(of entries: [Node.Entry]) throws -> LayerType {
    guard let node = entries.first(where: { $0.name == "type" })?.value else { return .layer }
    if let name = node.scalar, Property.gradientType.definition.kind.admit(.string(name)) != nil {
      throw node.problem("write 'type: gradient' and 'gradientType: \(name)'")
    }
    return try node.option("type", of: LayerType.self)
  }

  func spend(_ weight: Int, at node: Node) throws {
    allowance -= weight
    guard allowance >= 0 else { throw node.problem(.tooMuchToRead) }
  }
}

extension FlipbookError {
  fileprivate static var tooManyLayers: FlipbookError {
    .overLimit("there are too many layers, with aliases and replicators expanded", limit: Limits.layers)
  }
}
