extension Stage {
  /// Renders from the present, in the form that `path` names, and leaves the clock at the end.
  ///
  /// | `path` | Result |
  /// |---|---|
  /// | A folder | `frame-0000.png` and so on |
  /// | `x.png`, with `options.time` | One still |
  /// | `x.png`, `x.apng`, `x.gif`, `x.webp`, `x.mp4`, `x.webm` | One animation file |
  /// | `-` | Raw RGBA frames on standard output |
  @discardableResult public func render(to path: String, options: RenderOptions = RenderOptions()) throws(FlipbookError)
    -> RenderSummary
  {
    if path == "-" {
      return try render(options) { _ in RawSink(descriptor: STDOUT_FILENO, name: "to standard output") }
    }
    guard let form = try OutputForm(path: path) else { return try renderFrames(to: path, options: options) }
    guard !inputFiles.map(Files.resolved).contains(Files.resolved(path)) else {
      throw .invalid("'\(path)' is one of the scene's own files; choose another name for the output")
    }
    let matte = options.matte?.color(in: appearance)
    return try render(options) { format throws(FlipbookError) in
      try Files.makeFolder(Files.folder(of: path))
      if form == .png, options.time != nil { return StillSink(path, compression: options.compression) }
      return try form.sink(path, format: format, matte: matte)
    }
  }
}
