@_exported import FlipbookDocs
@_exported import FlipbookScene
