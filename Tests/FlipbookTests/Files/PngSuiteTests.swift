/// Willem van Schaik's PngSuite has every colour type, depth, interlacing, transparency and gamma.
@MainActor struct PngSuiteTests {
  private let folder = Files.folder(of: #filePath) + "/PngSuite"

  /// Decodes with PyPNG, which shares no code with libpng, and works out the premultiplied colours on an sRGB screen.
  private let decoder = """
    import pathlib, png, sys
    for file in pathlib.Path(sys.argv[1]).glob("[!x]*.png"):
        _, _, rows, info = png.Reader(filename=str(file)).read()
        top, size, planes = 2 ** info["bitdepth"] - 1, info["size"], info["planes"]
        power, output = 1 / (2.2 * info.get("gamma", 1 / 2.2)), bytearray()
        for pixel in (tuple(row[x : x + planes]) for row in rows for x in range(0, size[0] * planes, planes)):
            if planes == 1 and not info["greyscale"]:
                *color, alpha = [part / 255 for part in (*info["palette"][pixel[0]], 255)[:4]]
            else:
                alpha = pixel[-1] / top if info["alpha"] else float(pixel != info.get("transparent"))
                color = [part / top for part in (pixel[:1] * 3 if info["greyscale"] else pixel[:3])]
            output += bytes(round(255 * part) for part in [*(part**power * alpha for part in color), alpha])
        (pathlib.Path(sys.argv[2]) / file.name).write_bytes(output)
    """

  @Test func validFilesHaveTheRightColors() throws {
    let scratch = try Scratch()
    let run = try Tool.spawn(["/usr/bin/python3", "-c", decoder, folder, scratch.path])
    #expect(try scratch.names().count == 161, "\(run.messages)")
    for name in try scratch.names() {
      let (image, expected) = (try #require(UIImage(reading: "\(folder)/\(name)").cgImage), try scratch.read(name))
      let actual = UnsafeRawBufferPointer(start: image.pixels, count: 4 * image.width * image.height)
      let worst = withExtendedLifetime(image) { zip(actual, expected).map { abs(Int($0) - Int($1)) }.max() }
      // libpng looks up the gamma of a 16-bit channel by its top 11 bits.
      #expect(
        actual.count == expected.count && worst ?? 0 <= (name.hasSuffix("16.png") ? 2 : 1),
        "\(name) is off by \(worst ?? 0)")
    }
  }

  @Test func corruptFilesAreRefusedByName() throws {
    let corrupt = try Files.names(in: folder).filter { $0.hasPrefix("x") }
    #expect(corrupt.count == 14)
    for name in corrupt {
      let error = #expect(throws: FlipbookError.self) { try UIImage(reading: "\(folder)/\(name)") }
      #expect(error?.description.contains(name) == true)
    }
  }
}
