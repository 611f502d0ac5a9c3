/// The layers' properties. Key paths, actions, animations, the scene loader, `inspect`, the schema and the reference
/// page all read the one table in ``definition``.
package enum Property: UInt8, CaseIterable, Sendable {
  case bounds, position, zPosition, anchorPoint, anchorPointZ, transform, sublayerTransform, geometryFlipped,
    doubleSided
  case hidden, opacity, allowsGroupOpacity, allowsEdgeAntialiasing, masksToBounds, backgroundColor
  case cornerRadius, maskedCorners, cornerCurve, borderWidth, borderColor
  case contents, contentsRect, contentsCenter, contentsScale, contentsGravity, minificationFilter, magnificationFilter
  case shadowColor, shadowOpacity, shadowOffset, shadowRadius, shadowPath
  case compositingFilter, filters, backgroundFilters, layerBlur, backdropBlur
  case beginTime, duration, speed, timeOffset, repeatCount, repeatDuration, autoreverses, fillMode
  case path, fillColor, fillRule, strokeColor, strokeStart, strokeEnd, lineWidth, miterLimit, lineCap, lineJoin
  case lineDashPattern, lineDashPhase
  case colors, locations, startPoint, endPoint, gradientType
  case instanceCount, instanceDelay, instanceTransform, instanceColor, preservesDepth
  case instanceRedOffset, instanceGreenOffset, instanceBlueOffset, instanceAlphaOffset
  case string, font, fontSize, fontWeight, foregroundColor, wrapped, alignmentMode, truncationMode
  case italic, tabularFigures, kern, lineHeight
  case emitterCells, emitterPosition, emitterZPosition, emitterSize, emitterDepth, emitterShape, emitterMode, renderMode
  case birthRate, lifetime, velocity, scale, spin, seed

  /// How a change of the property moves.
  package enum Motion: Sendable {
    /// It cannot be animated.
    case none
    /// Only by an animation that is added.
    case explicit
    /// A standalone layer animates it unasked.
    case implicit
    /// A standalone layer fades from its old look to its new one.
    case fade
    /// As `implicit`, and a view animates it inside a block, replacing the animation before.
    case view
    /// As `view`, but the block's animation adds to the ones that are running.
    case viewAdditive

    package var isImplicit: Bool { self != .none && self != .explicit }
  }

  /// The numbers that make sense for a property. A scene refuses others; Apple's API takes any.
  package enum Bounds: Sendable { case any, fraction, positive, notNegative, whole }

  package struct Definition: Sendable {
    /// The class that has the property. All classes have a plain layer's.
    package let owner: LayerKind
    package let kind: ValueKind
    package let range: Bounds
    package let initial: Value
    package let motion: Motion
    /// Whether it is part of ``CAMediaTiming``.
    package let isTiming: Bool
    package let summary: String
  }

  package var definition: Definition { Self.definitions[Int(rawValue)] }
  package var initial: Value { Self.initials[Int(rawValue)] }
  package var name: String { Self.names[Int(rawValue)] }

  package var owner: LayerKind { Self.owners[Int(rawValue)] }

  package var isAnimatedByViews: Bool { definition.motion == .view || definition.motion == .viewAdditive }

  package var isTiming: Bool { PropertySet.timing.contains(self) }

  /// The property that Apple's key `name` means on a layer of `kind`.
  package init?(name: String, of kind: LayerKind) {
    guard let property = name == "type" ? .gradientType : Self.byName[name], kind.has(property) else { return nil }
    self = property
  }

  private static let definitions = allCases.map(\.row)
  private static let initials = definitions.map(\.initial)
  private static let owners = definitions.map(\.owner)
  private static let names = allCases.map { "\($0)" }
  private static let byName = Dictionary(uniqueKeysWithValues: zip(names, allCases))
}

/// The built-in classes of layer.
package enum LayerKind: String, CaseIterable, Sendable {
  case layer, shape, gradient, replicator, text, transform, emitter

  package func has(_ property: Property) -> Bool {
    property.owner == .layer || property.owner == self || (property == .preservesDepth && self == .emitter)
  }
  package var properties: [Property] { Self.allProperties[self] ?? [] }

  private static let allProperties = Dictionary(
    uniqueKeysWithValues: allCases.map { ($0, Property.allCases.filter($0.has)) })
}
