import FlipbookGraphics
import FlipbookRaster
import FlipbookRenderTree
import FlipbookSupport
import FlipbookViews
import Foundation

extension Loader {
  /// Pixels to a point in the image that is made of a cell's path, so that it stays sharp at any usual scale.
  private static let pathScale = 4.0

  /// A list of filters, or of emitter cells.
  func records(_ node: Node, of kind: ValueKind, _ what: String) throws -> Value {
    if kind == .filters, node.items?.count ?? 0 > Limits.filters { throw node.problem(.tooManyFilters) }
    let records = try nested(in: node) { try each(of: node.list(what), kind == .cells ? cell : filter) }
    return records.isEmpty ? .none : .records(records)
  }

  private func filter(_ node: Node) throws -> Record {
    guard let named = try node.entries("a filter").first(where: { $0.name == "type" })?.value else {
      throw node.problem("a filter needs a 'type', such as gaussianBlur")
    }
    let name = try named.option("type", among: FilterType.offered.map(\.rawValue))
    let type = FilterType(rawValue: name) ?? .gaussianBlur
    let given = try fields(node, Grammar.filter(ofType: type), what: "a \(name) filter")
    _ = try given.required(type.fields[0].name)
    return try record(.filter(type), from: given)
  }

  private func cell(_ node: Node) throws -> Record {
    let given = try fields(node, Grammar.cell, what: "an emitter cell")
    var cell = try record(.cell, from: given)
    if let shape = given["path"] {
      guard given["contents"] == nil else { throw shape.problem("a cell has either 'contents' or 'path'") }
      cell["contents"] = .image(try at(shape) { try Self.image(of: path(shape, "path")) })
    }
    if given["contentsScale"] == nil, cell["contents"] != .none {
      cell["contentsScale"] = .number(
        try given["contents"].map { try image($0, "contents").scale.native } ?? Self.pathScale)
    }
    if given["contents"] == nil, given["path"] == nil, given["emitterCells"] == nil {
      warn(
        at: node,
        "this cell has no image, so it shows nothing; give it 'contents', or a 'path' such as {rect: [0, 0, 8, 4]}")
    }
    return cell
  }

  private func record(_ form: Record.Form, from given: Fields) throws -> Record {
    var record = Record(form)
    let name = try given.value("name") { node in
      let name = try node.text("name")
      guard !name.isEmpty, !name.contains(".") else { throw node.mismatch("name", "a name without dots") }
      return name
    }
    if let name { record.name = name }
    for field in form.fields {
      let value = try given.value(field.name) { node in
        guard let value = field.admit(try self.value(node, of: field.kind, in: field.range, field.name)) else {
          throw node.mismatch(field.name, field.noun)
        }
        return value
      }
      if let value { record[field.name] = value }
    }
    return record
  }

  /// A path filled with white, and cut to the box round it.
  private static func image(of path: CGPath) throws -> CGImage {
    let list = DisplayList(Shape(.path(path, .winding), transform: .identity), .color(.white))
    let box = path.isEmpty ? .zero : Rect(path.boundingBoxOfPath)
    guard !box.isEmpty else { throw FlipbookError.invalid("a cell's path is filled, and this one encloses nothing") }
    return try Canvas(Drawing(list: list, bounds: box), scale: pathScale, background: .clear).image()
  }
}
