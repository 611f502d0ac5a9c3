/// How drawing is blended. There is one mode, so that code which needs another does not compile.
public enum CGBlendMode: Int32, Sendable { case normal }

extension CGContext {
  /// Blends source-over, as a context always does.
  public func setBlendMode(_ mode: CGBlendMode) {}

  /// A context always antialiases, so `false` gets a warning.
  public func setShouldAntialias(_ shouldAntialias: Bool) {
    if !shouldAntialias {
      Timeline.current.warn("a context always antialiases, so its edges will be softer than on iOS")
    }
  }

  /// The same as ``setShouldAntialias(_:)``.
  public func setAllowsAntialiasing(_ allowsAntialiasing: Bool) { setShouldAntialias(allowsAntialiasing) }
}
