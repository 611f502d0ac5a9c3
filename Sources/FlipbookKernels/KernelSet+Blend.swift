import FlipbookKernelTypes

extension KernelSet {
  @inline(never) package func blend(_ source: Surface, onto target: Surface, _ window: Window, mode: BlendMode) {
    @inline(__always) func combine(_ formula: (_ source: Pixels, _ backdrop: Pixels) -> Pixels) {
      for y in window.top..<window.bottom {
        let (from, to) = (source.row(y), target.row(y))
        for x in cells(window.left, window.right) { to[x] = formula(from[x], to[x]) }
      }
    }
    switch mode {
    case .normal: combine(over)
    case .multiply: combine(multiplyOver)
    }
  }
}

/// The product where both cover, and each by itself where only it does. Premultiplied, the sum stays within 255².
@inline(__always) func multiplyOver(_ source: Pixels, _ backdrop: Pixels) -> Pixels {
  let outsideSource = 255 &- spread(bits(source &>> 24))
  let outsideBackdrop = 255 &- spread(bits(backdrop &>> 24))
  @inline(__always) func channels(_ top: Channels, _ under: Channels) -> Channels {
    top &* (under &+ outsideBackdrop) &+ under &* outsideSource
  }
  return pack(
    even: channels(evenChannels(source), evenChannels(backdrop)),
    odd: channels(oddChannels(source), oddChannels(backdrop)))
}
