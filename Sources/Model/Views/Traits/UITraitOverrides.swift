/// Traits that a view or a controller has in place of those round it. `unspecified` overrides nothing.
public struct UITraitOverrides: Equatable, Sendable {
  /// Light or dark.
  public var userInterfaceStyle = UIUserInterfaceStyle.unspecified
  /// The size of text.
  public var preferredContentSizeCategory = UIContentSizeCategory.unspecified
  /// Whether backgrounds are those of a sheet.
  public var userInterfaceLevel = UIUserInterfaceLevel.unspecified

  /// Whether `trait` is overridden.
  public func contains(_ trait: UITrait) -> Bool {
    var rest = self
    rest.remove(trait)
    return rest != self
  }

  /// Stops overriding `trait`.
  public mutating func remove(_ trait: UITrait) {
    if trait == UITraitUserInterfaceStyle.self { userInterfaceStyle = .unspecified }
    if trait == UITraitUserInterfaceLevel.self { userInterfaceLevel = .unspecified }
    if trait == UITraitPreferredContentSizeCategory.self { preferredContentSizeCategory = .unspecified }
  }

  /// With those of `outer` where these, and then `style`, say nothing.
  func completed(by outer: UITraitOverrides?, style: UIUserInterfaceStyle) -> UITraitOverrides {
    var whole = self
    if userInterfaceStyle == .unspecified {
      whole.userInterfaceStyle = style == .unspecified ? outer?.userInterfaceStyle ?? .unspecified : style
    }
    if preferredContentSizeCategory == .unspecified {
      whole.preferredContentSizeCategory = outer?.preferredContentSizeCategory ?? .unspecified
    }
    if userInterfaceLevel == .unspecified { whole.userInterfaceLevel = outer?.userInterfaceLevel ?? .unspecified }
    return whole
  }
}
