import FlipbookSupport

/// Where a scene file describes a layer, and what every command calls it.
///
/// A layer with no id is called by its place in the file, as `card[0]` or `card[mask]`. Unlike its place among its
/// siblings, that stays the same all through the scene.
package final class LayerOrigin: @unchecked Sendable {
  package enum Place {
    case sublayer(Int)
    case mask
  }

  package let location: SceneLocation
  package let id: String?
  /// Set once, by the loader.
  package var holder: (origin: LayerOrigin, place: Place)?
  /// For a part of a file: what else it goes by, such as its title.
  package var otherNames: [String] = []
  /// Whether a ``LayerNamer`` has made it, for one layer alone.
  var isUnique = false

  package init(id: String?, location: SceneLocation) {
    self.id = id
    self.location = location
  }

  /// Takes a name such as `card[0][mask]` apart. `nil` if it has no places.
  package static func places(in name: String) -> (holder: String, places: [Place])? {
    guard let match = name.wholeMatch(of: /(.+?)((?:\[(?:\d{1,9}|mask)\])+)/) else { return nil }
    let places = match.2.split { $0 == "[" || $0 == "]" }.map { Int($0).map(Place.sublayer) ?? .mask }
    return (String(match.1), places)
  }

  package var name: String {
    if let id { return id }
    guard let (origin, place) = holder else { return "" }
    return if case .sublayer(let index) = place { "\(origin.name)[\(index)]" } else { "\(origin.name)[mask]" }
  }
}

extension CALayer {
  /// Its `name`, or else what its scene calls it.
  package var givenName: String? { name ?? origin?.name }
}
