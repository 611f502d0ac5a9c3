import CExpat
import FlipbookImport
import FlipbookSupport
import Foundation

/// Reads the elements of SVG's namespace and of HTML's. What editors add in their own is left out.
///
/// Illustrator declares entities, so those are expanded, but only so far. None is fetched.
final class XMLReader {
  private static let namespace = "http://www.w3.org/2000/svg"
  static let htmlNamespace = "http://www.w3.org/1999/xhtml"

  private let parser: XML_Parser
  private var root: Element?
  private var open: [Element] = []
  /// How many elements of other namespaces are open.
  private var foreignDepth = 0
  private var count = 0
  /// Defaults in a DTD and long namespaces make attributes larger than the file.
  private var attributeBytes = 0
  private var linksToStyleSheet = false
  private var failure: Problem?
  /// The encoding that the file names, if Expat does not know it.
  private var unknownEncoding: String?

  private init(_ parser: XML_Parser) { self.parser = parser }

  /// An `encoding` overrules the one that the file names.
  static func root(of file: [UInt8], encoding: String? = nil) throws(Problem) -> Element {
    guard let parser = XML_ParserCreateNS(encoding, 0x20) else {
      throw Problem(line: 1, column: 1, error: .system(action: "read XML", reason: "there is no memory"))
    }
    defer { XML_ParserFree(parser) }
    let reader = XMLReader(parser)
    reader.listen()
    XML_SetBillionLaughsAttackProtectionMaximumAmplification(parser, 2)
    let status = file.withUnsafeBytes {
      XML_Parse(parser, $0.baseAddress?.assumingMemoryBound(to: CChar.self), Int32(file.count), 1)
    }
    if let failure = reader.failure { throw failure }
    if let name = reader.unknownEncoding {
      guard let text = utf8(file, encoding: name) else { throw reader.problem(.invalid(SVGFault.badEncoding(name))) }
      return try root(of: text, encoding: "UTF-8")
    }
    guard status == XML_STATUS_OK else {
      throw reader.problem(
        .invalid(SVGFault.badXML(String(cString: XML_ErrorString(XML_GetErrorCode(parser))))))
    }
    guard let root = reader.root, root.name == "svg" else {
      throw Problem(line: 1, column: 1, error: .invalid(SVGFault.notSVG))
    }
    root.linksToStyleSheet = reader.linksToStyleSheet
    return root
  }

  private static func utf8(_ file: [UInt8], encoding: String) -> [UInt8]? {
    guard let converter = iconv_open("UTF-8", encoding), Int(bitPattern: converter) != -1 else { return nil }
    defer { iconv_close(converter) }
    let source = Buffer(file.map(CChar.init(bitPattern:)))
    let target = Buffer<CChar>(count: 4 * file.count, zeroed: false)
    var input: (next: UnsafeMutablePointer<CChar>?, left: Int) = (source.start, source.count)
    var output: (next: UnsafeMutablePointer<CChar>?, left: Int) = (target.start, target.count)
    guard iconv(converter, &input.next, &input.left, &output.next, &output.left) != -1 else { return nil }
    return withExtendedLifetime((source, target)) { target.elements.dropLast(output.left).map(UInt8.init(bitPattern:)) }
  }

  private static func at(_ context: UnsafeMutableRawPointer?) -> XMLReader? {
    context.map { Unmanaged<XMLReader>.fromOpaque($0).takeUnretainedValue() }.flatMap { $0.failure == nil ? $0 : nil }
  }

  private func listen() {
    XML_SetUserData(parser, Unmanaged.passUnretained(self).toOpaque())
    XML_SetStartElementHandler(parser) { context, name, attributes in
      guard let name, let attributes else { return }
      XMLReader.at(context)?.start(String(cString: name), attributes)
    }
    XML_SetEndElementHandler(parser) { context, _ in XMLReader.at(context)?.end() }
    XML_SetCharacterDataHandler(parser) { context, text, length in
      XMLReader.at(context)?.add(UnsafeRawBufferPointer(start: text, count: Int(length)))
    }
    XML_SetUnknownEncodingHandler(
      parser,
      { context, name, _ in
        XMLReader.at(context)?.unknownEncoding = name.map { String(cString: $0) }
        return 0
      }, Unmanaged.passUnretained(self).toOpaque())
    XML_SetProcessingInstructionHandler(parser) { context, target, _ in
      if target.map({ String(cString: $0) }) == "xml-stylesheet" { XMLReader.at(context)?.linksToStyleSheet = true }
    }
    XML_SetEntityDeclHandler(parser) { context, _, _, value, _, _, _, _, _ in
      if value == nil {
        XMLReader.at(context)?.fail(.invalid(SVGFault.externalEntity))
      }
    }
  }

  private var place: ImportJob.Place {
    (Int(XML_GetCurrentLineNumber(parser)), Int(XML_GetCurrentColumnNumber(parser)) + 1)
  }

  private func problem(_ error: FlipbookError) -> Problem {
    Problem(line: place.line, column: place.column, error: error)
  }

  private func fail(_ error: FlipbookError) {
    failure = problem(error)
    XML_StopParser(parser, 0)
  }

  private func start(_ qualified: String, _ list: UnsafeMutablePointer<UnsafePointer<XML_Char>?>) {
    guard open.count + foreignDepth < Limits.nesting else { return fail(.nestedTooDeeply) }
    // A file that was cut from a web page has no namespace at all.
    let parts = qualified.utf8.split(separator: UInt8(ascii: " ")).map { String(decoding: $0, as: UTF8.self) }
    let isInForeignObject = open.last.map { $0.name == "foreignObject" || $0.isHTML } ?? false
    let isHTML = parts.count > 1 ? parts[0] == Self.htmlNamespace : isInForeignObject
    // Inside a label, what is not HTML is kept so that it can be warned of.
    guard foreignDepth == 0, let name = parts.last,
      parts.count == 1 || parts[0] == Self.namespace || isHTML || isInForeignObject
    else {
      foreignDepth += 1
      return
    }
    var attributes = [String: String]()
    var next = list
    while let key = next[0].map({ String(cString: $0) }), let value = next[1] {
      attributeBytes += key.utf8.count + strlen(value)
      guard attributeBytes <= Limits.textFileBytes else {
        return fail(.overLimit("the file's attributes come to too many bytes", limit: Limits.textFileBytes))
      }
      if key.hasSuffix("/xlink href"), attributes["href"] == nil {
        attributes["href"] = String(cString: value)
      } else if key.hasSuffix("/namespace space") {
        attributes["xml:space"] = String(cString: value)
      } else {
        attributes[key] = String(cString: value)
      }
      next += 2
    }
    open.append(append(name, attributes, isHTML: isHTML))
    root = root ?? open[0]
  }

  private func append(_ name: String, _ attributes: [String: String] = [:], isHTML: Bool = false) -> Element {
    count += 1
    if count > Limits.importedLayers {
      fail(.overLimit("the file has too many elements", limit: Limits.importedLayers))
    }
    return Element(name: name, attributes: attributes, isHTML: isHTML, place: place, parent: open.last)
  }

  private func end() {
    if foreignDepth > 0 { foreignDepth -= 1 } else { open.removeLast() }
  }

  private func add(_ text: UnsafeRawBufferPointer) {
    guard foreignDepth == 0, let holder = open.last,
      holder.isText || holder.isHTML || ["style", "a", "foreignObject", "title"].contains(holder.name)
    else { return }
    let node = holder.children.last.flatMap { $0.name == Element.textName ? $0 : nil } ?? append(Element.textName)
    node.text += String(decoding: text, as: UTF8.self)
  }
}
