/// Lets `#colorLiteral` make a `UIColor`.
@_documentation(visibility: internal) public typealias _ColorLiteralType = UIColor

extension UIColor: _ExpressibleByColorLiteral {
  /// Called by the compiler for `#colorLiteral`.
  public convenience init(_colorLiteralRed red: Float, green: Float, blue: Float, alpha: Float) {
    self.init(red: red.decimal, green: green.decimal, blue: blue.decimal, alpha: alpha.decimal)
  }
}
