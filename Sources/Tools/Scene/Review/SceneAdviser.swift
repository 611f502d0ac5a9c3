import FlipbookAnimation
import FlipbookControls
import FlipbookRenderTree
import FlipbookSupport

/// Words cures in a scene file's own keys, and is stricter with a scene's layers than Flipbook is with iOS code.
struct SceneAdviser: Adviser {
  /// The origins of the layers whose text is surely not meant to be cut off.
  let wholeTexts: [ObjectIdentifier: LayerOrigin]

  func cure(for warning: any Warning, on layer: CALayer) -> String? {
    guard let origin = layer.origin else { return warning.cureInSwift }
    switch warning {
    case let timing as IgnoredTiming: return cure(forIgnored: timing, on: layer)
    case let text as CutText where wholeTexts[ObjectIdentifier(origin)] != nil: return cure(forCut: text, on: layer)
    case let code as CutCode where wholeTexts[ObjectIdentifier(origin)] != nil:
      return "give it a size of \(code.needed.x.rounded(.up).short) × \(code.needed.y.rounded(.up).short), or no frame"
    default: return warning.cureInSwift
    }
  }

  private func cure(forIgnored timing: IgnoredTiming, on layer: CALayer) -> String? {
    switch timing.cause {
    case .plainLayerInBlock(viewsAnimateKey: true):
      return "use 'tween' or a transaction, make it a view, or give it a view's actions (actionsFrom)"
    case .layerNotCommitted:
      return "use 'tween', or change it in a later step (after: 0)"
    case .keyNotForViews(let isInBlock, let takesActions):
      guard let property = Property(name: timing.key, of: type(of: layer).kind) else { return nil }
      if property == .hidden, isInBlock, !layer.isHidden {
        return "use 'tween', or animate its alpha and hide it in the block's completion"
      }
      guard property.isMeantToMove else { return property.showsItsJump ? "use 'tween'" : nil }
      guard takesActions else { return "use 'tween', or 'add' an animation of 'type: keyframe' for it" }
      let action = isInBlock ? "onlyInBlock: true" : "type: basic"
      let replacing = layer.delegate is any TreeObserver ? "" : " in place of 'actionsFrom'"
      return "use 'tween', or give it 'actions: {\(property.name): {\(action)}}'\(replacing)"
    case .viewOutsideBlock: return "use 'tween' or an animate block"
    case .plainLayerInBlock: return "use 'tween' or a transaction, since no view animates this key"
    case .onlyInScenes: return "use 'tween'"
    case .noAction:
      return Property(name: timing.key, of: type(of: layer).kind)?.showsItsJump == false ? nil : "use 'tween'"
    }
  }

  private func cure(forCut text: CutText, on layer: CALayer) -> String? {
    if text.hasLowLines { return "give it a larger lineHeight, or a taller frame" }
    guard let (size, needsMoreLines) = text.measure() else { return nil }
    let sides = "\(size.x.forgivingCeiling.short) × \(size.y.forgivingCeiling.short)"
    let lines = needsMoreLines ? " and 'numberOfLines: 0'" : ""
    let truncation = layer is CATextLayer ? "truncationMode: end" : "lineBreakMode: byTruncatingTail"
    return "give it a size of \(sides)\(lines), or '\(truncation)' if that is meant"
  }
}

extension Property {
  /// A flag or a layer's clock is set beside an animation on purpose.
  fileprivate var showsItsJump: Bool { definition.kind != .bool && !isTiming && self != .contentsScale }

  /// Whether a timed change of it is surely meant to be gradual. An image view sets `contentsScale` itself.
  fileprivate var isMeantToMove: Bool {
    definition.motion == .implicit && definition.kind != .bool && definition.kind != .contents && self != .contentsScale
  }
}
