import FlipbookRaster
import FlipbookSupport
import Foundation

/// Why a stage cannot be set, touched or rendered as asked.
package enum StageFault: Fault {
  case badScale(Double)
  case badFrameRate(Double)
  case badRefreshRate(Double)
  case badPinch
  case badTouch(start: CGPoint, end: CGPoint, duration: Double)
  case badDuration(Double)
  case noThreads
  case unavailable(SIMDLevel)
  case noSuchFrames(ClosedRange<Int>, last: Int)
  case shardWithoutDuration
  case imageWhileDrawing
  case renderWhileRendering

  package var description: String {
    switch self {
    case .badScale(let scale): "the scale is \(scale.short); it must be above 0"
    case .badFrameRate(let fps): "the frame rate is \(fps.short); it must be above 0"
    case .badRefreshRate(let rate): "the refresh rate is \(rate.short); it must be from 1 to 1,000"
    case .badPinch: "a pinch needs finite numbers, a scale and a distance above 0, and a duration of at least 0"
    case .badTouch(let start, let end, let duration):
      "a touch needs finite points and a duration of 0 or more, and has \(start), \(end) and \(duration.short) s"
    case .badDuration(let length): "a render cannot last \(length.short) s"
    case .noThreads: "a render needs at least one thread"
    case .unavailable(let level): "this processor cannot run the \(level.rawValue) pixel loops"
    case .noSuchFrames(let frames, let last):
      "there are no frames \(frames.lowerBound)..\(frames.upperBound): they run from 0 to \(last)"
    case .shardWithoutDuration: "a shard needs to know how many frames there are; give the stage a duration"
    case .imageWhileDrawing: "a stage's image() cannot be taken while one of its layers draws a frame"
    case .renderWhileRendering: "a stage cannot be rendered from inside one of its own renders"
    }
  }
}
