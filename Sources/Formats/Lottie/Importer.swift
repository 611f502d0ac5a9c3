import FlipbookGraphics
import FlipbookImport
import FlipbookRenderTree
import FlipbookSVG
import FlipbookSupport

/// Turns the JSON of a Lottie file into parts. Its extensions each read one kind of thing.
///
/// A precomposition is read again for each layer that shows it, since each has a clock of its own.
final class Importer {
  /// The layer that is being read.
  struct Scope {
    /// Unique in the file.
    let name: String
    let clock: Clock
    let json: JSONValue
  }

  let job: ImportJob
  var recoloring: Recoloring?
  let frameRate: Double
  let frames: ClosedRange<Double>
  let assets: [String: JSONValue]
  let slots: Slots
  let fonts: Fonts
  let images: LinkedImages
  private let file: JSONValue
  /// Before version 4.1.9 a colour's numbers ran to 255.
  private let hasOldColors: Bool
  private(set) lazy var expressions = Expressions(Project(file, frameRate: frameRate, slots: slots), frames: frames)
  /// The precompositions that are being read, from the outermost.
  var openCompositions: [String] = []
  /// The full names of the groups and the styles that have each name of their own.
  private var owners: [String: [String]] = [:]

  init(_ json: JSONValue, frameRate: Double, frames: ClosedRange<Double>, slots: Slots, job: ImportJob) {
    file = json
    self.job = job
    self.frameRate = frameRate
    self.frames = frames
    let listed = (json["assets"]?.items ?? []).compactMap { asset in asset["id"].map { ($0.identifier, asset) } }
    assets = Dictionary(listed) { first, _ in first }
    self.slots = slots
    let version = json["v"]?.string?.split(separator: ".").compactMap { Int($0) }
    hasOldColors = version?.lexicographicallyPrecedes([4, 1, 9]) == true
    fonts = Fonts(json)
    images = LinkedImages(job: job)
  }

  var firstFrame: Double { frames.lowerBound }

  /// A group or a style can go by its own name alone, if no other has that.
  var shortNames: [String: String] { owners.compactMapValues { $0.count == 1 ? $0[0] : nil } }

  /// The full name of a group or a style, or `nil` if it has none of its own.
  func claimName(of json: JSONValue, in holder: String) -> String? {
    guard let own = json.name else { return nil }
    let full = job.claim(name: "\(holder.suffix(200))/\(own)")
    owners[own, default: []].append(full)
    return full
  }

  /// `complaint` follows the layer's name.
  func warn(_ scope: Scope, at json: JSONValue, _ complaint: String) {
    job.warn(at: json.place, "the layer '\(scope.json.name ?? scope.name)' \(complaint)")
  }

  func recolored(_ color: Color) -> Color { recoloring?.apply(to: color) ?? color }

  /// Reads a property. One that is absent has the value `usual`. `recolor` is for colours that are kept as numbers.
  func animated<Key: Keyable>(_ json: JSONValue?, or usual: Key, in scope: Scope, recolor: ((Key) -> Key)? = nil)
    throws(Problem) -> Animated<Key>
  {
    guard let property = json else { return Animated(usual) }
    var json = property
    if let id = json["sid"] {
      if let value: Key = try slots.given(for: id) { return Animated(value) }
      json = slots.property(for: id) ?? json
      try job.spend(values: json.weight, at: id.place)
    }
    let keyed = try keyed(json, or: usual, in: scope) { key in
      recoloring.map { recolor?(key) ?? key.recolored(by: $0) } ?? key
    }
    guard json.expression != nil, let result = result(ofExpressionIn: property, in: scope) else { return keyed }
    return result.map { Key($0) ?? usual }.remembered()
  }

  private func keyed<Key: Keyable>(_ json: JSONValue, or usual: Key, in scope: Scope, adjust: (Key) -> Key)
    throws(Problem) -> Animated<Key>
  {
    guard let content = json.kind == .object ? json["k"] : json, content.kind != .list || content.first != nil else {
      return Animated(usual)
    }
    let track: Track<Key>
    do {
      guard content.first?["t"] != nil else { return Animated(adjust(try Key(content))) }
      track = try Track(keyframes: content.items, adjust: adjust)
    } catch {
      let cause = FlipbookError.invalid(LottieFault.inLayer(scope.json.name ?? scope.name, error.error))
      throw Problem(line: error.line, column: error.column, error: cause)
    }
    var value = scope.clock.follow(changes: track.changes, track.value)
    if value.constant == nil, Key.self != Bezier.self {
      value.keyframes = track.plainKeyframes.flatMap(scope.clock.place)
    }
    return value
  }

  /// Reads the colour of a fill or a stroke.
  func color(_ json: JSONValue?, in scope: Scope) throws(Problem) -> Animated<Color> {
    let sample = json?["k"]?.first?["s"] ?? json?["k"]
    // A colour that is nearly black is told from a modern one only by its fourth number.
    guard hasOldColors, sample?.items.dropFirst(3).first?.number == 255 else {
      return try animated(json, or: Color.black, in: scope)
    }
    let levels = try animated(json, or: [Double](), in: scope) { self.recolored($0, at: [0], upTo: 255) }
    return levels.mapLinearly { levels in
      Color(SIMD4(SIMD3((levels + [0, 0, 0]).prefix(3)) / 255, 1))
    }
  }

  /// For a list that has a red, a green and a blue from each of `starts`.
  func recolored(_ numbers: [Double], at starts: some Sequence<Int>, upTo most: Double = 1) -> [Double] {
    var numbers = numbers
    for start in starts.prefix(while: { $0 + 3 <= numbers.count }) {
      let old = Color(SIMD4(SIMD3(numbers[start..<start + 3]) / most, 1))
      let new = recolored(old)
      if new != old { numbers[start..<start + 3] = new.components.map { $0 * most }[..<3] }
    }
    return numbers
  }

  /// Reads a property in percent as a fraction.
  func fraction(_ json: JSONValue?, or usual: Double = 1, in scope: Scope) throws(Problem) -> Animated<Double> {
    try animated(json, or: 100 * usual, in: scope).mapLinearly { $0 / 100 }
  }

  /// Reads a property in degrees as radians.
  func angle(_ json: JSONValue?, in scope: Scope) throws(Problem) -> Animated<Double> {
    try animated(json, or: 0.0, in: scope).mapLinearly { $0 / 180 * .pi }
  }

  func set(_ property: Property, of part: inout Part, to value: Animated<Value>) {
    part.set(property, to: value, from: firstFrame)
  }

  func set(_ property: Property, of part: inout Part, toNumber number: Animated<Double>) {
    set(property, of: &part, to: number.mapLinearly(Value.number))
  }
}

extension JSONValue {
  /// An id, which some exporters write as a number.
  var identifier: String { string ?? spelling }

  var name: String? { self["nm"]?.string.flatMap { $0.isEmpty ? nil : $0.asName } }
}
