@_exported import FlipbookGraphics
