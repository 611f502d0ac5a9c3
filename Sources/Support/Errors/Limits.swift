/// The sizes past which work is refused.
package enum Limits {
  package static let pixelsPerSide = 16_384
  package static let pixels = 100_000_000
  package static let frames = 1_000_000
  package static let layers = 1_000_000
  package static let nesting = 256
  package static let shownCharacters = 100_000
  /// In one frame.
  package static let particles = 500_000
  package static let backdrops = 256
  /// In one list of a layer; and of a layer and those that hold it, together.
  package static let filters = 32
  package static let nestedFilters = 256
  package static let emitterCells = 1000
  package static let animatedEmissionSeconds = 600
  /// Of a golden with its sidecar, unless another size is given.
  package static let goldenBytes = 1_000_000
  package static let sceneBytes = 64 << 20
  /// The keys and values that a scene's components and loops may make.
  package static let copiedValues = 5_000_000
  /// Of one text that is put together, and of all that a scene's formats and arithmetic read or make.
  package static let formattedBytes = 1_000_000
  package static let computedBytes = 20_000_000
  /// What one Lottie or SVG file may come to, with all that it repeats counted each time.
  package static let importedLayers = 100_000
  package static let importedValues = 20_000_000
  /// Of its images. The small ones are all kept in memory, and those have the limit of one canvas.
  package static let importedPixels = 2_000_000_000
  /// The effects, or the text animators, of one Lottie layer.
  package static let effectsOfLayer = 256
  package static let callbacksPerInstant = 100_000
  /// How long a display link or a timer may repeat, on the stage's clock, before it is taken to be endless.
  package static let repeatingSeconds = 30
  /// How long, in real time, a stage waits for one piece of work on another queue.
  package static let backgroundSeconds = 60

  /// Throws unless a canvas or an image of this size is allowed.
  package static func check(width: Double, height: Double, of subject: String) throws(FlipbookError) {
    let size = "\(subject) is \(width.short) × \(height.short) pixels"
    guard width >= 1, height >= 1 else { throw .invalid("\(size); each side must be at least 1") }
    guard max(width, height) <= Double(pixelsPerSide) else {
      throw .overLimit("\(size), and a side is too long", limit: pixelsPerSide)
    }
    guard width * height <= Double(pixels) else { throw .overLimit("\(size), which is too many", limit: pixels) }
  }
}

extension FlipbookError {
  package static var tooManyFilters: FlipbookError { .overLimit("a layer has too many filters", limit: Limits.filters) }

  package static var nestedTooDeeply: FlipbookError {
    .overLimit("layers, steps or groups are nested too deeply", limit: Limits.nesting)
  }
}
