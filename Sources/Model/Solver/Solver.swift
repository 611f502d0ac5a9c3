// Cassowary (Badros, Borning and Stuckey, 2001). Each constraint becomes `expression = marker - error`. The marker of a
// required equality is fixed at 0, and any other is at least 0. Only an optional constraint has an error, and the
// simplex method makes the errors least, priority by priority.
//
// Markers are what make it incremental: a new constant moves a marker's bound, and a constraint is removed by freeing
// its marker. But those of required equalities would pile up along a chain of aligned views, and most never change. So
// such a constraint gets one only once it has changed, at the price of solving afresh that one time. If
// ever other ones change, as when a stack's rows are hidden in turn, all get one.

/// Finds values that meet all required constraints, and the optional ones as nearly as their priorities allow.
package struct Solver {
  /// A required constraint that has been left out, and those before it that it cannot hold with.
  package struct Conflict: Equatable {
    package let broken: Int
    package let others: [Int]
  }

  private struct Entry {
    var constraint: LinearConstraint
    var marker: Int?
    var error: Int?
  }

  package private(set) var conflicts: [Conflict] = []
  /// How often the solver has started afresh.
  package private(set) var restarts = 0
  private var tableau = Tableau()
  private var definitions = Definitions()
  private var entries: [Int: Entry] = [:]
  private var symbolsOfVariables: [Int: Int] = [:]
  private var keysOfMarkers: [Int: Int] = [:]
  private var values: [Double] = []
  /// The required equalities that have changed before.
  private var changeable: Set<Int> = []
  /// Only markers tell which constraints clash, so after a conflict all get one.
  private var marksAll = false
  /// Removed constraints leave definitions behind, until the next fresh start.
  private var removals = 0

  private static var mostRestartsForMarkers: Int { 8 }

  package init() {}

  /// Makes these the constraints, each under a key of its own. Only what differs from the last call is worked through.
  ///
  /// Of required ones that clash, the last is left out. It is quickest with those of one variable first.
  package mutating func solve(_ constraints: [(key: Int, constraint: LinearConstraint)]) {
    if !update(to: constraints) { restart(with: constraints) }
    values = (0..<tableau.count).map(tableau.value)
    definitions.evaluate(&values, withConstants: true)
  }

  /// 0 for a variable that no constraint has had.
  package func value(of variable: Int) -> Double { symbolsOfVariables[variable].map { values[$0] } ?? 0 }

  /// Returns a test of whether a variable could have another value with no greater error.
  package func ambiguities() -> (_ variable: Int) -> Bool {
    var moves = tableau.looseMoves()
    definitions.evaluate(&moves, withConstants: false)
    return { [symbolsOfVariables] in symbolsOfVariables[$0].map { abs(moves[$0]) > 1e-6 } ?? true }
  }

  /// Returns whether that could be done without starting afresh.
  private mutating func update(to constraints: [(key: Int, constraint: LinearConstraint)]) -> Bool {
    let kept = constraints.filter { entries[$0.key]?.constraint.differsOnlyInConstant(from: $0.constraint) == true }
    let keptKeys = Set(kept.map(\.key))
    let removed = entries.keys.filter { !keptKeys.contains($0) }.sorted()
    let moved = kept.filter { entries[$0.key]?.constraint.expression.constant != $0.constraint.expression.constant }
    let added = constraints.filter { !keptKeys.contains($0.key) }
    guard removed.count + moved.count + added.count > 0 else { return true }
    let unmarked = (removed + moved.map(\.key)).filter { entries[$0]?.marker == nil }
    changeable.formUnion(unmarked)
    if !unmarked.isEmpty, restarts >= Self.mostRestartsForMarkers { marksAll = true }
    removals += removed.count
    guard unmarked.isEmpty, conflicts.isEmpty, removals <= constraints.count + 32 else { return false }
    for key in removed { remove(key) }
    tableau.optimize()
    for (key, constraint) in moved { setConstant(constraint.expression.constant, of: key) }
    return tableau.restoreBounds() == nil && added.allSatisfy { add($0.constraint, for: $0.key) }
  }

  private mutating func restart(with constraints: [(key: Int, constraint: LinearConstraint)]) {
    var fresh = Solver()
    fresh.restarts = restarts + 1
    fresh.marksAll = marksAll
    // One that has been taken away may well come back, but those of views that are gone must not pile up.
    fresh.changeable = changeable.count > 4 * constraints.count + 64 ? [] : changeable
    self = fresh
    for (key, constraint) in constraints where !add(constraint, for: key) && !marksAll {
      marksAll = true
      return restart(with: constraints)
    }
  }

  /// Returns whether it holds.
  private mutating func add(_ constraint: LinearConstraint, for key: Int) -> Bool {
    let firstNew = tableau.count
    let own = constraint.expression
    var expression = LinearExpression(
      summing: own.terms.map { .init(variable: symbol(for: $0.variable), coefficient: $0.coefficient) },
      constant: own.constant)
    let hasNewVariable = tableau.count > firstNew
    if !hasNewVariable { expression = definitions.expand(expression) }
    let subject = expression.terms.last { tableau.kind(of: $0.variable) == .free }?.variable

    let isFixed = constraint.isRequired && constraint.isEquality
    let keepsMarker = !isFixed || marksAll || changeable.contains(key)
    let marker = tableau.makeSymbol(isFixed ? .fixed : .atLeast)
    let entry = Entry(
      constraint: constraint, marker: keepsMarker ? marker : nil,
      error: constraint.isRequired ? nil : tableau.makeSymbol(.atLeast))
    entries[key] = entry
    keysOfMarkers[marker] = key
    var equation = expression
    if keepsMarker || subject == nil { equation = equation - LinearExpression(variable: marker) }
    if let error = entry.error { equation = equation + LinearExpression(variable: error) }

    if let subject {
      definitions[subject] = equation.solved(for: subject)
    } else {
      let basic = tableau.value(of: expression) < 0 ? entry.error ?? marker : marker
      tableau.addRow(basic, equalTo: equation.solved(for: basic))
    }
    addCosts(of: entry, sign: 1)
    tableau.optimize()
    if let clashing = tableau.restoreBounds() {
      _ = tableau.release(marker)
      conflicts.append(Conflict(broken: key, others: clashing.compactMap { keysOfMarkers[$0] }.filter { $0 != key }))
      return false
    }
    if isFixed { tableau.pin(marker) }
    if !keepsMarker { tableau.forget(marker) }
    return true
  }

  private mutating func remove(_ key: Int) {
    guard let entry = entries.removeValue(forKey: key) else { return }
    addCosts(of: entry, sign: -1)
    // The two move the rows in opposite ways, so once a basic one has gone the other is in no row.
    let symbols = [entry.marker, entry.error].compactMap(\.self)
    for symbol in symbols.filter(tableau.isBasic) + symbols.filter({ !tableau.isBasic($0) }) {
      definitions[symbol] = tableau.release(symbol)
    }
  }

  private mutating func setConstant(_ constant: Double, of key: Int) {
    guard let entry = entries[key], let marker = entry.marker else { return }
    tableau.moveBound(of: marker, by: entry.constraint.expression.constant - constant)
    entries[key]?.constraint.expression.constant = constant
  }

  private mutating func addCosts(of entry: Entry, sign: Double) {
    guard let error = entry.error, let marker = entry.marker else { return }
    let cost = Cost(sign * entry.constraint.weight, at: entry.constraint.priority)
    tableau.addCost(cost, of: error)
    if entry.constraint.isEquality { tableau.addCost(cost, of: marker) }
  }

  private mutating func symbol(for variable: Int) -> Int {
    let symbol = symbolsOfVariables[variable] ?? tableau.makeSymbol(.free)
    symbolsOfVariables[variable] = symbol
    return symbol
  }
}
