import FlipbookRenderTree

/// Gives `CATextLayer`, which lives in the module that links Pango, its rows of the property table.
@_documentation(visibility: internal) open class _TextLayerBase: CALayer {
  package override class var kind: LayerKind { .text }
}
