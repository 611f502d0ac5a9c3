import FlipbookSupport

/// A constant plus a sum of variables, each times a coefficient.
package struct LinearExpression: Equatable, Sendable {
  package struct Term: Equatable, Sendable {
    package let variable: Int
    package var coefficient: Double
  }

  /// A smaller coefficient is what rounding has left of one that cancels.
  static var leastCoefficient: Double { 1e-10 }

  /// By rising variable, so that sums are taken in the same order on every run.
  package private(set) var terms: [Term] = []
  package var constant = 0.0

  package init(_ constant: Double) { self.constant = constant }

  package init(variable: Int) { terms = [Term(variable: variable, coefficient: 1)] }

  /// The terms may be in any order, and may share variables.
  init(summing unordered: [Term], constant: Double = 0) {
    self.constant = constant
    for term in unordered.sorted(by: { $0.variable < $1.variable }) {
      if terms.last?.variable == term.variable {
        terms[terms.count - 1].coefficient += term.coefficient
      } else {
        terms.append(term)
      }
    }
    terms.removeAll { abs($0.coefficient) < Self.leastCoefficient }
  }

  func coefficient(of variable: Int) -> Double {
    let index = terms.partitioningIndex { $0.variable >= variable }
    return index < terms.count && terms[index].variable == variable ? terms[index].coefficient : 0
  }

  /// What `variable` is, if the expression is 0.
  func solved(for variable: Int) -> Self {
    var others = self * (-1 / coefficient(of: variable))
    others.remove(variable)
    return others
  }

  mutating func remove(_ variable: Int) { terms.removeAll { $0.variable == variable } }

  /// Adds a multiple of `other`, and tells of each variable that the expression gains or loses.
  mutating func add(_ other: Self, times factor: Double, changed: (_ variable: Int, _ isGained: Bool) -> Void) {
    var merged: [Term] = []
    merged.reserveCapacity(terms.count + other.terms.count)
    var next = 0
    for term in other.terms {
      while next < terms.count, terms[next].variable < term.variable {
        merged.append(terms[next])
        next += 1
      }
      let wasThere = next < terms.count && terms[next].variable == term.variable
      let sum = term.coefficient * factor + (wasThere ? terms[next].coefficient : 0)
      let isThere = abs(sum) >= Self.leastCoefficient
      if wasThere { next += 1 }
      if isThere { merged.append(Term(variable: term.variable, coefficient: sum)) }
      if isThere != wasThere { changed(term.variable, isThere) }
    }
    terms = merged + terms[next...]
    constant += other.constant * factor
  }

  package static func + (a: Self, b: Self) -> Self { a.adding(b, times: 1) }
  package static func - (a: Self, b: Self) -> Self { a.adding(b, times: -1) }
  package static func * (a: Self, factor: Double) -> Self { Self(0).adding(a, times: factor) }
  package static func + (a: Self, constant: Double) -> Self { a + Self(constant) }
  package static func - (a: Self, constant: Double) -> Self { a + Self(-constant) }

  private func adding(_ other: Self, times factor: Double) -> Self {
    var sum = self
    sum.add(other, times: factor) { _, _ in }
    return sum
  }
}

/// That an expression is 0, or at least 0.
package struct LinearConstraint: Equatable, Sendable {
  package static var required: Float { 1000 }

  package var expression: LinearExpression
  package let isEquality: Bool
  /// Any error at one priority outweighs all at lower ones.
  package var priority: Float
  /// What an error counts for among the others of its priority.
  package var weight = 1.0

  package init(_ left: LinearExpression, equals right: LinearExpression, priority: Float = required) {
    expression = left - right
    isEquality = true
    self.priority = priority
  }

  package init(_ left: LinearExpression, atLeast right: LinearExpression, priority: Float = required) {
    expression = left - right
    isEquality = false
    self.priority = priority
  }

  var isRequired: Bool { priority >= Self.required }

  func differsOnlyInConstant(from other: Self) -> Bool {
    var copy = self
    copy.expression.constant = other.expression.constant
    return copy == other
  }
}
