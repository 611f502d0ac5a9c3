@_exported import FlipbookRaster
@_exported import FlipbookViews
