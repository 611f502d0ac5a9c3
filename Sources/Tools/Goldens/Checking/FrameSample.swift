import FlipbookSupport

/// Chooses the frames whose pictures a failure keeps.
///
/// It always keeps the first that fails, and the first that can be seen beside the golden's picture. For a report it
/// also keeps the worst, and as many others as it has room for, the failing ones first.
struct FrameSample {
  /// From the most wanted to the least.
  enum Standing: Int, CaseIterable {
    case differs
    /// It fails, and one side has no picture of it.
    case isOneSided
    case passes
  }

  /// In bytes. It is 0 unless there is a report.
  private let room: Int
  private var firsts: [Standing: Difference.Pictures] = [:]
  private var worst: (pictures: Difference.Pictures, pixels: Int)?
  private var samples: [EvenSample<Difference.Pictures>] = [
    EvenSample(leastCount: 8), EvenSample(leastCount: 4), EvenSample(),
  ]

  init(room: Int) { self.room = room }

  var isForReport: Bool { room > 0 }
  var hasFailure: Bool { !firsts.isEmpty }

  /// In order.
  var pictures: [Difference.Pictures] {
    let all = Array(firsts.values) + [worst?.pictures].compactMap(\.self) + samples.flatMap(\.elements)
    var seen: Set<Int> = []
    return all.filter { ($0.expected ?? $0.actual) != nil && seen.insert($0.index).inserted }.sorted {
      $0.index < $1.index
    }
  }

  /// `make` is called only for a frame that is wanted. It is told whether that is the first of its standing.
  mutating func offer(
    _ standing: Standing, differing pixels: Int = 0,
    _ make: (_ isFirst: Bool) throws(FlipbookError) -> Difference.Pictures
  ) throws(FlipbookError) {
    let isFirst = standing != .passes && firsts[standing] == nil
    let isWorst = isForReport && pixels > worst?.pixels ?? 0
    let made = isFirst || isWorst ? try make(isFirst) : nil
    if isFirst { firsts[standing] = made }
    if isWorst, let made { worst = (made, pixels) }
    guard isForReport else { return }
    try samples[standing.rawValue].offer { () throws(FlipbookError) in
      let pictures = if let made { made } else { try make(false) }
      return (pictures, pictures.bytes)
    }
    var left = room
    for index in samples.indices {
      samples[index].shrink(toFit: max(left, 0))
      left -= samples[index].bytes
    }
  }
}

extension Difference.Pictures {
  fileprivate var bytes: Int {
    [expected, actual == expected ? nil : actual, marks].reduce(0) { $0 + ($1?.count ?? 0) }
  }
}
