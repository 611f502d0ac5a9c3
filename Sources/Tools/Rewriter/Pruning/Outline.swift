import Foundation
import SwiftSyntax

/// All the declarations of an app, and how to find them by name.
struct Outline {
  let files: [SourceFile]
  /// Those at the top of each file.
  private(set) var roots: [ObjectIdentifier: [Declaration]] = [:]
  private(set) var all: [Declaration] = []
  private(set) var named: [String: [Declaration]] = [:]
  /// Each type's declarations and extensions, by its simple name.
  private(set) var groups: [String: [Declaration]] = [:]
  /// Who uses a name as that of a type, and whether only in a body.
  private(set) var users: [String: [(user: Declaration, isInBody: Bool)]] = [:]

  /// The declarations of stand-ins that have replaced one of the app's.
  private(set) var replacing: Set<ObjectIdentifier> = []

  private var unequalTwins: [(twin: Declaration, chosen: Declaration)] = []

  /// `focus` are the files that are wanted. Of two types with one name, the one nearer to them counts.
  init(_ files: [SourceFile], focus: [SourceFile]) {
    self.files = files
    for file in files {
      let top = file.topLevelItems.flatMap { Self.declarations(of: $0, in: file, group: nil) }
      roots[ObjectIdentifier(file)] = top
      all += top.flatMap(\.subtree)
    }
    index()
    useStandIns()
    chooseAmongTwins(near: focus)
    all.removeAll { declaration in sequence(first: declaration, next: \.group).contains(where: \.isReplaced) }
    index()
    for declaration in all {
      let (header, body) = (
        Self.typeNames(in: declaration.mentions.header), Self.typeNames(in: declaration.mentions.body)
      )
      for name in header.union(body) { users[name, default: []].append((declaration, !header.contains(name))) }
    }
  }

  func declarations(in file: SourceFile) -> [Declaration] { roots[ObjectIdentifier(file)] ?? [] }
  func types(named name: String) -> [Declaration] { named[name]?.filter { $0.kind == .type } ?? [] }

  /// Whether a name in a list of inherited types is the app's. A nested type may share its name with one of Apple's.
  func declaresAtTop(_ name: String) -> Bool { named[name]?.contains { $0.group == nil } ?? false }

  /// The declarations that a use of this one would resolve to, were it gone.
  func rivals(of declaration: Declaration) -> [Declaration] {
    let owner = declaration.group?.typeName
    let scopes = owner.map { [$0] + ancestors(of: $0) } ?? []
    let outerScopes = sequence(first: declaration, next: \.group).compactMap(\.typeName)
    return declaration.names.flatMap { named[$0] ?? [] }.filter { other in
      guard other !== declaration, other.state != .removed, other.signature?.labels == declaration.signature?.labels
      else { return false }
      guard declaration.kind != .initializer else { return other.group?.typeName == owner }
      return other.group?.typeName.map { scopes.contains($0) || outerScopes.contains($0) }
        ?? (!other.isPrivate || other.file === declaration.file)
    }
  }

  /// The innermost declaration round a place in a file.
  func declaration(at offset: Int, in file: SourceFile) -> Declaration? {
    var found: Declaration?
    while let inner = (found?.members ?? declarations(in: file)).first(where: { $0.node.textRange.contains(offset) }) {
      found = inner
    }
    return found
  }

  /// The names that a type inherits from, directly or not, as far as the app tells.
  func ancestors(of name: String) -> [String] {
    var found = [name]
    var next = 0
    while next < found.count {
      let conformances = groups[found[next], default: []].flatMap(\.members).filter {
        $0.kind == .conformance && $0.state == .whole
      }
      let aliased = named[found[next], default: []].filter { $0.kind == .alias && $0.group == nil }.flatMap(
        \.mentions.header
      ).map(\.text)
      for parent in conformances.flatMap(\.names) + aliased where !found.contains(parent) { found.append(parent) }
      next += 1
    }
    return Array(found.dropFirst())
  }

  private static func typeNames(in tokens: [TokenSyntax]) -> Set<String> {
    Set(
      tokens.filter {
        $0.text.first?.isUppercase == true && $0.parent?.is(StringSegmentSyntax.self) == false
          && $0.previousToken(viewMode: .sourceAccurate)?.tokenKind != .period
      }.map(\.text))
  }

  private mutating func index() {
    named = [:]
    groups = [:]
    for declaration in all {
      for name in declaration.names where declaration.kind != .conformance {
        named[name, default: []].append(declaration)
      }
      if let name = declaration.typeName { groups[name, default: []].append(declaration) }
    }
  }

  // MARK: Stand-ins and twins

  /// What a stand-in declares replaces the app's type, function, variable or member of the same name.
  private mutating func useStandIns() {
    for standIn in all where standIn.file.isStandIn && standIn.kind != .conformance {
      for rival in standIn.names.flatMap({ named[$0] ?? [] }) where !rival.file.isStandIn && rival.isRival(of: standIn)
      {
        rival.isReplaced = true
        replacing.insert(ObjectIdentifier(standIn))
      }
    }
  }

  /// The targets of one app, such as its extensions, may each have a type of some name, or add a member of some name to a type.
  private mutating func chooseAmongTwins(near focus: [SourceFile]) {
    chooseAmongTwinTypes(near: focus)
    for declarations in named.values where declarations.count > 1 {
      let added = declarations.filter {
        $0.group?.kind == .extension && $0.group?.isReplaced == false && !$0.isReplaced && !$0.isPrivate
          && $0.node.condition == nil
      }
      for twins in Dictionary(grouping: added, by: \.spelling).values {
        let chosen = twins.max { $0.file.nearness(to: focus) < $1.file.nearness(to: focus) }
        if let chosen { for twin in twins where twin.file !== chosen.file { replace(twin, by: chosen) } }
      }
    }
  }

