@_exported import FlipbookGraphics
@_exported import FlipbookRaster
@_exported import FlipbookSupport
@_exported import Foundation
