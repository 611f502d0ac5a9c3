@_exported import FlipbookGraphics
@_exported import FlipbookRaster
