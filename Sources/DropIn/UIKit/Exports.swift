@_exported import FlipbookFiles
@_exported import QuartzCore
