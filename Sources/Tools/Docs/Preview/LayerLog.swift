import FlipbookAnimation
import FlipbookControls
import FlipbookCore
import FlipbookGraphics
import FlipbookRenderTree
import FlipbookScene
import FlipbookSupport

/// What the preview knows of the layers: where each is in each frame, its values, and when its animations run.
///
/// Only changes are kept, and only up to a limit, so a crowd of layers cannot make the page too large to open.
@MainActor final class LayerLog {
  private struct Entry {
    /// Held, so that its address is not used again.
    let layer: CALayer
    let parent: Int?
    var values: LayerValues?
    var place: Projection?
    var words: [String: String] = [:]
    var changes: [JSON] = []
    var lastFrame = -1
  }

  private var entries: [Entry] = []
  private var numbers: [ObjectIdentifier: Int] = [:]
  private var present: [Int] = []
  private var bars: [Int: (layer: Int, span: AnimationSpan, lastSeen: Double)] = [:]
  /// The frame from which nothing more was kept.
  private var firstMissingFrame: Int?
  private var room = 300_000

  private static let mostBars = 400

  func add(_ stage: Stage, frame: Int) {
    guard firstMissingFrame == nil else { return }
    var seen: [Int] = []
    let camera = stage.layer.presentedValues.sublayerMatrix ?? .identity
    var waiting = (stage.layer.sublayers ?? []).reversed().map { (layer: $0, parent: Int?.none, outer: camera) }
    if !stage.layer.animationSpans.isEmpty { addBars(of: number(of: stage.layer, in: nil), on: stage) }
    while let (layer, parent, outer) = waiting.popLast() {
      let values = layer.presentedValues
      guard !values[.hidden].bool else { continue }
      let place = values.toSuperlayer.then(outer)
      guard !layer.isInternal else {
        waiting += (layer.sublayers ?? []).reversed().map { ($0, parent, place) }
        continue
      }
      let number = number(of: layer, in: parent)
      note(values, at: place.flattened, of: number, frame: frame)
      addBars(of: number, on: stage)
      seen.append(number)
      guard room > 0 else {
        firstMissingFrame = frame
        return
      }
      let base = type(of: layer).kind == .transform ? place : Matrix(place.flattened)
      let inner = values.sublayerMatrix?.then(base) ?? base
      waiting += (layer.sublayers ?? []).reversed().map { ($0, number, inner) }
    }
    for number in present where entries[number].lastFrame != frame {
      entries[number].place = nil
      record(["corners": ""], of: number, frame: frame)
    }
    present = seen
  }

  private func number(of layer: CALayer, in parent: Int?) -> Int {
    if let known = numbers[ObjectIdentifier(layer)] { return known }
    numbers[ObjectIdentifier(layer)] = entries.count
    entries.append(Entry(layer: layer, parent: parent))
    return entries.count - 1
  }

  private func addBars(of number: Int, on stage: Stage) {
    for span in entries[number].layer.animationSpans where bars[span.number] != nil || bars.count < Self.mostBars {
      bars[span.number] = (number, span, stage.time + 1 / stage.fps)
    }
  }

  private func note(_ values: LayerValues, at place: Projection, of number: Int, frame: Int) {
    entries[number].lastFrame = frame
    let layer = entries[number].layer
    var words: [String: String] = [:]
    if place != entries[number].place || values != entries[number].values {
      // A shape often has no bounds of its own.
      let box = values.bounds.isEmpty ? values[.path].path?.hull ?? values.bounds : values.bounds
      let corners = place.apply(toPolygon: box.corners).flatMap { [$0.x, $0.y] }
      words["corners"] = corners.map { (($0 * 10).rounded() / 10).short }.joined(separator: " ")
    }
    if values != entries[number].values {
      let own = type(of: layer).kind.properties.filter { values.has($0) || entries[number].words[$0.name] != nil }
      for property in own where property != .contents || layer.view == nil {
        words[property.name] = Self.words(for: values[property])
      }
      for key in AnimatedLabel.keys where values[.custom(key)] != .none {
        words[key] = Self.words(for: values[.custom(key)])
      }
      if let text = (layer.view as? UILabel)?.text { words["text"] = Self.words(for: .string(text)) }
    }
    entries[number].values = values
    entries[number].place = place
    record(words, of: number, frame: frame)
  }

  private static func words(for value: Value) -> String { String(value.settled.description.prefix(120)) }

  private func record(_ words: [String: String], of number: Int, frame: Int) {
    let changed = words.filter { entries[number].words[$0] != $1 }.sorted { $0.key < $1.key }
    guard !changed.isEmpty else { return }
    for (key, text) in changed { entries[number].words[key] = text }
    entries[number].changes.append(.list([.whole(frame), .object(changed.map { ($0, .string($1)) })]))
    room -= changed.count
  }

  var json: JSON {
    func place(_ location: SceneLocation?) -> JSON {
      location.map { .string("\(Files.name(of: $0.file)):\($0.line)") } ?? .null
    }
    let layers = entries.map { entry in
      JSON.members([
        "name": .string(entry.layer.label), "type": .string(LayerType(of: entry.layer).rawValue),
        "line": place(entry.layer.origin?.location), "parent": entry.parent.map(JSON.whole) ?? .null,
        "changes": .list(entry.changes),
      ])
    }
    let spans = bars.sorted { ($0.value.span.start, $0.key) < ($1.value.span.start, $1.key) }.map { _, bar in
      JSON.members([
        "layer": .whole(bar.layer), "name": .string(bar.span.name), "line": place(bar.span.source),
        "start": .number(bar.span.start), "end": .number(min(bar.span.end ?? .infinity, bar.lastSeen)),
      ])
    }
    return .members([
      "layers": .list(layers), "bars": .list(spans), "hasMoreBars": .bool(bars.count >= Self.mostBars),
      "firstMissingFrame": firstMissingFrame.map(JSON.whole) ?? .null,
    ])
  }
}
