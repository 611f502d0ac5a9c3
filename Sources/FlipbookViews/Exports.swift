@_exported import FlipbookAnimation
