import FlipbookGraphics
import FlipbookKernelTypes

/// The pixels of one band. They outlive a frame, so that the next one redraws only what changed.
package final class Band: Sendable {
  package let pixels: Buffer<UInt32>
  private let stride: Int

  package init(grid: Grid) {
    stride = grid.stride
    pixels = Buffer(count: stride * min(Grid.bandHeight, grid.canvas.height), zeroed: false)
  }

  func surface(top: Int) -> Surface { Surface(pixels: pixels.start, stride: stride, top: top) }
}
