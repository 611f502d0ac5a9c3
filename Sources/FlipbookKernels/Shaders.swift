import CCPU
import FlipbookKernelTypes

extension BrushMap {
  @inline(__always) func apply(_ x: Int, _ y: Int) -> (u: Floats, v: Floats) {
    let columns = laneNumbers + Float(x)
    let line = Float(y)
    @inline(__always) func dot(_ row: SIMD3<Float>) -> Floats { columns * row.x + (line * row.y + row.z) }
    guard let w else { return (dot(u), dot(v)) }
    let inverse = 1 / dot(w)
    return (dot(u) * inverse, dot(v) * inverse)
  }
}

extension ImageBrush: Shader {
  @inline(__always) func colors(_ x: Int, _ y: Int) -> Pixels {
    var (u, v) = map.apply(x, y)
    if isSliced { (u, v) = (unstretch(u, self.x), unstretch(v, self.y)) }
    let across = position(u, self.x)
    let down = position(v, self.y)
    let rowStep = Int32(truncatingIfNeeded: stride)
    let colors: Pixels
    if isNearest {
      colors = gather(texels, ((down &+ 128) &>> 8) &* rowStep &+ ((across &+ 128) &>> 8))
    } else {
      let indices = (down &>> 8) &* rowStep &+ (across &>> 8)
      // A turned image is read in an order that the processor cannot foresee.
      for lane in 0..<8 {
        flipbook_prefetch(texels + lookAhead + Int(UInt32(truncatingIfNeeded: indices[lane])))
      }
      let (topLeft, topRight) = gatherPairs(texels, indices)
      let (bottomLeft, bottomRight) = gatherPairs(texels + stride, indices)
      let right = spread(across & 255)
      let below = spread(down & 255)
      let even = mix(
        mix(evenChannels(topLeft), evenChannels(topRight), right) &>> 8,
        mix(evenChannels(bottomLeft), evenChannels(bottomRight), right) &>> 8, below)
      let odd = mix(
        mix(oddChannels(topLeft), oddChannels(topRight), right) &>> 8,
        mix(oddChannels(bottomLeft), oddChannels(bottomRight), right) &>> 8, below)
      colors = bits((even &>> 8) | (odd & 0xFF00))
    }
    return tint == .max ? colors : multiply(colors, Pixels(repeating: tint))
  }

  /// 256 times the value `amount` 256ths of the way from `a` to `b`, plus a half for rounding.
  @inline(__always) private func mix(_ a: Channels, _ b: Channels, _ amount: Channels) -> Channels {
    a &* (256 &- amount) &+ b &* amount &+ 128
  }

  /// The distance from the first texel's centre, in 256ths of a texel.
  @inline(__always) private func position(_ coordinate: Floats, _ axis: ImageBrush.Axis) -> Ints {
    nearest(clamp(coordinate - 0.5, axis.limits.x, axis.limits.y) * 256)
  }

  /// Undoes a nine-slice. The stretched cell never reads its neighbours, or their colour would be stretched too.
  @inline(__always) private func unstretch(_ coordinate: Floats, _ axis: ImageBrush.Axis) -> Floats {
    let ratio = (axis.cell.y - axis.cell.x) / (axis.stretched.y - axis.stretched.x)
    let before = coordinate - axis.stretched.x
    let after = coordinate - axis.stretched.y
    let inside = clamp(before * ratio + axis.cell.x, axis.cell.x + 0.5, axis.cell.y - 0.5)
    let rest = select(bySignOf: after, negative: inside, positive: after + axis.cell.y)
    return select(bySignOf: before, negative: before + axis.cell.x, positive: rest)
  }
}

extension GradientBrush: Shader {
  @inline(__always) func colors(_ x: Int, _ y: Int) -> Pixels {
    let (u, v) = map.apply(x, y)
    let place =
      switch form {
      case .axial: u
      case .radial(let shift, let radius, let growth): circle(u, v, shift: shift, radius: radius, growth: growth)
      case .conic: turns(u, v)
      }
    let last = Float(ramp.count &- 1)
    let colors = gather(ramp.baseAddress.unsafelyUnwrapped, nearest(clamp(place, 0, 1) * last))
    return bits(select(bySignOf: room(place), negative: Floats(), positive: bits(colors)))
  }

  /// Negative for places outside the extent, and for NaN.
  @inline(__always) private func room(_ place: Floats) -> Floats {
    greater(lesser(place - extent.x, extent.y - place), Floats(repeating: -1))
  }

  /// The last circle through each point, or NaN where there is none.
  @inline(__always) private func circle(_ u: Floats, _ v: Floats, shift: Float, radius: Float, growth: Float) -> Floats
  {
    let a = shift * shift - growth * growth
    let b = u * shift + radius * growth
    let c = u * u + v * v - radius * radius
    if a == 0 { return c / (2 * b) }
    let spread = squareRoot(b * b - a * c) * (1 / abs(a))
    let later = b * (1 / a) + spread
    return select(bySignOf: room(later), negative: b * (1 / a) - spread, positive: later)
  }

  /// The angle from the `u` axis towards `v`, in `0...1`, within 2e-6.
  @inline(__always) private func turns(_ u: Floats, _ v: Floats) -> Floats {
    let across = magnitude(u)
    let down = magnitude(v)
    let slope = clamp(lesser(across, down) / greater(across, down), 0, 1)
    let square = slope * slope
    // The arctangent's series of Abramowitz and Stegun 4.4.47.
    var series = square * 0.020_835_1 - 0.085_133
    series = series * square + 0.180_141
    series = series * square - 0.330_299_5
    series = series * square + 0.999_866
    var angle = series * slope * (0.5 / Float.pi)
    angle = select(bySignOf: across - down, negative: 0.25 - angle, positive: angle)
    angle = select(bySignOf: u, negative: 0.5 - angle, positive: angle)
    return select(bySignOf: v + 0, negative: 1 - angle, positive: angle)
  }
}
