import FlipbookGraphics
import FlipbookKernelTypes

/// What the kernels of one thread work in.
final class KernelMemory {
  let workspace: Workspace
  /// It has to be cleared, and many pictures have no polygon.
  private(set) lazy var accumulator = (
    deltas: Buffer<Int32>(count: cellWidth * cells.count), touched: Buffer<UInt8>(count: cells.count)
  )
  private(set) lazy var patcher = EdgePatcher()
  let twoRows: Buffer<UInt32>
  private let cells: Buffer<Int32>
  private let lists = Buffer<UInt8>(count: Workspace.listBytes, zeroed: false)

  init(grid: Grid) {
    // With spare cells in each row, and after the last for the loops that run past the end.
    cells = Buffer(count: (grid.paddedWidth / cellWidth + 3) * Grid.bandHeight + 64, zeroed: false)
    twoRows = Buffer(count: 2 * grid.paddedWidth, zeroed: false)
    workspace = Workspace(cells: cells.start, lists: lists.start)
  }
}
