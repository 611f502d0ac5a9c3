@_exported import FlipbookControls
@_exported import FlipbookCore
@_exported import FlipbookDocs
@_exported import FlipbookFiles
@_exported import FlipbookLottieLayer
@_exported import FlipbookScene
@_exported import FlipbookTypesetting
