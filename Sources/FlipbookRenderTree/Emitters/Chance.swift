/// Numbers from 0 to 1 that depend on nothing but a particle's identity. It is SplitMix64.
struct Chance {
  private var state: UInt64

  init(seed: UInt64) { state = seed }

  /// The numbers of one of the things that this one stands for.
  func branch(_ number: UInt64) -> Chance { Chance(seed: Self.scramble(state ^ Self.scramble(number &+ 1))) }

  mutating func next() -> Double {
    state &+= 0x9E37_79B9_7F4A_7C15
    return Double(Int(Self.scramble(state) >> 11)) * 0x1p-53
  }

  /// One of `0..<count`.
  mutating func next(below count: Int) -> Int { Int(next() * Double(count)) }

  /// A unit vector whose cosine with the x axis is at least `cone`. All such are equally likely.
  mutating func direction(within cone: Double) -> SIMD3<Double> {
    let (along, turn) = (1 - next() * (1 - cone), next())
    guard along < 1 else { return SIMD3(1, 0, 0) }
    let aside = Vector(angle: 2 * .pi * turn) * max(1 - along * along, 0).squareRoot()
    return SIMD3(along, aside.x, aside.y)
  }

  private static func scramble(_ value: UInt64) -> UInt64 {
    var mixed = (value ^ value >> 30) &* 0xBF58_476D_1CE4_E5B9
    mixed = (mixed ^ mixed >> 27) &* 0x94D0_49BB_1331_11EB
    return mixed ^ mixed >> 31
  }
}
