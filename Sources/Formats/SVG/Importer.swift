import FlipbookGraphics
import FlipbookImport
import FlipbookSupport
import Foundation

/// Turns the elements of an SVG file into parts. It finds them and their styles, and its extensions each draw one kind
/// of thing.
final class Importer {
  typealias Definition = (own: Styled, holder: Styled)

  let root: Element
  let options: SVGFile.Options
  let job: ImportJob
  let base: Style
  let images: LinkedImages
  private(set) var sheet: StyleSheet
  private(set) lazy var fonts = Fonts(sheet: sheet, job: job)
  /// By the elements that they animate.
  private(set) var animations: [ObjectIdentifier: [SMILAnimation]] = [:]
  var rhythm = Rhythm()
  /// The shapes whose markers are being drawn, and the open `<use>`s: what `context-fill` and `context-stroke` go by.
  private(set) var contexts: [Styled] = []
  /// By their elements, since a link may be megabytes long.
  var shownImages: [ObjectIdentifier: LinkedImages.Image?] = [:]
  /// The last setting of each text. Recordings of terminals use each line in hundreds of frames.
  var setTexts: [ObjectIdentifier: (style: Style, drawn: Drawn?)] = [:]
  /// How many shapes have depended on where they are used, beyond their styles.
  var contextualShapes = 0
  /// The name of each part that has an id, by its title.
  private(set) var titles: [String: String] = [:]
  private var ids: [String: Element] = [:]
  private var usesLightDark = false
  /// The elements that are being drawn because something refers to them.
  private var followed: Set<ObjectIdentifier> = []

  init(_ root: Element, options: SVGFile.Options, job: ImportJob) throws(Problem) {
    self.root = root
    self.options = options
    self.job = job
    // What a browser gives a picture that has no size.
    base = Style(
      currentColor: options.currentColor, appearance: options.appearance, viewport: Vector(300, 150),
      recoloring: options.recoloring)
    images = LinkedImages(job: job, appearance: options.appearance)
    let attributes = root.attributes.map { Declaration(name: $0, value: $1.trimmed) }
    let bare = Styled(element: root, style: base.applying(attributes, of: root), job: job)
    sheet = StyleSheet(medium: Medium(size: DocumentSize(of: bare).size, appearance: options.appearance))
    if root.linksToStyleSheet { job.warn(at: root.place, "the style sheet that <?xml-stylesheet?> names is not read") }
    var timed: [Element] = []
    root.visitAll { element in
      if let id = element["id"], ids[id] == nil { ids[id] = element }
      if element.name == "style" { sheet.add(element, job: job) }
      if element.name == "script" { job.warn(at: element.place, "<script> is not run") }
      if SMILAnimation.names.contains(element.name) { timed.append(element) }
    }
    animations = try smilAnimations(among: timed)
  }

  var dependsOnAppearance: Bool { sheet.asksForAppearance || usesLightDark || images.dependOnAppearance }

  /// Without the element's own animations.
  func restingStyle(of element: Element, in outer: Style) throws(Problem) -> Style {
    let declarations = try element.declarations.or { () throws(Problem) in
      try sheet.declarations(for: element, job: job)
    }
    element.declarations = declarations
    let style = outer.applying(declarations, of: element)
    try job.spend(values: declarations.reduce(style.weight) { $0 + $1.weight }, at: element.place)
    if style["color-scheme"]?.contains("dark") == true { usesLightDark = true }
    return style
  }

  func styled(_ element: Element, in outer: Style) throws(Problem) -> Styled {
    var styled = Styled(element: element, style: try restingStyle(of: element, in: outer), job: job)
    try animate(&styled)
    return styled
  }

  /// A definition inherits from where it is written, and not from what uses it.
  func styled(definition element: Element, for user: Styled) throws(Problem) -> Styled {
    var style = base
    style.viewport = user.style.viewport
    style.toFile = user.style.toFile
    for ancestor in element.ancestors.reversed() { style = try styled(ancestor, in: style).style }
    return try styled(element, in: style)
  }

  /// A gradient, a pattern or a filter, with the attributes of those that it links to; and the one whose children it has.
  func definition(_ element: Element, for user: Styled) throws(Problem) -> Definition {
    var chain = [element]
    while let next = chain[chain.count - 1]["href"].flatMap(target), !chain.contains(where: { $0 === next }),
      next.name == element.name || [next, element].allSatisfy({ $0.name.hasSuffix("Gradient") })
    {
      guard chain.count < Limits.nesting else { throw element.problem(.nestedTooDeeply) }
      chain.append(next)
    }
    let all = try chain.map { link throws(Problem) in try styled(definition: link, for: user) }
    var own = all[0]
    for linked in all.dropFirst() {
      // Gradients of two kinds share no geometry.
      own.style.adopt(linked.style) {
        linked.element.name == element.name || $0.hasPrefix("gradient") || $0 == "spreadMethod"
      }
    }
    let others = SMILAnimation.names.union(["title", "desc", "metadata", Element.textName])
    return (own, all.first { $0.element.children.contains { !others.contains($0.name) } } ?? own)
  }

  /// What a scene calls the element: its id, or else its title.
  func claimName(of element: Element) -> String? {
    guard !job.isInInnerFile else { return nil }
    let text = element.children.first { $0.name == "title" }?.children.map(\.text).joined().trimmed.asName
    let title = text.flatMap { $0.isEmpty || ids[$0] != nil ? nil : $0 }
    guard let id = element["id"], !id.isEmpty else { return title.map(job.claim) }
    let name = job.claim(name: id.asName)
    if let title { titles[job.claim(name: title)] = name }
    return name
  }

  /// The element that `#id` or `url(#id)` means.
  func target(of link: String) -> Element? {
    let id = (link.hasPrefix("url(") ? link.dropFirst(4).prefix { $0 != ")" } : link[...]).unquoted
    guard id.hasPrefix("#") else { return nil }
    return ids[String(id.dropFirst())] ?? id.dropFirst().removingPercentEncoding.flatMap { ids[$0] }
  }

  /// Runs `body` with the definition that a property names, or that `link` does in its place. That must be a `kind`,
  /// unless that is `nil`. As in a browser, a reference that leads back to itself is dropped.
  func following<Result>(
    _ property: String, of user: Styled, link: String? = nil, kind: String?,
    _ body: (Element) throws(Problem) -> Result?
  ) throws(Problem) -> Result? {
    guard let link = link ?? user[property], !["", "none", "initial", "unset"].contains(link) else { return nil }
    guard let element = target(of: link), kind == nil || element.name == kind else {
      user.warn(
        "has '\(link.prefix(80))' for '\(property)', which is no \(kind.map { "<\($0)>" } ?? "element") in this file")
      return nil
    }
    guard followed.insert(ObjectIdentifier(element)).inserted else { return nil }
    defer { followed.remove(ObjectIdentifier(element)) }
    return try job.nested(at: user.element.place) { () throws(Problem) in try body(element) }
  }

  /// Runs `body` with `owner` as the last of the ``contexts``.
  func inContext<Result>(of owner: Styled, _ body: () throws(Problem) -> Result) throws(Problem) -> Result {
    contexts.append(owner)
    defer { contexts.removeLast() }
    return try body()
  }

  /// An element's children, which cost something to look through even if none is drawn.
  func contents(of element: Element) throws(Problem) -> [Element] {
    try job.spend(values: element.children.count, at: element.place)
    return element.children
  }
}
