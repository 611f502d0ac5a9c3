import FlipbookCore
import FlipbookFiles
import FlipbookFrames
import FlipbookGraphics
import FlipbookMedia
import FlipbookSupport
import FlipbookViews
import Foundation

/// One animation as the files that DocC and a README want: light and dark, at 1x and 2x, each with a poster.
///
/// ```swift
/// let assets = DocsAssets(name: "pop") { appearance, scale in makePopStage(appearance, scale) }
/// try assets.write(to: "Guide.docc/Resources")
/// ```
@MainActor public struct DocsAssets {
  /// The kinds of animation file.
  public enum Format: String, CaseIterable, Sendable {
    case gif, apng, webp, mp4, webm

    /// DocC knows an animated PNG only as a PNG.
    var suffix: String { self == .apng ? "png" : rawValue }
    var isVideo: Bool { self == .mp4 || self == .webm }
  }

  /// Which files are made. One is made if each of its three traits is in the set.
  ///
  /// ```swift
  /// var assets = DocsAssets(name: "pop") { appearance, scale in makePopStage(appearance, scale) }
  /// assets.variants = [.light, .darkIfDifferent, .scale2, .animation]
  /// ```
  public struct Variants: OptionSet, Sendable {
    /// The set's bits.
    public let rawValue: Int
    /// Makes a set from its bits.
    public init(rawValue: Int) { self.rawValue = rawValue }

    /// The appearances.
    public static let light = Self(rawValue: 1), dark = Self(rawValue: 2)
    /// A dark file only where it differs from the light one, or is in the folder already.
    public static let darkIfDifferent = Self(rawValue: 4)
    /// One pixel to a point, and two.
    public static let scale1 = Self(rawValue: 8), scale2 = Self(rawValue: 16)
    /// The animation itself, and a still of it.
    public static let animation = Self(rawValue: 32), poster = Self(rawValue: 64)
    /// All eight files.
    public static let all: Self = [light, dark, scale1, scale2, animation, poster]
    /// All but the dark files that would equal the light ones.
    public static let distinct = all.subtracting(dark).union(darkIfDifferent)
  }

  /// One file that has been written.
  public struct File: Sendable {
    /// Where it is.
    public let path: String
    /// Its length.
    public let bytes: Int
    /// What the format made necessary, such as a lower frame rate.
    public let notices: [String]

    /// Whether it is past the 10 MB that GitHub accepts for an image or a video.
    public var isTooLargeForGitHub: Bool { bytes > 10_000_000 }
  }

  /// One file that is not what would be written now.
  public struct StaleFile: Equatable, Sendable {
    /// Where it should be.
    public let path: String
    /// Whether it is absent, and not just different.
    public let isMissing: Bool
  }

  /// What the files' names start with.
  public let name: String
  /// The kind of animation file.
  public var format: Format
  /// The moment that the posters show. With `nil`, the end, unless that is the same as the start or shows next to nothing.
  public var posterTime: TimeInterval?
  /// What partly clear pixels are blended with in GIF and MP4. With `nil`, white when light. When dark it is the colour
  /// of GitHub's page for a GIF, and black for an MP4.
  public var matte: UIColor?
  /// Which files are made. All, by default.
  public var variants = Variants.all
  /// The animations' ``RenderOptions/quality``.
  public var quality: Int?
  /// The most bytes that each animation file may have. Its quality, and then its frame rate, is lowered until it fits.
  public var maxBytes: Int?
  /// Whether the frame rate was asked for, and so must stay.
  package var keepsRate = false
  /// Without one, the dark files are drawn in the light appearance, and differ by their matte at most.
  package var hasDarkSide = true
  /// The scale of the 1x files.
  package var zoom = 1.0
  /// Hears the name of the file that is being made, and how many of its frames are done.
  package var progress: ((String, Int, Int?) -> Void)?
  private let likeness = Likeness()
  private let posters = PosterChoice()
  private let makeStage: (Appearance, CGFloat) throws -> Stage

  /// `makeStage` sets up the animation on a new stage that has the given appearance and scale.
  public init(
    name: String, format: Format = .gif,
    makeStage: @escaping (_ appearance: Appearance, _ scale: CGFloat) throws -> Stage
  ) {
    self.name = name
    self.format = format
    self.makeStage = makeStage
  }

  /// Writes the files. A dark one that would equal the light one is copied, and not rendered again.
  ///
  /// It throws before it writes any, if one would replace a file that Flipbook did not write.
  @discardableResult public func write(to folder: String) throws -> [File] {
    try checkPlace(in: folder, by: stage(for: Variant()).replacementRule)
    return try write(wanted(in: folder), to: folder)
  }

  /// The files in `folder` that ``write(to:)`` would change. Nothing is written there.
  public func staleFiles(in folder: String) throws -> [StaleFile] {
    let wanted = try wanted(in: folder)
    return try withExtendedLifetime(ScratchFolder()) { scratch in
      _ = try write(wanted.filter { Files.exists(path(of: $0, in: folder)) }, to: scratch.path)
      return try wanted.compactMap { variant in
        let (path, fresh) = (path(of: variant, in: folder), path(of: variant, in: scratch.path))
        guard Files.exists(path) else { return StaleFile(path: path, isMissing: true) }
        return try AssetFile.showAlike(Files.read(path), Files.read(fresh))
          ? nil : StaleFile(path: path, isMissing: false)
      }
    }
  }

