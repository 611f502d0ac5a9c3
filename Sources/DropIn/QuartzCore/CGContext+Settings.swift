extension CGContext {
  /// A context always antialiases, so `false` gets a warning.
  public func setShouldAntialias(_ shouldAntialias: Bool) {
    if !shouldAntialias {
      Timeline.current.warn("a context always antialiases, so its edges will be softer than on iOS")
    }
  }

  /// The same as ``setShouldAntialias(_:)``.
  public func setAllowsAntialiasing(_ allowsAntialiasing: Bool) { setShouldAntialias(allowsAntialiasing) }
}
