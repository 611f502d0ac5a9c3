import FlipbookGraphics
import FlipbookKernelTypes

/// What the kernels of one thread work in.
struct KernelMemory: ~Copyable {
  let workspace: Workspace
  let deltas: UnsafeMutablePointer<Int32>
  let touched: UnsafeMutablePointer<UInt8>

  init(grid: Grid) {
    // With spare cells in each row, and after the last for the loops that run past the end.
    let cells = (grid.paddedWidth / cellWidth + 3) * Grid.bandHeight + 64
    workspace = Workspace(
      cells: .allocate(capacity: cells), lists: .allocate(byteCount: Workspace.listBytes, alignment: 64))
    deltas = UnsafeMutableRawPointer.allocate(byteCount: 4 * cellWidth * cells, alignment: 64)
      .initializeMemory(as: Int32.self, repeating: 0, count: cellWidth * cells)
    touched = .allocate(capacity: cells)
    touched.initialize(repeating: 0, count: cells)
  }

  deinit {
    workspace.cells.deallocate()
    workspace.lists.deallocate()
    deltas.deallocate()
    touched.deallocate()
  }
}
