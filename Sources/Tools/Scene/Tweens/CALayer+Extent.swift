import FlipbookAnimation
import FlipbookFiles
import FlipbookGraphics
import FlipbookRenderTree

extension CALayer {
  /// Takes the layer's coordinates to another's, by their model values.
  func projection(to other: CALayer?) -> Projection { CALayer.projection(from: self, to: other) }

  /// The same, to the coordinates in which the sublayers of `holder` are placed. The camera does not change those.
  func projection(into holder: CALayer?) -> Projection {
    projection(to: holder).then(holder?.values.sublayerMatrix?.flattened.inverse ?? .identity)
  }

  /// The box round what the layer and its sublayers take, among the sublayers of `holder`.
  func extent(in holder: CALayer?) -> Rect? {
    var boxes: [Rect] = []
    var waiting: [CALayer] = [self]
    while let layer = waiting.popLast() {
      if let box = layer.ownBox.flatMap(layer.projection(into: holder).bounds) { boxes.append(box) }
      if !layer.masksToBounds, !(layer is FileLayer) { waiting += (layer.sublayers ?? []).filter { !$0.isHidden } }
    }
    return Rect(union: boxes)
  }

  /// Its bounds, or for a layer with no size its extent, among the sublayers of `holder`.
  package func box(in holder: CALayer?) -> Rect? {
    values.bounds.isEmpty ? extent(in: holder) : projection(into: holder).bounds(of: values.bounds)
  }

  /// Graphviz gives its background a stroke that is clear.
  var hasStroke: Bool {
    values[.strokeColor] != .none && values[.strokeColor].color?.alpha != 0 && values[.lineWidth].number > 0
  }

  var pathBox: Rect? { values[.path].path.flatMap { $0.isEmpty ? nil : Rect($0.boundingBoxOfPath) } }

  private var ownBox: Rect? {
    let stroke = hasStroke ? values[.lineWidth].number / 2 : 0
    let bounds = values.bounds.isEmpty ? nil : values.bounds
    guard let drawn = pathBox?.grown(by: stroke), !masksToBounds else { return bounds }
    return bounds?.union(drawn) ?? drawn
  }
}
