import FlipbookAnimation
import FlipbookGraphics
import FlipbookRenderTree
import FlipbookSupport

/// The angles and scales that a scene has given its layers' transforms.
///
/// A layer keeps only a matrix. That has lost whole turns, which axis was flipped, and all angles at a scale of 0.
struct Poses {
  private var told: [ObjectIdentifier: [Property: TransformParts]] = [:]

  /// As the scene has told it, unless something else has changed the matrix since.
  subscript(layer: CALayer, property: Property) -> TransformParts {
    get {
      let matrix = layer.values[property].matrix
      let parts = told[ObjectIdentifier(layer)]?[property]
      return parts.flatMap { $0.matrix.isClose(to: matrix) ? $0 : nil } ?? TransformParts(matrix)
    }
    set { told[ObjectIdentifier(layer), default: [:]][property] = newValue }
  }

  /// A new layer may have the address of one that has been freed.
  mutating func forget(_ layer: CALayer) { if !told.isEmpty { told[ObjectIdentifier(layer)] = nil } }
}

/// What a key of a scene makes of a pose.
typealias PoseChange = (inout TransformParts) -> Void

extension Matrix {
  func isClose(to other: Matrix) -> Bool { zip(entries, other.entries).allSatisfy { abs($0 - $1) < 1e-6 } }
}

extension Node {
  /// `nil` unless the key path is of a transform.
  func poseChange(at keyPath: LayerKeyPath, to value: Value) -> PoseChange? {
    guard keyPath.property?.definition.kind == .transform else { return nil }
    if let part = keyPath.part { return { $0[part] = value } }
    return { $0 = pose(of: value.matrix) }
  }

  /// With the angles and the scale as they are written, where those alone come to the matrix.
  private func pose(of matrix: Matrix) -> TransformParts {
    var parts = TransformParts()
    parts.translation = matrix.w.xyz
    for (name, arguments) in scalar.flatMap(CSS.functionCalls) ?? [] {
      let axis = ["x", "y", "z"].firstIndex(where: name.hasSuffix)
      if name.hasPrefix("rotate") {
        parts.angles[axis ?? 2] += arguments.first.flatMap(CSS.angle) ?? 0
      } else if name.hasPrefix("scale") {
        let factors = arguments.compactMap(CSS.decimal)
        let spread = axis == nil && factors.count == 1 ? factors + factors : factors
        for (index, factor) in spread.enumerated() { parts.scale[axis ?? index] *= factor }
      }
    }
    let taken = TransformParts(matrix)
    if parts.matrix.isClose(to: matrix) { return parts }
    parts.perspective = taken.perspective
    return parts.matrix.isClose(to: matrix) ? parts : taken
  }
}
