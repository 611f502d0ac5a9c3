/// How hard PNG frames are compressed.
public enum FrameCompression: String, CaseIterable, Sendable {
  /// Flipbook's own encoder, which reuses what did not change.
  case fast
  /// zlib, which is many times slower and makes smaller files.
  case small

  var bandForm: BandData.Form { self == .fast ? .png : .pixels }
}
