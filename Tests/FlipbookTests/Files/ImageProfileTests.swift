import FlipbookPNG

/// The files are written by Pillow, or put together here from chunks.
@MainActor struct ImageProfileTests {
  private let scratch: Scratch

  init() throws { scratch = try Scratch() }

  /// A PNG of one colour, with `chunks` after its header.
  private func png(_ color: [UInt8], _ chunks: Chunk...) throws -> [UInt8] {
    let plain = try Chunk.all(in: CGImage([[color, color]]).png())
    return Chunk.signature + ([plain[0]] + chunks + plain.dropFirst()).flatMap(\.bytes)
  }

  private func read(_ file: [UInt8]) throws -> CGImage {
    try #require(UIImage(reading: scratch.write("a", bytes: file)).cgImage)
  }

  /// `image` is 2 by 1 pixels, and `p3` the profile of the gallery's photograph.
  private func pillow(_ color: String, _ saving: String) throws -> CGImage {
    let script = """
      import sys
      from PIL import Image, ImageCms
      p3 = Image.open('\(projectFolder)/Scenes/Images/day-p3@2x.webp').info['icc_profile']
      srgb = ImageCms.ImageCmsProfile(ImageCms.createProfile('sRGB')).tobytes()
      turned = Image.Exif()
      turned[0x112] = 6
      Image.new(\(color)).save(sys.argv[1], \(saving))
      """
    try #require(try Tool.spawn(["/usr/bin/python3", "-c", script, scratch["b"]]).status == 0)
    return try read(scratch.read("b"))
  }

  @Test(arguments: ["'PNG'", "'JPEG', quality=100", "'WEBP', lossless=True"]) func aProfileAndAnOrientationAreApplied(
    format: String
  ) throws {
    let image = try pillow("'RGB', (2, 1), (52, 120, 246)", "\(format), icc_profile=p3, exif=turned")
    expectPixel(image[0, 1], [0, 122, 255, 255], within: 8)
    #expect(image.width == 1)
  }

  @Test func anImageThatIsSRGBKeepsItsNumbers() throws {
    let image = try pillow("'RGBA', (2, 1), (3, 120, 246, 255)", "'PNG', icc_profile=srgb")
    #expect(image[0, 0] == [3, 120, 246, 255])
  }

  @Test func aProfileLeavesTheAlphaAlone() throws {
    #expect(
      try pillow("'RGBA', (2, 1), (255, 255, 255, 77)", "'WEBP', lossless=True, icc_profile=p3")[0, 0] == [
        255, 255, 255, 77,
      ])
  }

  @Test func theChunksCountInTheStandardsOrder() throws {
    let (linear, grey) = (Chunk("gAMA", 100_000.bigEndianBytes()), [128, 128, 128, 255] as [UInt8])
    #expect(try read(png(grey, linear))[0, 0][0] == 186)
    #expect(try read(png(grey, linear, Chunk("sRGB", [0])))[0, 0][0] == 128)
    #expect(try read(png(grey, Chunk("sRGB", [0]), linear))[0, 0][0] == 128)
    #expect(try read(png(grey, linear, Chunk("cICP", [1, 13, 0, 1])))[0, 0][0] == 128)
    expectPixel(try read(png(grey, Chunk("sRGB", [0]), Chunk("cICP", [1, 8, 0, 1])))[0, 0], [188])
    expectPixel(try read(png([234, 51, 35, 255], Chunk("cICP", [12, 13, 0, 1])))[0, 0], [255, 0, 0], within: 4)
    // In HDR, the white of a page is 203 nits, which PQ gives as 58%.
    expectPixel(try read(png([148, 148, 148, 255], Chunk("cICP", [9, 16, 0, 1])))[0, 0], [255, 255, 255], within: 2)
  }

  @Test func aDamagedProfileWarns() throws {
    try scratch.write("a.png", bytes: png([9, 9, 9, 255], Chunk("iCCP", [65, 0, 0, 1, 2, 3])))
    let stage = try Stage.yaml("{size: [2, 2], layers: [{frame: [0, 0, 2, 2], contents: a.png}]}", in: scratch)
    #expect(
      try stage.picture()[0, 0] == [9, 9, 9, 255]
        && stage.warnings.first?.message.contains("profile is damaged") == true)
  }

  @Test func xcodesPNGIsPremultipliedWithBlueFirst() throws {
    // One stored block, of one row with no filter.
    let data = Chunk("IDAT", [1, 5, 0, 250, 255, 0, 10, 50, 100, 128])
    let chunks = [
      Chunk("CgBI", [0x50, 0, 0x20, 2]), Chunk.header(width: 1, height: 1, hasAlpha: true), data, Chunk("IEND", []),
    ]
    let file = Chunk.signature + chunks.flatMap(\.bytes)
    #expect(try read(file)[0, 0] == [199, 100, 20, 128])
    #expect { try read(file.dropLast(20)) } throws: { "\($0)".contains("Xcode") }
  }

  @Test func whatCannotBeReadSaysWhy() throws {
    #expect { try read([0, 0, 0, 24] + "ftypheic".utf8) } throws: { "\($0)".contains("HEIC") }
    let webP = try Files.read(projectFolder + "/Scenes/Images/day-p3@2x.webp")
    #expect { try read(webP.dropLast(300)) } throws: { "\($0)".contains("cut short") }
  }
}
