extension NSValue {
  /// Wraps insets.
  public convenience init(uiEdgeInsets insets: UIEdgeInsets) {
    self.init(bytes: [insets.top, insets.left, insets.bottom, insets.right], objCType: "[4d]")
  }

  /// Wraps an offset.
  public convenience init(uiOffset offset: UIOffset) {
    self.init(bytes: [offset.horizontal, offset.vertical], objCType: "[2d]")
  }

  /// Wraps a vector.
  public convenience init(cgVector vector: CGVector) { self.init(bytes: [vector.dx, vector.dy], objCType: "[2d]") }

  /// The insets that are wrapped, or zero.
  public var uiEdgeInsetsValue: UIEdgeInsets {
    let sides = numbers(count: 4)
    return UIEdgeInsets(top: sides[0], left: sides[1], bottom: sides[2], right: sides[3])
  }

  /// The offset that is wrapped, or zero.
  public var uiOffsetValue: UIOffset { UIOffset(horizontal: cgVectorValue.dx, vertical: cgVectorValue.dy) }

  /// The vector that is wrapped, or zero.
  public var cgVectorValue: CGVector { CGVector(dx: numbers(count: 2)[0], dy: numbers(count: 2)[1]) }

  private func numbers(count: Int) -> [CGFloat] {
    var numbers = [CGFloat](repeating: 0, count: count)
    if String(cString: objCType) == "[\(count)d]" { getValue(&numbers) }
    return numbers
  }
}
