import FlipbookImport
import FlipbookSupport

/// An element of an SVG file, or the text between two.
final class Element {
  static let textName = "#text"

  /// Without its namespace.
  let name: String
  let attributes: [String: String]
  let place: ImportJob.Place
  unowned let parent: Element?
  var children: [Element] = []
  var text = ""
  /// What its attributes and the style sheets say, once that has been worked out.
  var declarations: [String: String]?

  init(name: String, attributes: [String: String] = [:], place: ImportJob.Place, parent: Element?) {
    self.name = name
    self.attributes = attributes
    self.place = place
    self.parent = parent
  }

  subscript(name: String) -> String? { attributes[name] }

  lazy var classes = Set((self["class"] ?? "").split(whereSeparator: \.isWhitespace))

  /// For messages.
  var tag: String { "<\(name)\(self["id"].map { " id=\"\($0.prefix(80))\"" } ?? "")>" }

  func visitAll<Failure>(_ visit: (Element) throws(Failure) -> Void) throws(Failure) {
    try visit(self)
    for child in children { try child.visitAll(visit) }
  }

  func problem(_ error: FlipbookError) -> Problem { Problem(line: place.line, column: place.column, error: error) }
}

extension [String: String] {
  /// About how many values there are to read in these attributes. A picture's data is read only once.
  var weight: Int { values.reduce(1) { $0 + 1 + $1.utf8.count / ($1.hasPrefix("data:") ? 256 : 4) } }
}
