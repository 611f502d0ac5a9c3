/// What a render did.
///
/// ```swift
/// let summary = try stage.render(to: "card.gif")
/// print("\(summary.frames) frames in \(summary.bytes) bytes", summary.notices)
/// ```
public struct RenderSummary: Sendable {
  /// The size of a frame, in pixels.
  public let width: Int, height: Int
  /// How many frames were rendered.
  public package(set) var frames = 0
  /// How many bytes were written.
  public package(set) var bytes = 0
  /// What the output format made necessary, such as a lower frame rate.
  public package(set) var notices: [String] = []
  /// How much work was done.
  public package(set) var statistics = RenderStatistics()
  /// How long the frames last.
  package var length = 0.0
  /// What the last frame shows, in seconds from the first.
  package var lastMoment = 0.0

  package init(width: Int, height: Int) {
    self.width = width
    self.height = height
  }

  package static func noticeOfShortFrames(in format: String) -> String {
    "browsers slow down \(format) frames of 10 ms or less; use 90 fps or fewer"
  }
}

/// Where a render's time went, and how much work reuse saved.
///
/// ```swift
/// let work = try stage.renderFrames(to: "frames").statistics
/// print("\(work.pixelsRedrawn) of \(work.pixels) pixels were drawn afresh")
/// ```
public struct RenderStatistics: Sendable {
  /// Seconds spent running the clock and making display lists, and comparing those with the frame before.
  public package(set) var sampling = 0.0, planning = 0.0
  /// Seconds spent on pixels, on compressing them and on output, added up over all threads.
  public package(set) var drawing = 0.0, encoding = 0.0, writing = 0.0
  /// The pixels of all frames, and those of them that were drawn afresh.
  public package(set) var pixels = 0, pixelsRedrawn = 0
  /// The pixels that shapes were painted in, counted once for each shape.
  public package(set) var pixelsPainted = 0
  /// The bands of all frames, and those of them that were encoded afresh.
  public package(set) var bands = 0, bandsEncoded = 0
  /// The layers that had their animations applied, in all frames, if what did not change was kept.
  package var layersSampled = 0
  /// The gradients' tables of colours that were computed.
  package var rampsComputed = 0
}