  /// Throws if a file in `folder` that may not be replaced has the name of an asset.
  package func checkPlace(in folder: String, by rule: ReplacementRule) throws(FlipbookError) {
    let posters = [1, 2].map { path(of: Variant(scale: $0, isPoster: true), in: folder) }
    let isOwnSet = posters.allSatisfy(AssetFile.isUnmarkedPoster)
    for path in candidates.map({ path(of: $0, in: folder) }) {
      if isOwnSet { try rule.check(named: path) } else { try rule.check(path, is: .picture) }
    }
  }

  private func write(_ wanted: [Variant], to folder: String) throws -> [File] {
    var files: [Variant: File] = [:]
    // The largest comes first, so that a size limit fails before anything is written.
    for variant in wanted.filter({ $0.scale == 2 }) + wanted.filter({ $0.scale == 1 }) {
      let path = path(of: variant, in: folder)
      if let twin = files[Variant(scale: variant.scale, isPoster: variant.isPoster)], try equalsLight(variant) {
        try Files.write(Files.read(twin.path), creatingFolderFor: path, syncing: true)
        files[variant] = File(path: path, bytes: twin.bytes, notices: [])
      } else {
        let summary = try render(variant, to: path)
        files[variant] = File(path: path, bytes: summary.bytes, notices: summary.notices)
      }
    }
    return wanted.compactMap { files[$0] }
  }

  /// A file that is there already may be linked to, so it is kept up to date.
  package func wanted(in folder: String) throws -> [Variant] {
    try candidates.filter { try Files.exists(path(of: $0, in: folder)) || isMade($0) }
  }

  func isMade(_ variant: Variant) throws -> Bool {
    guard candidates.contains(variant) else { return false }
    return try variant.appearance == .light || !variants.isSuperset(of: [.light, .darkIfDifferent])
      || variants.contains(.dark) || !equalsLight(variant)
  }

  private func equalsLight(_ variant: Variant) throws -> Bool {
    let light = Variant(scale: 2)
    let dark = Variant(appearance: .dark, scale: 2)
    let verdict = try likeness.verdict { try (stage(for: light), stage(for: dark)) }
    let mattes = [light, dark].map { matte(of: $0)?.color(in: $0.appearance) }
    return verdict.framesAreEqual && (variant.isPoster || verdict.isOpaque || mattes[0] == mattes[1])
  }

  private func matte(of variant: Variant) -> UIColor? {
    guard !variant.isPoster, format == .gif || format == .mp4 else { return nil }
    let usual = format == .gif ? DynamicColor.page : .screen
    return UIColor((matte?.forms ?? usual).color(in: variant.appearance))
  }

  private func path(of variant: Variant, in folder: String) -> String { Files.path(fileName(of: variant), in: folder) }

  package struct Variant: Hashable {
    var appearance = Appearance.light
    var scale = 1
    var isPoster = false
  }

  /// The names of the files that may be made.
  public var fileNames: [String] { candidates.map(fileName) }

  func fileName(of variant: Variant) -> String {
    let marks = (variant.appearance == .dark ? "~dark" : "") + (variant.scale == 1 ? "" : "@\(variant.scale)x")
    return variant.isPoster ? "\(name)-poster\(marks).png" : "\(name)\(marks).\(format.suffix)"
  }

  private var candidates: [Variant] {
    let all = [false, true].flatMap { isPoster in
      Appearance.allCases.flatMap { look in [1, 2].map { Variant(appearance: look, scale: $0, isPoster: isPoster) } }
    }
    return all.filter {
      variants.isSuperset(of: [$0.isPoster ? .poster : .animation, $0.scale == 1 ? .scale1 : .scale2])
        && !variants.isDisjoint(with: $0.appearance == .light ? .light : [.dark, .darkIfDifferent])
    }
  }

  func stage(for variant: Variant) throws -> Stage {
    guard !name.isEmpty, !name.contains(where: "/~@".contains) else {
      throw FlipbookError.invalid("'\(name)' cannot name assets: DocC needs a name with no '/', '~' or '@' in it")
    }
    let appearance = hasDarkSide ? variant.appearance : .light
    let stage = try makeStage(appearance, CGFloat(variant.scale))
    guard stage.appearance == appearance, stage.scale.native == Double(variant.scale) * zoom else {
      throw FlipbookError.invalid(
        "the stage for '\(fileName(of: variant))' must have the appearance and scale it is given")
    }
    return stage
  }

  private func render(_ variant: Variant, to path: String) throws -> RenderSummary {
    var options = RenderOptions()
    guard !variant.isPoster else {
      options.time = try posterTime ?? posters.time(in: variant.appearance) { try stage(for: Variant(appearance: $0)) }
      options.compression = .small
      return try stage(for: variant).render(to: path, options: options)
    }
    options.matte = matte(of: variant)
    options.quality = quality
    options.progress = { [progress] in progress?(Files.name(of: path), $0, $1) }
    guard let maxBytes else { return try stage(for: variant).render(to: path, options: options) }
    return try SizeLimit(mostBytes: maxBytes, keepsRate: keepsRate).render(to: path) {
      (try stage(for: variant), options)
    }
  }
}
