@_exported import Flipbook
@_exported import Testing

/// The top of the repository.
let projectFolder = (0..<4).reduce(#filePath) { path, _ in Files.folder(of: path) }

/// A folder that is removed with its last reference.
final class Scratch: Sendable {
  let path = NSTemporaryDirectory() + "flipbook-test-" + UUID().uuidString

  init() throws { try Files.makeFolder(path) }

  deinit { try? FileManager.default.removeItem(atPath: path) }

  /// The path of `name` in the folder.
  subscript(name: String) -> String { "\(path)/\(name)" }

  @discardableResult func write(_ name: String, _ text: String) throws -> String {
    try write(name, bytes: Array(text.utf8))
  }

  @discardableResult func write(_ name: String, bytes: [UInt8]) throws -> String {
    try Files.write(bytes, creatingFolderFor: self[name])
    return self[name]
  }

  @discardableResult func write(_ name: String, pixels rows: [[[UInt8]]]) throws -> String {
    try write(name, bytes: CGImage(rows).png())
  }

  func read(_ name: String) throws -> [UInt8] { try Files.read(self[name]) }
  func text(_ name: String) throws -> String { String(decoding: try read(name), as: UTF8.self) }
  func names(in folder: String = "") throws -> [String] { try Files.names(in: self[folder]) }
}

/// SplitMix64, so that a seed gives the same numbers on every host.
struct Dice: RandomNumberGenerator {
  private var state: UInt64

  init(seed: Int) { state = UInt64(seed) }

  mutating func next() -> UInt64 {
    state &+= 0x9E37_79B9_7F4A_7C15
    var mixed = (state ^ state >> 30) &* 0xBF58_476D_1CE4_E5B9
    mixed = (mixed ^ mixed >> 27) &* 0x94D0_49BB_1331_11EB
    return mixed ^ mixed >> 31
  }

  mutating func number(_ range: ClosedRange<Double>) -> Double {
    range.lowerBound.mixed(with: range.upperBound, Double(next() >> 11) * 0x1p-53)
  }
  mutating func whole(_ range: ClosedRange<Int>) -> Int { range.lowerBound + Int(next() % UInt64(range.count)) }
  mutating func chance(_ probability: Double) -> Bool { number(0...1) < probability }
  mutating func pick<Element>(_ elements: [Element]) -> Element { elements[whole(0...elements.count - 1)] }
}

extension CGImage {
  /// From rows of `[r, g, b, a]`.
  convenience init(_ rows: [[[UInt8]]]) throws {
    try self.init(width: rows[0].count, height: rows.count, rgba: Array(rows.joined().joined()))
  }

  /// Straight `[r, g, b, a]`.
  subscript(x: Int, y: Int) -> [Int] { cropping(to: CGRect(x: x, y: y, width: 1, height: 1))?.rgba.map(Int.init) ?? [] }

  /// Premultiplied.
  var pixels: UnsafePointer<UInt32> { UnsafePointer(bitmap.pixels.row(0)) }

  /// The sum of alpha, in pixels.
  var coverage: Double { (0..<width * height).reduce(0) { $0 + Double(pixels[$1] >> 24) } / 255 }
}

extension Stage {
  /// A stage whose warnings are only collected.
  convenience init(_ width: Double = 100, _ height: Double = 100, background: UIColor = .clear) {
    self.init(size: CGSize(width: width, height: height), background: background)
    onWarning = { _ in }
  }

  /// A stage for a scene in YAML. `folder` holds its images.
  static func yaml(_ text: String, in folder: Scratch? = nil, vars: [String: String] = [:]) throws -> Stage {
    try Scene.load(Array(text.utf8), path: folder?["scene.yaml"] ?? "scene.yaml", vars: Scene.Overrides(vars)).makeStage
    {
      $0.onWarning = { _ in }
    }
  }

  func picture(at time: Double? = nil) throws -> CGImage {
    try advance(to: time ?? self.time)
    return try #require(image().cgImage)
  }

  /// Adds a layer and commits it, so that changes to it animate.
  @discardableResult func commit<Layer: CALayer>(_ layer: Layer = CALayer(), frame: CGRect? = nil) throws -> Layer {
    if let frame { layer.frame = frame }
    self.layer.addSublayer(layer)
    try advance(to: time)
    return layer
  }

  /// Adds a view and commits it.
  @discardableResult func commit<View: UIView>(view: View) throws -> View {
    self.view.addSubview(view)
    try advance(to: time)
    return view
  }

  /// The number on screen at `time`.
  func number(_ layer: CALayer, _ keyPath: String, at time: Double) throws -> Double {
    try advance(to: time)
    return try layer.valueOnScreen(layer.resolve(keyPath)).number
  }

  /// The number on screen at `time`, for `ID.KEYPATH`.
  func number(_ path: String, at time: Double) throws -> Double {
    try advance(to: time)
    let id = String(path.prefix { $0 != "." })
    return try number(#require(layer(named: id)), String(path.dropFirst(id.count + 1)), at: time)
  }
}

func rect(_ x: Double, _ y: Double, _ width: Double, _ height: Double) -> CGRect {
  CGRect(x: x, y: y, width: width, height: height)
}

/// Expects numbers to be within `tolerance` of what they should be.
func expectClose(
  _ actual: [Double], _ expected: [Double], within tolerance: Double = 1e-6,
  sourceLocation: SourceLocation = #_sourceLocation
) {
  let isClose = actual.count == expected.count && zip(actual, expected).allSatisfy { abs($0 - $1) <= tolerance }
  #expect(isClose, "\(actual) is not \(expected) within \(tolerance)", sourceLocation: sourceLocation)
}

func expectClose(
  _ actual: Double, _ expected: Double, within tolerance: Double = 1e-6,
  sourceLocation: SourceLocation = #_sourceLocation
) {
  expectClose([actual], [expected], within: tolerance, sourceLocation: sourceLocation)
}

/// Expects a pixel's channels to be within `tolerance` levels.
func expectPixel(
  _ actual: [Int], _ expected: [Int], within tolerance: Double = 1,
  sourceLocation: SourceLocation = #_sourceLocation
) {
  expectClose(
    actual.prefix(expected.count).map(Double.init), expected.map(Double.init), within: tolerance,
    sourceLocation: sourceLocation)
}
