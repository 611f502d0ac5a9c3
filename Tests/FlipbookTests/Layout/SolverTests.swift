import FlipbookSolver
import Foundation
import Testing

struct SolverTests {
  private typealias System = [(key: Int, constraint: LinearConstraint)]

  private struct Answer: Decodable {
    let broken: [Int]
    let values: [Double]
  }

  private static let variables = 8
  private static let priorities: [Float] = [1000, 750, 500, 250]

  /// Kiwi weighs its priorities, and is left in a bad state by a conflict, so it starts afresh after each.
  private static let kiwi = """
    import json, sys, kiwisolver as k
    def solve(system, broken):
        solver, names = k.Solver(), [k.Variable() for _ in range(\(variables))]
        for key, terms, constant, is_equality, priority in system:
            if key in broken: continue
            sum = k.Expression([k.Term(names[name], factor) for name, factor in terms], constant)
            strength = {1000: k.strength.required, 750: 1e3, 500: 1, 250: 1e-3}[priority]
            try: solver.addConstraint(k.Constraint(sum, "==" if is_equality else ">=", strength))
            except k.UnsatisfiableConstraint: return solve(system, broken + [key])
        solver.updateVariables()
        return {"broken": broken, "values": [name.value() for name in names]}
    print(json.dumps([solve(system, []) for system in json.load(open(sys.argv[1]))]))
    """

  private func variable(_ number: Int) -> LinearExpression { LinearExpression(variable: number) }

  private func randomConstraint(_ dice: inout Dice) -> LinearConstraint {
    let sum = (0..<dice.whole(1...3)).reduce(LinearExpression(0)) { sum, _ in
      sum + variable(dice.whole(0...Self.variables - 1)) * dice.pick([1, 1, -1, -1, 2, -0.5])
    }
    let (constant, priority) = (LinearExpression(Double(dice.whole(-5...5) * 10)), dice.pick(Self.priorities))
    return dice.chance(0.4)
      ? LinearConstraint(sum, equals: constant, priority: priority)
      : LinearConstraint(sum, atLeast: constant, priority: priority)
  }

  /// The error at each priority.
  private func errors(of system: System, without broken: [Int], value: (Int) -> Double) -> [Double] {
    Self.priorities.map { priority in
      system.filter { $0.constraint.priority == priority && !broken.contains($0.key) }.map(\.constraint).reduce(0) {
        total, constraint in
        let sum = constraint.expression.terms.reduce(constraint.expression.constant) {
          $0 + $1.coefficient * value($1.variable)
        }
        return total + (constraint.isEquality ? abs(sum) : max(-sum, 0))
      }
    }
  }

  @Test func randomSystemsAgreeWithKiwiAfterEachEdit() throws {
    var cases: [(system: System, solver: Solver)] = []
    for seed in 0..<60 {
      var (dice, solver) = (Dice(seed: seed), Solver())
      var system: System = (0..<dice.whole(4...20)).map { ($0, randomConstraint(&dice)) }
      for step in 0..<25 {
        solver.solve(system)
        cases.append((system, solver))
        let index = dice.whole(0...system.count - 1)
        switch dice.whole(0...3) {
        case 0: system.append((100 + step, randomConstraint(&dice)))
        case 1 where system.count > 2: system.remove(at: index)
        default: system[index].constraint.expression.constant += Double(dice.whole(-30...30))
        }
      }
    }
    let scratch = try Scratch()
    let json: [[[Any]]] = cases.map(\.system).map { system in
      system.map { key, rule in
        [
          key, rule.expression.terms.map { [$0.variable, $0.coefficient] as [Any] }, rule.expression.constant,
          rule.isEquality, Int(rule.priority),
        ]
      }
    }
    let file = try scratch.write("systems.json", bytes: Array(JSONSerialization.data(withJSONObject: json)))
    let tool = try Tool.spawn(["/usr/bin/python3", "-c", Self.kiwi, file])
    try #require(tool.status == 0, "\(tool.messages.suffix(300))")
    let answers = try JSONDecoder().decode([Answer].self, from: Data(tool.output.utf8))
    #expect(answers.count == cases.count && answers.contains { !$0.broken.isEmpty })
    for (number, ((system, solver), answer)) in zip(cases, answers).enumerated() {
      try #require(solver.conflicts.map(\.broken) == answer.broken, "case \(number)")
      let ours = errors(of: system, without: answer.broken, value: solver.value)
      let theirs = errors(of: system, without: answer.broken) { answer.values[$0] }
      try #require(zip(ours, theirs).allSatisfy { abs($0 - $1) < 1e-5 }, "case \(number): \(ours) against \(theirs)")
    }
  }

  @Test func changesAfterTheFirstDoNotStartAfresh() {
    var solver = Solver()
    var system: System = [(0, LinearConstraint(variable(0), equals: LinearExpression(0)))]
    system += (1..<50).map { ($0, LinearConstraint(variable($0), equals: variable($0 - 1) + 10)) }
    for start in 0..<20 {
      system[0].constraint = LinearConstraint(variable(0), equals: LinearExpression(Double(start)))
      let optional: System =
        start.isMultiple(of: 2) ? [] : [(99, LinearConstraint(variable(99), atLeast: variable(49), priority: 1))]
      solver.solve(system + optional)
      #expect(solver.value(of: 49) == Double(start + 490))
    }
    #expect(solver.restarts == 1)
  }

  @Test func changesToEverOtherConstraintsSoonStopStartingAfresh() {
    var solver = Solver()
    var system: System = [(0, LinearConstraint(variable(0), equals: LinearExpression(0)))]
    system += (1..<50).map { ($0, LinearConstraint(variable($0), equals: variable($0 - 1) + 10)) }
    for closed in 1..<50 {
      system[closed].constraint = LinearConstraint(variable(closed), equals: variable(closed - 1))
      solver.solve(system)
      #expect(solver.value(of: 49) == Double(490 - 10 * closed))
    }
    #expect(solver.restarts < 10)
  }

  @Test func aConflictNamesJustTheConstraintsThatClash() {
    var solver = Solver()
    solver.solve([
      (0, LinearConstraint(variable(0), equals: LinearExpression(10))),
      (1, LinearConstraint(variable(2), equals: variable(0))),
      (2, LinearConstraint(variable(1), atLeast: variable(0))),
      (3, LinearConstraint(LinearExpression(5), atLeast: variable(1))),
    ])
    #expect(solver.conflicts.map(\.broken) == [3] && solver.conflicts.first?.others.sorted() == [0, 2])
  }

  @Test func aTieIsAmbiguousAndABoundThatIsPressedOnIsNot() {
    var solver = Solver()
    solver.solve([
      (0, LinearConstraint(variable(0), equals: LinearExpression(10), priority: 250)),
      (1, LinearConstraint(variable(0), equals: LinearExpression(20), priority: 250)),
      (2, LinearConstraint(variable(1), atLeast: LinearExpression(5))),
      (3, LinearConstraint(variable(1), equals: LinearExpression(0), priority: 250)),
      (4, LinearConstraint(variable(2), atLeast: variable(1))),
    ])
    #expect((0...2).map(solver.ambiguities()) == [true, false, true])
  }
}
