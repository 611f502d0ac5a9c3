@_exported import FlipbookViews
