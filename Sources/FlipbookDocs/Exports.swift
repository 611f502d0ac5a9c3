@_exported import FlipbookScene