  private mutating func chooseAmongTwinTypes(near focus: [SourceFile]) {
    for (name, declarations) in named {
      let twins = declarations.filter {
        $0.group == nil && !$0.isPrivate && !$0.isReplaced && $0.signature == nil && $0.node.condition == nil
      }
      guard twins.count > 1, let chosen = twins.max(by: { $0.file.nearness(to: focus) < $1.file.nearness(to: focus) })
      else { continue }
      for twin in twins where twin.file !== chosen.file {
        replace(twin, by: chosen)
        for own in groups[name, default: []]
        where own.file.nearness(to: [twin.file]) > own.file.nearness(to: [chosen.file]) { own.isReplaced = true }
      }
    }
  }

  private mutating func replace(_ twin: Declaration, by chosen: Declaration) {
    twin.isReplaced = true
    if twin.words != chosen.words { unequalTwins.append((twin, chosen)) }
  }

  /// The uses that are meant for a twin which has been replaced by a different one.
  var clashes: [Problem] {
    unequalTwins.flatMap { twin, chosen in
      let message = "'\(twin.title)' is declared in \(chosen.file.path) too, and all the sources are one module"
      let meant = Set(files.filter { $0.nearness(to: [twin.file]) > $0.nearness(to: [chosen.file]) }.map(\.number))
      return all.filter { meant.contains($0.file.number) }.flatMap { user in
        (user.mentions.header + user.mentions.body).filter { twin.names.contains($0.usedName) }.prefix(1).map {
          Problem(place: user.file.location(of: $0), message: message)
        }
      }
    }
  }

  // MARK: Reading

  private static func declarations(of node: Syntax, in file: SourceFile, group: Declaration?) -> [Declaration] {
    func one(_ kind: Declaration.Kind, _ names: [String] = []) -> [Declaration] {
      [Declaration(kind, node, names: names, in: file, group: group)]
    }
    if let inner = node.asProtocol((any DeclGroupSyntax).self) {
      return [declaration(of: inner, in: file, group: group)]
    }
    if let macro = node.asProtocol((any FreestandingMacroExpansionSyntax).self) {
      return macro.macroName.text == "Preview" ? one(.preview) : one(.other)
    }
    switch node.as(SyntaxEnum.self) {
    case .importDecl: return []
    case .ifConfigDecl(let condition):
      let lists = Array(condition.clauses).filter { !$0.isNeverActive }.compactMap {
        $0.elements?.as(MemberBlockItemListSyntax.self)
      }
      return lists.joined().flatMap { declarations(of: Syntax($0.decl), in: file, group: group) }
    case .functionDecl(let function):
      guard case .identifier = function.name.tokenKind else { return one(.unnamed) }
      return one(.function, [function.name.text.bare])
    case .initializerDecl: return one(.initializer, ["init"])
    case .variableDecl(let variable):
      return one(.variable, variable.bindings.flatMap(\.pattern.identifiers).map(\.bare))
    case .enumCaseDecl(let cases): return one(.enumCase, cases.elements.map(\.name.text.bare))
    case .typeAliasDecl(let alias): return one(.alias, [alias.name.text.bare])
    case .associatedTypeDecl(let type): return one(.unnamed, [type.name.text])
    case .subscriptDecl, .deinitializerDecl, .operatorDecl, .precedenceGroupDecl: return one(.unnamed)
    default: return one(.other)
    }
  }

  private static func declaration(of syntax: any DeclGroupSyntax, in file: SourceFile, group: Declaration?)
    -> Declaration
  {
    let name = syntax.qualifiedName.simpleName.bare
    let isExtension = syntax.is(ExtensionDeclSyntax.self)
    let made = Declaration(
      isExtension ? .extension : .type, Syntax(syntax), names: isExtension ? [] : [name], typeName: name, in: file,
      group: group)
    let conformances = syntax.inheritanceClause?.inheritedTypes.map {
      Declaration(
        .conformance, $0, names: [String($0.type.oneLine.split(separator: " ").last ?? "").simpleName], in: file,
        group: made)
    }
    made.members =
      (conformances ?? [])
      + syntax.memberBlock.members.flatMap { declarations(of: Syntax($0.decl), in: file, group: made) }
    return made
  }
}

extension Declaration {
  /// Its code, whoever can see it.
  fileprivate var words: [String] {
    node.tokens(viewMode: .sourceAccurate).map(\.text).filter { !["public", "open", "internal"].contains($0) }
  }

  /// What two members of extensions must differ in.
  fileprivate var spelling: [String] {
    let header = group?.node.as(ExtensionDeclSyntax.self)
    let constraints =
      node.asProtocol((any WithGenericParametersSyntax).self).map {
        [$0.genericParameterClause?.oneLine, $0.genericWhereClause?.oneLine]
      } ?? []
    return
      ([header?.extendedType.oneLine, header?.genericWhereClause?.oneLine, signature?.oneLine, "\(isStatic)"]
      + constraints).map { $0 ?? "" }
  }

  fileprivate func isRival(of other: Declaration) -> Bool {
    group?.typeName == other.group?.typeName && signature?.labels == other.signature?.labels
      && isStatic == other.isStatic
  }
}

extension SourceFile {

  var folders: [String] { URL(filePath: path).standardizedFileURL.pathComponents }

  /// How many folders it shares with the nearest of `others`.
  fileprivate func nearness(to others: [SourceFile]) -> Int {
    others.map { zip(folders, $0.folders).prefix { $0 == $1 }.count }.max() ?? 0
  }
}
