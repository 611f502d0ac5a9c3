import FlipbookGraphics
import FlipbookImport
import FlipbookSupport
import Foundation

/// A Lottie animation that has been read.
package struct LottieFile: Sendable {
  /// What is chosen as a file is read.
  package struct Options: Hashable {
    /// Values for the file's slots, as a command line spells them.
    package var slots: [String: String]
    /// Which of a `.lottie` file's animations is meant.
    package var animation: String?
    /// Which of a `.lottie` file's themes is applied.
    package var theme: String?
    /// A folder that the file may read in, beside its own.
    package var root: String?
    package var recoloring: Recoloring?

    package init(slots: [String: String] = [:], animation: String? = nil, theme: String? = nil, root: String? = nil) {
      self.slots = slots
      self.animation = animation
      self.theme = theme
      self.root = root
    }
  }

  package let artwork: Artwork
  package let frameRate: Double
  /// The last is the one after the end.
  package let frames: ClosedRange<Double>
  package let markers: [(name: String, frames: ClosedRange<Double>)]
  private let path: String

  /// The suffixes that only Lottie files have.
  package static let suffixes = ["lottie", "tgs", "lot"]
  /// A group of shapes takes two levels of JSON, and what lies in it a few more.
  static let deepestJSON = 2 * Limits.nesting + 32

  /// Whether the path alone says that it is one. A ZIP is played where it is named, but not looked for in folders.
  package static func isNamed(_ path: String) -> Bool { (suffixes + ["zip"]).contains(Files.suffix(of: path)) }

  /// Tells a Lottie file from a scene, which has none of these keys.
  package static func isLottie(_ json: JSONValue) -> Bool {
    json["size"] == nil && (json["fr"] != nil || json["op"] != nil || (json["v"] != nil && json["layers"] != nil))
  }

  /// The ids of a `.lottie` file's animations, without the one that it starts with. A damaged file has none.
  package static func otherAnimations(in path: String) -> [String] {
    guard ["lottie", "zip"].contains(Files.suffix(of: path)),
      let file = try? Files.read(path, limit: Limits.textFileBytes)
    else {
      return []
    }
    return (try? DotLottie(file, path: path).otherAnimations) ?? []
  }

  /// Reads JSON, gzip or ZIP, whatever the name says.
  package init(_ file: [UInt8], path: String, options: Options = Options()) throws(FlipbookError) {
    let job = ImportJob(path: path, root: options.root)
    let text: [UInt8]
    var theme: [String: JSONValue] = [:]
    if ZipArchive.isArchive(file) {
      let archive = try DotLottie(file, path: path)
      job.packed = archive.asset
      let animation = try archive.animation(options.animation, job: job)
      text = animation.json
      theme = try archive.theme(options.theme, for: animation.id, job: job)
    } else {
      text = try Gzip.unpacked(file, path: path)
    }
    if text.isEmpty || text.starts(with: "version https://git-lfs".utf8) {
      throw .badFile(path: path, reason: Files.reasonForUnknownBytes(text, expected: "a Lottie file"))
    }
    let json: JSONValue
    do {
      json = try JSONValue(SourceText(text), deepest: Self.deepestJSON)
    } catch {
      throw error.located(in: job.textName)
    }
    try self.init(json, job: job, options: options, theme: theme)
  }

  package init(_ json: JSONValue, job: ImportJob, options: Options, theme: [String: JSONValue] = [:])
    throws(FlipbookError)
  {
    path = job.path
    guard Self.isLottie(json) else {
      throw .badFile(path: path, reason: "it is JSON, but not a Lottie animation, which has 'fr', 'op' and 'layers'")
    }
    for case (let choice, let id?) in [("animation", options.animation), ("theme", options.theme)]
    where job.packed == nil {
      throw .invalid(LottieFault.notAnArchive(path: path, choice: choice, id: id))
    }
    let (size, importer, parts): (Vector, Importer, [Part])
    do throws(Problem) {
      size = try Vector(json.positive("w", "the width"), json.positive("h", "the height"))
      frameRate = try json.positive("fr", "the frame rate")
      let (start, end) = try (json.frame("ip") ?? 0, json.frame("op") ?? 0)
      guard end > start else { throw json.problem(.invalid(LottieFault.endsBeforeStart)) }
      frames = start...end
      markers = try Self.markers(in: json, end: end)
      let slots = Slots(json["slots"], theme: theme, given: options.slots)
      importer = Importer(json, frameRate: frameRate, frames: frames, slots: slots, job: job)
      importer.recoloring = options.recoloring
      parts = try importer.composition(json, clock: .main)
    } catch {
      throw error.located(in: job.textName)
    }
    try importer.slots.checkAllUsed(in: path)
    artwork = try Artwork(size: size, parts: parts, needsClip: true, shortNames: importer.shortNames, from: job)
  }

  /// One that has no length runs up to the next, or to the end.
  private static func markers(in json: JSONValue, end: Double) throws(Problem) -> [(String, ClosedRange<Double>)] {
    let given = try (json["markers"]?.items ?? []).map { marker throws(Problem) in
      try (name: marker.markerName, start: marker.frame("tm") ?? 0, length: marker.frame("dr") ?? 0)
    }
    let starts = given.map(\.start).sorted()
    return given.map { name, start, length in
      let next = starts.dropFirst(starts.partitioningIndex { $0 > start }).first ?? end
      return (name, start...max(length > 0 ? start + length : next, start + 1))
    }
  }

  /// The frames of a marker, or all of them.
  package func frames(ofMarker name: String?) throws(FlipbookError) -> ClosedRange<Double> {
    guard let name else { return frames }
    guard let marker = markers.first(where: { $0.name == name }) else {
      throw .invalid(LottieFault.unknownMarker(name, path: path, known: markers.map(\.name)))
    }
    let played = marker.frames.clamped(to: frames)
    guard played.lowerBound < played.upperBound else {
      throw .invalid(LottieFault.markerOutside(name, path: path, frame: marker.frames.lowerBound, frames: frames))
    }
    return played
  }

  package func duration(of frames: ClosedRange<Double>) -> Double {
    (frames.upperBound - frames.lowerBound) / frameRate
  }
}

extension JSONValue {
  /// A marker's comment, or the name in it if it is JSON.
  var markerName: String {
    let comment = (self["cm"]?.string ?? "").trimmingCharacters(in: .whitespacesAndNewlines)
    let fields = comment.hasPrefix("{") ? try? JSONValue(SourceText(Array(comment.utf8)), deepest: Limits.nesting) : nil
    return fields?["name"]?.string ?? comment
  }
}
