import FlipbookSupport

/// An amount of error at each priority. The highest priority at which two costs differ decides between them.
struct Cost: Comparable {
  private struct Level: Equatable {
    let priority: Float
    var amount: Double
  }

  static var zero: Cost { Cost() }

  /// From the highest priority down, without zeros.
  private var levels: [Level] = []

  private init() {}

  init(_ amount: Double, at priority: Float) { levels = [Level(priority: priority, amount: amount)] }

  var isZero: Bool { levels.isEmpty }
  var isNegative: Bool { levels.first?.amount ?? 0 < 0 }

  mutating func add(_ other: Cost, times factor: Double) {
    for level in other.levels {
      let index = levels.partitioningIndex { $0.priority <= level.priority }
      if index == levels.count || levels[index].priority != level.priority {
        levels.insert(Level(priority: level.priority, amount: 0), at: index)
      }
      levels[index].amount += level.amount * factor
      if abs(levels[index].amount) < 1e-9 { levels.remove(at: index) }
    }
  }

  static func * (cost: Cost, factor: Double) -> Cost {
    var product = Cost()
    product.add(cost, times: factor)
    return product
  }

  static func < (a: Cost, b: Cost) -> Bool {
    var difference = a
    difference.add(b, times: -1)
    return difference.isNegative
  }
}
