@_exported import FlipbookRenderTree
@_exported import FlipbookRuntime
