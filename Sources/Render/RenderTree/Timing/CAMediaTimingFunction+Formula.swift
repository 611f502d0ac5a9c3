import Foundation

extension CAMediaTimingFunction {
  /// A pace that no Bézier curve has.
  package enum Formula: Hashable, Sendable {
    /// Where the bouncing or the swinging is.
    package enum Ends: String, CaseIterable, Sendable { case easeIn, easeOut, easeInOut }

    /// Each jump comes at the end of its step.
    case steps(Int)
    case bounce(Ends)
    case elastic(Ends)

    package var name: String {
      switch self {
      case .steps(let count): "steps(\(count))"
      case .bounce(let ends): ends.rawValue + "Bounce"
      case .elastic(let ends): ends.rawValue + "Elastic"
      }
    }

    func progress(at time: Double) -> Double {
      switch self {
      // A frame that falls on a jump shows it, whichever way its time was rounded.
      case .steps(let count): (time * Double(count) + 1e-9).rounded(.down) / Double(count)
      case .bounce(let ends): Self.mirroring(Self.bouncing, to: ends, at: time)
      case .elastic(let ends): Self.mirroring(Self.swinging, to: ends, at: time)
      }
    }

    /// `arrival` is the curve that eases out.
    private static func mirroring(_ arrival: (Double) -> Double, to ends: Ends, at time: Double) -> Double {
      switch ends {
      case .easeOut: arrival(time)
      case .easeIn: 1 - arrival(1 - time)
      case .easeInOut: time < 0.5 ? (1 - arrival(1 - 2 * time)) / 2 : (1 + arrival(2 * time - 1)) / 2
      }
    }

    /// A ball that falls, and then rises three times, each time for half as long.
    private static func bouncing(_ time: Double) -> Double {
      let falls = 2.75 * time
      let arcs: [(top: Double, halfLength: Double)] = [(0, 1), (1.5, 0.5), (2.25, 0.25), (2.625, 0.125)]
      let (top, half) = arcs.first { falls < $0.top + $0.halfLength } ?? arcs[3]
      return 1 - half * half + (falls - top) * (falls - top)
    }

    /// A swing with a period of 0.3, which halves ten times.
    private static func swinging(_ time: Double) -> Double { 1 - exp2(-10 * time) * cos(2 * .pi * time / 0.3) }
  }
}
