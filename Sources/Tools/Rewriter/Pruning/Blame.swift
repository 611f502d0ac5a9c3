import SwiftSyntax

/// Gives each error to the declaration that has it, and takes as little of that away as may get rid of the error.
struct Blame {
  private let outline: Outline
  private let files: [String: SourceFile]
  /// Those that have lost something in this round.
  private(set) var changed: [Declaration] = []
  private var changedIDs: Set<ObjectIdentifier> = []

  init(in outline: Outline) {
    self.outline = outline
    files = Dictionary(outline.files.map { ($0.path, $0) }) { first, _ in first }
  }

  /// An error that follows from another would cost more than it must. So the surest kind that there is goes first.
  mutating func take(_ problems: [Problem]) {
    let located = problems.compactMap { problem in
      declaration(at: problem.place).map { (problem: problem, declaration: $0) }
    }
    for (problem, declaration) in located where problem.kind == .absence { blame(declaration, for: problem) }
    spreadRemovedTypes()
    let hasNewShape = changed.contains { $0.state == .removed }
    let changedTypes = Set(changed.compactMap { $0.typeName ?? $0.group?.typeName })
    for (problem, declaration) in located where problem.kind != .absence {
      let mayFollow =
        declaration.isGroup
        ? changedTypes.contains(declaration.typeName ?? "") : hasNewShape && problem.kind != .ofMember
      if !mayFollow { blame(declaration, for: problem) }
    }
    spreadRemovedTypes()
  }

  private func declaration(at place: Place) -> Declaration? {
    guard let file = files[place.path] else { return nil }
    // A stub has pushed the rest of its line to the right.
    let leading = outline.declaration(at: file.offset(ofLine: place.line, column: 1), in: file)
    if leading?.state == .withdrawn || leading?.state == .stubbed { return leading }
    return outline.declaration(at: file.offset(ofLine: place.line, column: place.column), in: file)
  }

  private mutating func blame(_ declaration: Declaration, for problem: Problem) {
    guard !changedIDs.contains(ObjectIdentifier(declaration)) else { return }
    if declaration.isGroup, case .conformance(let name) = problem.kind {
      return blameConformance(to: name, of: declaration, for: problem)
    }
    let offset = declaration.file.offset(ofLine: problem.place.line, column: problem.place.column)
    let isInBody = declaration.bodies.contains { $0.textRange.contains(offset) }
    if declaration.attributes.textRange.contains(offset), !declaration.isStored { declaration.dropsAttributes = true }
    let concernsBody =
      isInBody || declaration.dropsAttributes || declaration.kind == .preview || problem.kind == .ofWholeBody
    lose(concernsBody ? .body : .all, of: declaration, gap: gap(of: declaration, for: problem))
  }

  /// A requirement of the app's own goes in place of the conformance, which a cast would otherwise miss in silence.
  private mutating func blameConformance(to name: String, of group: Declaration, for problem: Problem) {
    let lost = outline.groups[group.typeName ?? "", default: []].flatMap(\.members).filter { $0.state != .whole }
    let requirements = problem.requirements.compactMap(declaration).filter(\.isRequirement)
    for requirement in requirements {
      let witness = lost.first { $0.names == requirement.names }
      lose(
        .all, of: requirement,
        gap: witness?.gap?.reached(from: requirement)
          ?? Gap(chain: [requirement.title], place: problem.place, error: problem.message))
    }
    guard requirements.isEmpty else { return }
    let conformances = group.members.filter { $0.kind == .conformance && $0.state == .whole }
    let failing =
      conformances.first { $0.names == [name] } ?? conformances.first {
        outline.ancestors(of: $0.names[0]).contains(name)
      } ?? conformances.last
    let loser = failing.flatMap { outline.declaresAtTop($0.names[0]) ? nil : $0 } ?? group
    let gap =
      lost.first?.gap?.reached(from: loser) ?? Gap(chain: [loser.title], place: problem.place, error: problem.message)
    lose(.all, of: loser, gap: gap)
    // Flipbook itself may look for the conformance, as for `Animatable`.
    if loser !== group, !plainProtocols.contains(name) { spoil(typeOf: group, by: gap) }
  }

  /// Has the making of a value fail the stage, since something is lost that no use names.
  private mutating func spoil(typeOf group: Declaration, by gap: Gap) {
    guard let type = group.kind == .type ? group : outline.types(named: group.typeName ?? "").first else { return }
    if type.node.is(EnumDeclSyntax.self) {
      lose(.all, of: type, gap: gap)
    } else if !type.node.is(ProtocolDeclSyntax.self) {
      type.fatalGaps.append(gap)
    }
  }

  private enum Loss { case body, all }

