import Foundation

struct TraitWriter<Value>: ElementModifier {
  let keyPath: WritableKeyPath<Traits, Value>
  let value: Value

  static var elementType: ModifierElement<Self>.Type { TraitElement.self }

  private final class TraitElement: ModifierElement<TraitWriter> {
    override var traits: Traits {
      var traits = content.traits
      traits[keyPath: modifier.keyPath] = modifier.value
      return traits
    }
  }
}

private struct GuideWriter: ElementModifier {
  let guide: Guide
  let compute: (ViewDimensions) -> CGFloat

  static var elementType: ModifierElement<Self>.Type { GuideElement.self }

  private final class GuideElement: ModifierElement<GuideWriter> {
    required init(_ modifier: GuideWriter, round content: Element, context: ViewContext) {
      super.init(modifier, round: content, context: context)
      graph.hasCustomGuides = true
    }

    override func findGuide(_ guide: Guide, for proposal: ProposedViewSize) -> CGFloat? {
      guard guide == modifier.guide else { return content.guide(guide, for: proposal) }
      return tracking { modifier.compute(content.dimensions(for: proposal)) }
    }
  }
}

extension ViewGraph {
  /// Looking for a line lays out all that a view holds, so it is done only where something could give one.
  func mayBeExplicit(_ guide: Guide) -> Bool {
    hasCustomGuides || guide.isBaseline
  }
}

extension View {
  func trait<Value>(_ keyPath: WritableKeyPath<Traits, Value>, _ value: Value) -> some View {
    applying(TraitWriter(keyPath: keyPath, value: value))
  }

  /// A stack serves the views of a higher priority first.
  public func layoutPriority(_ value: Double) -> some View { trait(\.priority, value.isNaN ? 0 : value) }

  /// A view of a higher index lies in front of the others in its container.
  public func zIndex(_ value: Double) -> some View { trait(\.zIndex, value.isNaN ? 0 : value) }

  /// Names the view, as a tab, a choice of a picker or one of a canvas's symbols.
  public func tag(_ tag: some Hashable, includeOptional: Bool = true) -> some View { trait(\.tag, AnyHashable(tag)) }

  /// Gives the container's layout a value.
  public func layoutValue<Key: LayoutValueKey>(key: Key.Type, value: Key.Value) -> some View {
    trait(\.layoutValues[ObjectIdentifier(key)], value)
  }

  /// Says where one of the view's lines lies.
  public func alignmentGuide(_ guide: HorizontalAlignment, computeValue: @escaping (ViewDimensions) -> CGFloat)
    -> some View
  {
    applying(GuideWriter(guide: guide.guide, compute: computeValue))
  }

  /// Says where one of the view's lines lies.
  public func alignmentGuide(_ guide: VerticalAlignment, computeValue: @escaping (ViewDimensions) -> CGFloat)
    -> some View
  {
    applying(GuideWriter(guide: guide.guide, compute: computeValue))
  }
}
