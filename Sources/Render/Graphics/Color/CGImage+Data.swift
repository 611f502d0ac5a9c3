// swift-format-ignore-file: AlwaysUseLowerCamelCase

import FlipbookSupport
import Foundation

/// Stands for Core Foundation's bytes, so that `data as CFData` compiles.
public typealias CFData = NSData

/// The first byte of `data`.
public func CFDataGetBytePtr(_ data: CFData!) -> UnsafePointer<UInt8>! {
  data?.bytes.assumingMemoryBound(to: UInt8.self)
}

/// The bytes of an image.
public final class CGDataProvider {
  /// The bytes.
  public let data: CFData?

  /// Makes a provider of `data`.
  public init?(data: CFData) { self.data = data }
}

/// How colours outside a space are brought into it. Here they are always clipped.
public enum CGColorRenderingIntent: Int32, Sendable {
  case defaultIntent, absoluteColorimetric, relativeColorimetric, perceptual, saturation
}

// Whatever an image was made from, it is kept as premultiplied sRGB, and these describe that.
extension CGImage {
  /// Always 8.
  public var bitsPerComponent: Int { 8 }
  /// Always 32.
  public var bitsPerPixel: Int { 32 }
  /// Rows have nothing between them.
  public var bytesPerRow: Int { 4 * width }
  /// Always sRGB.
  public var colorSpace: CGColorSpace? { CGColorSpace(.sRGB) }
  /// Always `premultipliedLast`.
  public var alphaInfo: CGImageAlphaInfo { .premultipliedLast }
  /// Red, green, blue and alpha, in that order.
  public var bitmapInfo: CGBitmapInfo { CGBitmapInfo(rawValue: alphaInfo.rawValue) }

  /// A copy of the pixels.
  public var dataProvider: CGDataProvider? {
    withExtendedLifetime(bitmap) { CGDataProvider(data: NSData(bytes: $0.pixels.row(0), length: bytesPerRow * height)) }
  }

  /// Makes an image of a copy of some bytes. It fails unless there are enough, of eight bits a channel, and with no
  /// `decode`.
  public convenience init?(
    width: Int, height: Int, bitsPerComponent: Int, bitsPerPixel: Int, bytesPerRow: Int, space: CGColorSpace,
    bitmapInfo: CGBitmapInfo, provider: CGDataProvider, decode: UnsafePointer<CGFloat>?, shouldInterpolate: Bool,
    intent: CGColorRenderingIntent
  ) {
    guard let format = PixelFormat(bitsPerComponent: bitsPerComponent, space: space, info: bitmapInfo),
      let data = provider.data, decode == nil, bitsPerPixel == 8 * format.bytesPerPixel,
      (try? Limits.check(width: Double(width), height: Double(height), of: "the image")) != nil,
      bytesPerRow >= width * format.bytesPerPixel, bytesPerRow <= data.length / height
    else { return nil }
    let image = withExtendedLifetime(data) {
      format.image(of: CFDataGetBytePtr(data), width: width, height: height, bytesPerRow: bytesPerRow)
    }
    self.init(image.bitmap, origin: image.origin)
  }
}
