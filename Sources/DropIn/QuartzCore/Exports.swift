@_exported import CoreGraphics
@_exported import FlipbookCore
@_exported import FlipbookText
