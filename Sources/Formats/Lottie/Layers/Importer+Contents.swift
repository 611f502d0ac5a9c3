import FlipbookGraphics
import FlipbookImport
import FlipbookRenderTree
import FlipbookSVG
import FlipbookSupport

extension Importer {
  /// What a layer draws, in its own coordinates.
  func content(of scope: Scope) throws(Problem) -> Part? {
    let json = scope.json
    switch json.code("ty") {
    case 0: return try precomposition(scope)
    case 1 where json["sc"]?.string == "":
      warn(scope, at: json, "has no colour, so it is left out")
      return Part()
    case 1:
      let size = try Vector(json.number("sw") ?? 0, json.number("sh") ?? 0)
      return Part(filling: Rect(origin: .zero, size: size), with: recolored(try json["sc"].map(Color.init) ?? .black))
    case 2: return try image(scope)
    case 4: return Part(holding: try shapes(json["shapes"], in: scope)).mergedWithOnlySublayer()
    case 5: return try text(scope)
    // Nulls, sound and data draw nothing.
    case 3, 6, 15: return nil
    case 13: warn(scope, at: json, "is a camera, which is not used, so 3D layers have no perspective")
    default: warn(scope, at: json, "is of a type that is not drawn (\(json["ty"]?.spelling.prefix(20) ?? "none"))")
    }
    return nil
  }

  private func asset(of scope: Scope) -> (id: String, json: JSONValue)? {
    let id = scope.json["refId"]?.identifier ?? ""
    guard let asset = assets[id] else {
      warn(scope, at: scope.json, "shows the asset '\(id.prefix(80))', which is not in the file")
      return nil
    }
    return (id, asset)
  }

  private func precomposition(_ scope: Scope) throws(Problem) -> Part? {
    guard let (id, asset) = asset(of: scope) else { return nil }
    let json = scope.json
    guard !openCompositions.contains(id) else { throw json.problem(.invalid(LottieFault.compositionHoldsItself(id))) }
    openCompositions.append(id)
    defer { openCompositions.removeLast() }
    let stretch = try json.number("sr").flatMap { abs($0) > 1e-6 ? $0 : nil } ?? 1
    var clock = scope.clock.stretched(by: stretch, from: try json.frame("st") ?? 0)
    if let remap = json["tm"] {
      clock = .remapped(try animated(remap, or: 0.0, in: scope).map { [frameRate] in $0 * frameRate }.remembered())
    }
    let parts = try job.nested(at: json.place) { () throws(Problem) in try composition(asset, clock: clock) }
    guard let width = try json.number("w"), let height = try json.number("h") else { return Part(holding: parts) }
    return Part(at: Rect(origin: .zero, size: Vector(width, height)), holding: parts).with(.masksToBounds, .bool(true))
  }

  private func image(_ scope: Scope) throws(Problem) -> Part? {
    guard let declared = asset(of: scope)?.json else { return nil }
    let asset = declared["sid"].flatMap(slots.property) ?? declared
    let file = asset["p"]?.string ?? ""
    try job.spend(values: file.utf8.count / 256, at: scope.json.place)
    let own = file.hasPrefix("data:") || file.contains("://") ? file : (asset["u"]?.string ?? "") + file
    let link = declared["sid"].flatMap(slots.givenText) ?? own
    guard let image = try images.image(link, of: "the layer '\(scope.name)'", at: asset.place) else { return nil }
    let size = try Vector(asset.number("w") ?? image.size.x, asset.number("h") ?? image.size.y)
    let frame = Rect(origin: .zero, size: size)
    // An image of another shape fills its frame and is cut off. One that was only rounded to pixels is stretched.
    let covering = image.size * (size / image.size).max()
    let isSameShape = ((covering - size) / covering * image.size).max() <= 1
    let shown = isSameShape ? frame : Rect(origin: (size - covering) / 2, size: covering)
    let part = try image.part(in: Animated(shown), job: job, at: asset.place)
    return isSameShape ? part : part.clipped(to: frame)
  }
}
