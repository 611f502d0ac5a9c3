import SwiftSyntax

// A stand-in that misses its mark would let the real code run, which may be a network client. So it is an error.

extension SourceFile {
  var isStandIn: Bool { path.hasSuffix(".standin.swift") }
}

extension Outline {
  /// The first thing in a stand-in that is meant to replace some of the app, and cannot.
  func faultOfStandIns(usedByTests: Set<String>) -> Problem? {
    let standIns = files.filter(\.isStandIn)
    guard !standIns.isEmpty else { return nil }
    if let broken = standIns.lazy.compactMap(\.syntaxError).first { return broken }
    func names(usedBy users: [Declaration]) -> Set<String> {
      Set(users.flatMap { $0.mentions.header + $0.mentions.body }.map(\.usedName))
    }
    let usedByApp = names(usedBy: all.filter { !$0.file.isStandIn })
    let usedByFakes = names(usedBy: all.filter(\.file.isStandIn)).union(usedByTests)
    for member in all where member.isAddedByStandIn && !replacing.contains(ObjectIdentifier(member)) {
      guard let owner = member.group?.typeName, let name = member.names.first, !usedByFakes.contains(name) else {
        continue
      }
      let namesakes = named[name, default: []].filter { !$0.file.isStandIn }
      let place = member.file.location(of: member.node)
      if types(named: owner).contains(where: { !$0.file.isStandIn }) {
        guard !usedByApp.contains(name) || namesakes.contains(where: { $0.group?.typeName == owner }) else { continue }
        return Problem(
          place: place, message: "this replaces nothing: '\(owner)' has no member with its name and labels")
      }
      if named[owner] == nil, !usedByApp.contains(owner), !namesakes.isEmpty {
        return Problem(place: place, message: "this replaces nothing: the sources have no type '\(owner)'")
      }
    }
    return nil
  }
}

extension Declaration {
  /// A member of a stand-in's extension that only code which names it can reach.
  fileprivate var isAddedByStandIn: Bool {
    guard file.isStandIn, let group, group.kind == .extension, [.function, .variable].contains(kind) else {
      return false
    }
    return !isPrivate && !modifiers.has("override") && !group.members.contains { $0.kind == .conformance }
  }
}

extension SourceFile {
  fileprivate var syntaxError: Problem? {
    guard tree.hasError else { return nil }
    if let unclosed = TypeChecker.problems(in: diagnostics.map(\.text).joined(separator: "\n")).first {
      return unclosed
    }
    var node = Syntax(tree)
    while let inner = node.children(viewMode: .all).first(where: \.hasError) { node = inner }
    return Problem(place: location(of: node), message: "this is not valid Swift")
  }
}
