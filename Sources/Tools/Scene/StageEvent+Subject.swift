import FlipbookAnimation

extension StageEvent {
  /// `position` and `position.x` concern each other, and a transition or a group concerns every key path.
  package func concerns(_ id: String, keyPath wanted: String?) -> Bool {
    // What a file's parts do counts for the layer that shows it, and what a part's parents do for the part.
    let isWithin = wanted == nil && ["/", "~parent", "~matte"].contains { subject?.hasPrefix(id + $0) == true }
    guard subject == id || isWithin else { return false }
    guard let wanted, let keyPath else { return true }
    // A label's size and weight are parts of its font.
    if keyPath == "font", wanted.hasPrefix(keyPath) { return true }
    let names = wanted.hasPrefix("frame") ? ["position", "bounds", "transform", "anchorPoint"] : [wanted]
    return names.contains { $0 == keyPath || $0.hasPrefix(keyPath + ".") || keyPath.hasPrefix($0 + ".") }
  }
}
