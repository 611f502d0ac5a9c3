import Foundation
import SwiftSyntax

/// The views, the previews and the other declarations that a job asks for.
struct Wanted {
  /// What is reported on.
  private(set) var subjects: [Declaration] = []
  /// Those, with all their members.
  private(set) var roots: [Declaration] = []
  private let outline: Outline

  private nonisolated(unsafe) static let viewTypes =
    /View|PreviewProvider|UIView(Controller)?Representable|UI\w*(View|Controller|Cell|Label|Button|Control|Switch|Slider|Field|Bar|Window)/

  init(_ pruning: Pruning, in outline: Outline) throws {
    self.outline = outline
    for path in pruning.previews ?? [] { subjects += outline.all.filter { $0.file.lies(at: path) && isPreview($0) } }
    for entry in pruning.wanted ?? [] {
      let found =
        entry.contains("/")
        ? declarations(at: entry)
        : outline.all.filter { $0.kind == .type && ($0.title == entry || $0.names == [entry]) }
      guard entry.contains("/") || !found.isEmpty else {
        throw TypeChecker.Failure(description: "'\(entry)' is wanted, but the sources have no such type")
      }
      subjects += found
    }
    var seen: Set<ObjectIdentifier> = []
    subjects.removeAll { !seen.insert(ObjectIdentifier($0)).inserted }
    roots = subjects.flatMap(parts)
  }

  private func declarations(at path: String) -> [Declaration] {
    let inside = outline.all.filter { $0.file.lies(at: path) }
    guard path.hasSuffix(".swift") else { return inside.filter { $0.kind == .preview || isView($0) } }
    let types = Set(inside.filter { $0.kind == .type }.compactMap(\.typeName))
    return inside.filter {
      $0.group == nil && !($0.kind == .extension && types.contains($0.typeName ?? ""))
        && $0.kind != .other
    }
  }

  private func isPreview(_ declaration: Declaration) -> Bool {
    declaration.kind == .preview
      || declaration.kind == .type && outline.ancestors(of: declaration.names[0]).contains("PreviewProvider")
  }

  private func isView(_ declaration: Declaration) -> Bool {
    declaration.kind == .type && !declaration.node.is(ProtocolDeclSyntax.self)
      && outline.ancestors(of: declaration.names[0]).contains {
        !outline.declaresAtTop($0) && $0.wholeMatch(of: Self.viewTypes) != nil
      }
  }

  /// A type comes with its extensions in its own file.
  private func parts(of subject: Declaration) -> [Declaration] {
    let extensions =
      subject.kind == .type
      ? outline.groups[subject.names[0], default: []].filter { $0.kind == .extension && $0.file === subject.file } : []
    return ([subject] + extensions).flatMap(\.subtree).filter { !$0.isReplaced }
  }

  /// Why nothing can be made of a subject, if that is so.
  func failure(of subject: Declaration) -> Gap? {
    if let gap = sequence(first: subject, next: \.group).first(where: { $0.state != .whole })?.gap { return gap }
    if let body = subject.members.first(where: {
      ["body", "previews"].contains($0.names.first) && $0.kind == .variable
    })?.gap {
      return body
    }
    guard subject.kind == .type else { return nil }
    let lineage = ([subject.names[0]] + outline.ancestors(of: subject.names[0]).filter(outline.declaresAtTop)).flatMap {
      outline.types(named: $0)
    }
    if let gap = lineage.filter({ $0 === subject || $0.names != subject.names }).flatMap(\.fatalGaps).first {
      return gap
    }
    // The nearest class that has initialisers of its own decides.
    for name in [subject.names[0]] + outline.ancestors(of: subject.names[0]) {
      let initializers = outline.types(named: name).prefix(1).flatMap(\.members).filter {
        $0.kind == .initializer && $0.signature?.labels != ["coder"] && !$0.isRequirement
      }
      if let first = initializers.first { return initializers.allSatisfy { $0.gap != nil } ? first.gap : nil }
    }
    return nil
  }

  /// The same for a view that is made from a frame.
  func failure(ofMaking view: Declaration) -> Gap? {
    let initializers = ([view.names[0]] + outline.ancestors(of: view.names[0])).flatMap { outline.types(named: $0) }
      .flatMap(\.members)
    return failure(of: view) ?? initializers.first { $0.signature?.labels == ["frame"] && $0.kind == .initializer }?.gap
  }

  /// The parts of a subject that are not built.
  func gaps(in subject: Declaration) -> [Declaration] {
    parts(of: subject).filter { part in
      part.gap != nil && !sequence(first: part, next: \.group).dropFirst().contains { $0.state == .removed }
    }
  }
}

extension SourceFile {
  /// Whether it is at `path`, or in the folder there.
  func lies(at path: String) -> Bool { folders.starts(with: URL(filePath: path).standardizedFileURL.pathComponents) }
}
