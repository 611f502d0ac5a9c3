import FlipbookKernelTypes

/// How some items are drawn as one. The effects apply first, in order; then the result is blended with what lies under
/// it, as far as the clip or the mask and the opacity let it.
///
/// A mask and a crossfade need a second picture, the group's *operand*. A group has one at most.
package struct Group: Sendable {
  /// Out of 255.
  package var opacity: UInt32
  package var clip: Shape?
  /// Whether the operand's alpha multiplies the group. It cannot have a clip as well.
  package var isMasked: Bool
  /// One that is unbounded acts all through the clip, which the group must have.
  package var blendMode: BlendMode
  /// Whether the items are drawn on a clear picture, so that their own blend modes do not see what is under the group.
  /// A group that blends other than normally always is.
  package var isIsolated: Bool
  package var effects: [any GroupEffect]

  package init(
    opacity: UInt32 = 255, clip: Shape? = nil, isMasked: Bool = false, blendMode: BlendMode = .normal,
    isIsolated: Bool = false, effects: [any GroupEffect] = []
  ) {
    assert(clip == nil || !isMasked)
    assert(clip != nil || !blendMode.isUnbounded)
    self.opacity = opacity
    self.clip = clip
    self.isMasked = isMasked
    self.blendMode = blendMode
    self.isIsolated = isIsolated || blendMode != .normal
    self.effects = effects
  }

  var hasOnlyEffects: Bool { opacity == 255 && clip == nil && !isMasked && !isIsolated }
}
