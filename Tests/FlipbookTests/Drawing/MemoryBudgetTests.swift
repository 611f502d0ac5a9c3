@testable import FlipbookRaster

/// What is not kept, for lack of memory, must come out the same.
@MainActor struct MemoryBudgetTests {
  @Test(arguments: [0.4, 3, 11, 40]) func aShadowIsTheSameBandByBand(radius: Double) throws {
    func picture() throws -> [UInt8] {
      let shadow = "shadowOpacity: 1, shadowRadius: \(radius), transform: rotate(10deg)"
      return try Stage.yaml("{size: [150, 170], layers: [{frame: [30, 30, 70, 90], borderWidth: 9, \(shadow)}]}")
        .picture().rgba
    }
    let kept = try picture()
    let shares = (0..<28).reversed().compactMap { MemoryBudget.blurs.take(1 << $0) }
    #expect(try withExtendedLifetime(shares, picture) == kept)
  }

  @Test(arguments: [0.4, 3, 11, 40], ["blur", "backdropBlur"]) func aBlurIsTheSameBandByBand(
    radius: Double, key: String
  ) throws {
    func picture() throws -> [UInt8] {
      let pane = "{frame: [20, 25, 100, 120], borderWidth: 3, \(key): \(radius), transform: rotate(10deg)}"
      return try Stage.yaml(
        "{size: [150, 170], layers: [{frame: [50, 0, 30, 99], backgroundColor: red}, \(pane), \(pane)]}"
      )
      .picture().rgba
    }
    let kept = try picture()
    let shares = (0..<28).reversed().compactMap { MemoryBudget.blurs.take(1 << $0) }
    #expect(try withExtendedLifetime(shares, picture) == kept)
  }

  @Test func anImagePastTheBudgetIsDecodedOnlyWhileItIsUsed() throws {
    let decodings = Counter()
    let images = try (0..<13).map { _ in
      try CGImage {
        decodings.value.withLock { $0 += 1 }
        return (
          Bitmap(width: 2048, height: 2048) { $0.contiguous.initialize(repeating: 0xFF00_00FF) }, CGImage.Origin()
        )
      }
    }
    let before = decodings.value.withLock { $0 }
    let bitmap = images[12].bitmap
    #expect(images[12].bitmap === bitmap && images[12][5, 5] == [255, 0, 0, 255])
    #expect(decodings.value.withLock { $0 } == before + 1)
  }

  private final class Counter: Sendable {
    let value = Guarded(0)
  }
}
