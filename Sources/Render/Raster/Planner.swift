import FlipbookGraphics
import FlipbookKernelTypes

/// Plans frames, each against the one before.
package final class Planner {
  /// What earlier frames have finished with.
  final class Spares {
    var polygons = Recycler<Polygon>()
    var inks = Recycler<Ink>()
    var ramps = Ramps()
  }

  private let kernels: any Kernels
  private let spares = Spares()
  private var backdrops: [BackdropSource] = []
  private var previous: (list: DisplayList, plan: FramePlan)?

  package init(kernels: any Kernels) { self.kernels = kernels }

  /// How many gradients' tables of colours have been computed.
  package var rampCount: Int { spares.ramps.count }

  /// All of the first frame is damaged, and all of one that is not `reusing` the last.
  package func plan(_ canvas: Canvas, reusing: Bool = true) -> FramePlan {
    spares.polygons.beginFrame()
    spares.inks.beginFrame()
    spares.ramps.beginFrame()
    var canvas = canvas
    backdrops = BackdropResolver.resolve(&canvas, known: reusing ? backdrops : [])
    let grid = Grid(width: canvas.width, height: canvas.height)
    let before =
      reusing && previous?.plan.grid == grid && previous?.plan.background == canvas.background ? previous : nil
    let frame = PlanBuilder.Frame(grid: grid, kernels: kernels, spares: spares, isWhollyDamaged: before == nil)
    let oldList = before?.list ?? DisplayList()
    let (nodes, blends) = (before?.plan.nodes ?? []).withUnsafeBufferPointer { oldNodes in
      let builder = PlanBuilder(canvas.list, after: oldList, oldNodes, in: frame)
      let (extent, _) = builder.build(canvas.list.indices, replacing: oldList.indices)
      return (builder.nodes, extent.blends)
    }
    let damage = frame.damage
    var nodesByBand = [[Int]](repeating: [], count: grid.bandCount)
    for (band, old) in (before?.plan.nodesByBand ?? []).enumerated() where !damage[band].isEmpty {
      nodesByBand[band].reserveCapacity(old.count + old.count / 4)
    }
    for index in canvas.list.items(in: canvas.list.indices) {
      for band in grid.bands(touching: nodes[index].bounds) where !damage[band].isEmpty {
        nodesByBand[band].append(index)
      }
    }
    let plan = FramePlan(
      grid: grid, background: canvas.background, nodes: nodes, blends: blends, damage: damage, nodesByBand: nodesByBand)
    previous = (canvas.list, plan)
    return plan
  }
}
