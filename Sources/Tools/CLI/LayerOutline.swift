import FlipbookAnimation
import FlipbookGraphics
import FlipbookRenderTree
import FlipbookScene
import FlipbookSupport
import FlipbookViews

/// What `inspect --tree` prints: a line for each layer, with the name that commands and steps know it by.
@MainActor struct LayerOutline {
  private(set) var lines: [String] = []
  private let root: CALayer
  private let isModel: Bool

  init(of layers: [CALayer], in root: CALayer, isModel: Bool) {
    self.root = root
    self.isModel = isModel
    var waiting = layers.reversed().map { (layer: $0, depth: 0) }
    while let (layer, depth) = waiting.popLast() {
      // What Flipbook itself has put in the tree has no name.
      let name = layer.givenName.flatMap { $0.isEmpty ? nil : $0 }
      if let name {
        lines.append(String(repeating: "  ", count: depth) + ([name] + facts(of: layer)).joined(separator: "  "))
      }
      let inner = (layer.sublayers ?? []) + [layer.mask].compactMap(\.self)
      waiting += inner.reversed().map { ($0, depth + (name == nil ? 0 : 1)) }
    }
  }

  private func facts(of layer: CALayer) -> [String] {
    let shown = isModel ? layer : layer.presentation() ?? layer
    var facts = [LayerType(of: layer).rawValue]
    if let box = shown.box(in: isModel ? root : root.presentation() ?? root) {
      let numbers = [box.origin.x, box.origin.y, box.size.x, box.size.y].map { (($0 * 10).rounded() / 10 + 0).short }
      facts.append("[\(numbers.joined(separator: ", "))]")
    }
    if let text = ViewKey.all(of: LayerType(of: layer)).first(where: { $0.name == "text" }).flatMap({
      layer.view.map($0.get)
    })?.string {
      facts.append(String(text.prefix(40)).quotedForJSON)
    }
    if shown.isHidden || shown.opacity == 0 { facts.append("hidden") }
    if let names = layer.origin?.otherNames, !names.isEmpty { facts.append("also \(names.joined(separator: ", "))") }
    return facts
  }
}
