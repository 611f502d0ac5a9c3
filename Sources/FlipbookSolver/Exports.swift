@_exported import FlipbookSupport
