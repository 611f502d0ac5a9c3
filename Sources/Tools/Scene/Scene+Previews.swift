import FlipbookAnimation
import FlipbookCore
import FlipbookGraphics
import FlipbookPreviews
import FlipbookSupport
import FlipbookViews
import Foundation

/// A preview of a Swift file, with all that a scene needs to play it.
@MainActor package struct ShownPreview {
  let preview: Preview
  let show: (Stage) throws(FlipbookError) -> PreviewContent
  /// Whether it was asked for by name. That is then part of the scene's.
  package var isPicked = false
  package var touches: [Touch] = []
  package var inputs: [String] = []
  package var warnings: [(place: SceneLocation, message: String)] = []
  /// Whether it is known how long it lasts.
  fileprivate var isMeasured = false

  package init(_ preview: Preview, show: @escaping (Stage) throws(FlipbookError) -> PreviewContent) {
    self.preview = preview
    self.show = show
  }

  var lastTouch: Double { touches.map { $0.time + $0.duration }.max() ?? 0 }

  /// What follows the file's name in those of outputs.
  var nameEnding: String {
    isPicked && !preview.isPlain ? "-" + preview.name.map { $0.isLetter || $0.isNumber ? $0 : "-" } : ""
  }

  func perform(on stage: Stage) throws(FlipbookError) {
    _ = try show(stage)
    for touch in touches {
      if !stage.view.bounds.contains(touch.point) {
        let kind = touch.end == nil ? "tap at" : "drag from"
        stage.timeline.warn(
          "the \(kind) \(touch.point.x.native.short),\(touch.point.y.native.short) is outside the canvas")
      }
      stage.at(touch.time) { [unowned stage] in
        if let end = touch.end {
          stage.drag(from: touch.point, to: end, duration: touch.duration)
        } else {
          stage.tap(at: touch.point)
        }
      }
    }
  }
}

extension Scene {
  package nonisolated static func isSwift(_ path: String) -> Bool {
    Files.suffix(of: path) == "swift" && !Files.isFolder(path)
  }

  /// Whether a Swift file seems to have a preview. Only compiling it would tell for sure.
  static func mentionsPreview(_ path: String) -> Bool {
    let text = String(decoding: (try? Files.read(path, limit: Limits.textFileBytes)) ?? [], as: UTF8.self)
    return text.matches(of: /#Preview\b|\bPreviewProvider\b|\/\/.*|\/\*(?s:.*?)\*\//).contains { !$0.0.hasPrefix("/") }
  }

  /// Gives a preview that never rests its duration, unless it has been given one. That takes a run of its own.
  func measurePreview() throws(FlipbookError) {
    guard duration == nil, let shown = preview, !shown.isMeasured else { return }
    let stage = try makeStage(needsLength: false) { $0.onWarning = { _ in } }
    let lastTouch = shown.lastTouch
    duration = try stage.advance(through: stage.findingDuration(lastTouch: lastTouch)).get()
    preview?.isMeasured = true
  }

  /// A preview's layers are made by code, so it is played until one has the name that `text` starts with.
  func targetInPreview(_ text: String) throws(FlipbookError) -> (id: String, target: Target?) {
    let stage = try makeStage(needsLength: false) { $0.onWarning = { _ in } }
    let end = (duration ?? Double(Limits.repeatingSeconds)) + (preview?.lastTouch ?? 0)
    var names: Set<String> = []
    var mistake: FlipbookError?
    var next: Double? = 0
    while let time = next, time <= end {
      try stage.advance(to: time)
      next = stage.timeline.nextEventTime
      let layers = stage.layer.subtree
      names.formUnion(layers.compactMap(\.givenName))
      guard let (layer, keyPath) = layers.layer(namedAtStartOf: text) else { continue }
      let id = layer.label
      guard let keyPath else { return (id, nil) }
      do {
        return (id, try Target(keyPath, on: LayerType(of: layer), subject: "layer '\(id)'"))
      } catch {
        // What seems to be a key path may be the rest of the name of a layer that comes later.
        mistake = error
      }
    }
    let hint = text.suggestion(among: names.sorted())
    let cure = hint.isEmpty ? "; 'flipbook inspect \(path)' lists the names" : hint
    throw mistake ?? .invalid("'\(path)' has no layer for '\(text)'\(cure)")
  }
}

@MainActor extension [CALayer] {
  /// The layer and the key path of `NAME` or `NAME.KEYPATH`. A name may have dots in it, so the longest counts.
  package func layer(namedAtStartOf text: String) -> (layer: CALayer, keyPath: String?)? {
    let matches = filter { layer in layer.givenName.map { text == $0 || text.hasPrefix($0 + ".") } == true }
    guard let layer = matches.max(by: { $0.label.count < $1.label.count }) else { return nil }
    return (layer, text == layer.label ? nil : String(text.dropFirst(layer.label.count + 1)))
  }
}
