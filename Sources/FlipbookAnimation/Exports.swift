@_exported import FlipbookRenderTree
