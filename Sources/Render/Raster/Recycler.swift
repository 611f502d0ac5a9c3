/// Hands the objects of earlier frames to later ones, so that a layer which moves allocates none.
///
/// Other threads may still be drawing a frame that has been replaced. An object is free once nothing else holds it.
struct Recycler<Object: AnyObject> {
  private var retired: [Object] = []
  private var waiting: [Object] = []
  private var free: [Object] = []

  mutating func retire(_ object: Object) { retired.append(object) }

  /// They come in the order in which they were retired, so each is likely to have the size that is needed.
  mutating func take() -> Object? { free.popLast() }

  /// Drops what the last frame had no use for, and finds what has become free.
  mutating func beginFrame() {
    free.removeAll(keepingCapacity: true)
    while var object = retired.popLast() {
      if isKnownUniquelyReferenced(&object) { free.append(object) } else { waiting.append(object) }
    }
    while let object = waiting.popLast() { retired.append(object) }
  }
}