  private mutating func lose(_ loss: Loss, of declaration: Declaration, gap: Gap) {
    guard declaration.state != .removed else { return }
    if declaration.kind == .conformance, declaration.isSuperclass(in: outline), let group = declaration.group {
      return lose(
        .all, of: group, gap: Gap(chain: [group.title] + gap.chain.dropFirst(), place: gap.place, error: gap.error))
    }
    let wasWhole = declaration.state == .whole
    switch declaration.state {
    case .whole where loss == .body && (!declaration.bodies.isEmpty || declaration.kind == .preview):
      declaration.state = declaration.hasHarmlessStub || !canWithdraw(declaration) ? .stubbed : .withdrawn
    case .withdrawn: declaration.state = .stubbed
    default: declaration.state = .removed
    }
    declaration.gap = declaration.gap ?? gap
    changed.append(declaration)
    changedIDs.insert(ObjectIdentifier(declaration))

    let keepsValue = declaration.state == .stubbed && declaration.bindings.contains { $0.accessorBlock != nil }
    if declaration.runsInInitializer, !keepsValue, wasWhole || declaration.state == .removed,
      let group = declaration.group
    {
      spoil(typeOf: group, by: gap)
    }
    guard declaration.kind == .variable, declaration.state == .removed, !declaration.runsInInitializer,
      !declaration.isRequirement
    else { return }
    for rival in outline.rivals(of: declaration) where !rival.isStored || rival.isStatic || rival.group == nil {
      lose(
        .all, of: rival,
        gap: Gap(
          chain: [rival.title + ", which would be taken for " + gap.chain[0]] + gap.chain.dropFirst(), place: gap.place,
          error: gap.error))
    }
  }

  /// The compiler lets no override and no witness be withdrawn, and would pick a rival in place of any other.
  private func canWithdraw(_ declaration: Declaration) -> Bool {
    guard outline.rivals(of: declaration).isEmpty else { return false }
    guard declaration.kind != .initializer else { return true }
    let isOverridden = declaration.names.flatMap { outline.named[$0] ?? [] }.contains {
      $0.isRequirement || $0.modifiers.has("override")
    }
    return !isOverridden
      && !declaration.mayBeRequired(
        amongUnknown: declaration.group?.typeName.map(outline.hasUnknownRequirements) ?? false)
  }

  // MARK: Chains

  /// If the error names something that has been lost, the chain goes on through that.
  private func gap(of declaration: Declaration, for problem: Problem) -> Gap {
    let initializer = problem.kind == .ofCall ? lostInitializer(usedIn: declaration, at: problem.place) : nil
    let cause =
      initializer ?? lostDeclaration(namedBy: problem, in: declaration) ?? lostConformance(among: problem.names)
    return cause?.gap?.reached(from: declaration)
      ?? Gap(chain: [declaration.title], place: problem.place, error: problem.explained)
  }

  private func lostDeclaration(namedBy problem: Problem, in user: Declaration) -> Declaration? {
    let names = problem.names
    let lost = names.flatMap { outline.named[$0] ?? [] }.filter {
      $0 !== user && ($0.state == .removed || $0.state == .withdrawn)
    }
    // The error for a use of what is withdrawn ends in that one's chain.
    if let withdrawn = lost.first(where: { $0.gap.map { problem.message.hasSuffix($0.description) } == true }) {
      return withdrawn
    }
    if let ofNamedType = lost.first(where: { names.contains($0.group?.typeName ?? "") }) { return ofNamedType }
    if let inScope = lost.first(where: { $0.group == nil || $0.group?.typeName == user.group?.typeName }) {
      return inScope
    }
    return problem.kind == .absence || problem.kind == .ofMember ? lost.first : nil
  }

  /// An error in a call does not name the type that is being made, so the line has to.
  private func lostInitializer(usedIn declaration: Declaration, at place: Place) -> Declaration? {
    let names = (declaration.mentions.header + declaration.mentions.body).filter {
      declaration.file.location(of: $0).line == place.line
    }.map(\.text)
    return names.flatMap { outline.groups[$0] ?? [] }.flatMap(\.members).first {
      $0.kind == .initializer && $0.state == .removed
    }
  }

  private func lostConformance(among names: [String]) -> Declaration? {
    names.flatMap { outline.groups[$0] ?? [] }.flatMap(\.members).first {
      $0.kind == .conformance && $0.state == .removed && names.contains($0.names[0])
    }
  }

  /// Whatever names a type that is gone will fail too. Saying so now spares the compiler a round for each step.
  private mutating func spreadRemovedTypes() {
    var next = 0
    while next < changed.count {
      defer { next += 1 }
      let type = changed[next]
      guard type.state == .removed, type.group == nil, [.type, .alias].contains(type.kind), !type.isPrivate,
        let name = type.names.first,
        outline.named[name]?.count == 1, let gap = type.gap
      else { continue }
      for (user, isInBody) in outline.users[name] ?? [] where user.state == .whole || !isInBody {
        lose(isInBody ? .body : .all, of: user, gap: gap.reached(from: user))
      }
    }
  }
}

extension Gap {
  fileprivate func reached(from declaration: Declaration) -> Gap {
    Gap(chain: [declaration.title] + chain, place: place, error: error)
  }
}

extension Declaration {
  /// For a conformance. Of a name that the app does not have, only its ending tells.
  fileprivate func isSuperclass(in outline: Outline) -> Bool {
    guard let group, group.node.is(ClassDeclSyntax.self), group.members.first === self else { return false }
    guard let own = outline.types(named: names[0]).first else {
      return !names[0].contains(/(Delegate|DataSource|Protocol|able|ing)$/)
    }
    return own.node.is(ClassDeclSyntax.self)
  }
}
