// swift-format-ignore-file: AlwaysUseLowerCamelCase

private struct ImageContext {
  let context: CGContext
  let scale: Double
  let isOpaque: Bool
}

private var imageContexts: [ImageContext] {
  get { Thread.current.threadDictionary["FlipbookImageContexts"] as? [ImageContext] ?? [] }
  set { Thread.current.threadDictionary["FlipbookImageContexts"] = newValue }
}

private var currentImageContext: ImageContext? {
  imageContexts.last.flatMap { $0.context === UIGraphicsGetCurrentContext() ? $0 : nil }
}

/// Makes a new context the current one. A scale of 0 is the current stage's, and an opaque context starts black.
public func UIGraphicsBeginImageContextWithOptions(_ size: CGSize, _ opaque: Bool, _ scale: CGFloat) {
  let context = CGContext(bounds: CGRect(origin: .zero, size: size))
  imageContexts.append(
    ImageContext(context: context, scale: scale > 0 ? scale.native : Timeline.current.scale, isOpaque: opaque))
  UIGraphicsPushContext(context)
}

/// Makes a new, clear context of one pixel to a point the current one.
public func UIGraphicsBeginImageContext(_ size: CGSize) { UIGraphicsBeginImageContextWithOptions(size, false, 1) }

/// What has been drawn so far, or `nil` if the current context is not an image context.
public func UIGraphicsGetImageFromCurrentImageContext() -> UIImage? {
  guard let top = currentImageContext else { return nil }
  Timeline.current.useCorrections(of: top.context)
  return UIImage(top.context.snapshot(), scale: top.scale, background: top.isOpaque ? Pixel(Color.black) : .clear)
}

/// Goes back to the context that was current before, if the current one is an image context.
public func UIGraphicsEndImageContext() {
  guard currentImageContext != nil else { return }
  imageContexts.removeLast()
  UIGraphicsPopContext()
}
