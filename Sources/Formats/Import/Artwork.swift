import FlipbookGraphics
import FlipbookRenderTree
import FlipbookSupport

/// A Lottie or an SVG file that has been read.
package struct Artwork: Sendable {
  package struct Warning: Hashable, Sendable {
    package let location: SceneLocation
    package let message: String
  }

  package let size: Vector
  package let parts: [Part]
  /// Whether the parts must be cut off at the size.
  package let needsClip: Bool
  package let warnings: [Warning]
  /// The images and the fonts beside the file that it uses.
  package let linkedFiles: [String]
  /// What each name of a part stands for.
  package private(set) var names: [String: Part] = [:]

  /// `shortNames` are further names for parts, each with the part's full name.
  package init(size: Vector, parts: [Part], needsClip: Bool, shortNames: [String: String] = [:], from job: ImportJob)
    throws(FlipbookError)
  {
    self.size = size
    self.parts = parts
    self.needsClip = needsClip
    warnings = job.warnings
    linkedFiles = job.linkedFiles
    // The stage and the layer that holds the file take some levels too.
    guard parts.allSatisfy({ $0.height <= Limits.nesting - 4 }) else {
      throw .overLimit("the layers of '\(job.path)' are nested too deeply", limit: Limits.nesting)
    }
    for part in parts {
      part.visitAll { part in
        for name in part.names where names[name] == nil {
          names[name] = part
        }
      }
    }
    for (short, full) in shortNames where names[short] == nil { names[short] = names[full] }
  }

  /// The artwork with nothing animated.
  package func drawing() throws(FlipbookError) -> Drawing {
    let bounds = Rect(origin: .zero, size: size)
    let whole = needsClip ? Part(holding: parts).clipped(to: bounds) : Part(holding: parts)
    return Drawing(list: try LayerPainter.list(of: RenderNode(whole), at: 0, transform: .identity), bounds: bounds)
  }
}

extension RenderNode {
  fileprivate convenience init(_ part: Part) {
    var values = LayerValues()
    for (property, value) in part.settings { values[property] = value }
    self.init(
      kind: part.kind, values: values, sublayers: part.sublayers.map(RenderNode.init),
      mask: part.mask.first.map(RenderNode.init))
  }
}
