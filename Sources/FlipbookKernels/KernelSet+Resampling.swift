import FlipbookKernelTypes

extension KernelSet {
  package func extractAlpha(_ pixels: UnsafePointer<UInt32>, to output: UnsafeMutablePointer<Float>, count: Int) {
    for x in cells(0, count) { store(floats(bits((load(pixels + x) as Pixels) &>> 24)), to: output + x) }
  }

  package func convolve(
    _ input: UnsafePointer<Float>, step: Int, weights: UnsafeBufferPointer<Float>,
    to output: UnsafeMutablePointer<Float>, count: Int
  ) {
    for x in cells(0, count) {
      var total = Floats()
      var source = input + x
      for weight in weights {
        total = total + (load(source) as Floats) * weight
        source += step
      }
      store(total, to: output + x)
    }
  }

  package func stretch(
    _ input: UnsafePointer<Float>, start: Float, step: Float, to output: UnsafeMutablePointer<UInt8>, count: Int
  ) {
    for x in cells(0, count) {
      let first = start + Float(x) * step
      let base = Int(first)
      let places = laneNumbers * step + (first - Float(base))
      let indices = nearest(clamp(places - 0.5, 0, 7))
      let before = permute(load(input + base), indices)
      let after = permute(load(input + base + 1), indices)
      let values = nearest(clamp(before + (after - before) * (places - floats(indices)), 0, 255))
      store(SIMD8<UInt8>(truncatingIfNeeded: values), to: output + x)
    }
  }

  package func accumulate(
    _ pixels: UnsafePointer<UInt32>, weight: Float, into sums: UnsafeMutablePointer<SIMD4<Float>>, count: Int
  ) {
    for x in 0..<count {
      sums[x] += SIMD4<Float>(SIMD4<Int32>(truncatingIfNeeded: bits(pixels[x]) as SIMD4<UInt8>)) * weight
    }
  }
}
