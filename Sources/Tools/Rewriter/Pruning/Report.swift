import SwiftSyntax

/// Whether one wanted view builds.
struct Verdict: Encodable {
  let place: String
  let name: String
  /// Why nothing can be made of it.
  let failure: String?
  /// Its parts that fail if they run.
  let gaps: [String]
}

extension Wanted {
  var verdicts: [Verdict] {
    subjects.map { subject in
      let failure = failure(of: subject)
      return Verdict(
        place: subject.place.description, name: subject.title, failure: failure?.description,
        gaps: failure == nil ? Self.summary(of: gaps(in: subject).compactMap(\.gap)) : [])
    }
  }
}

extension Wanted {
  /// One line for each thing that is missing: the shortest chain to it, and who else needs it.
  private static func summary(of gaps: [Gap]) -> [String] {
    var seen: Set<String> = []
    return gaps.filter { seen.insert($0.error).inserted }.map { first in
      let alike = gaps.filter { $0.error == first.error }
      let shortest = alike.min { $0.chain.count < $1.chain.count } ?? first
      let others = alike.filter { $0.chain != shortest.chain }.map { $0.chain[0] }
      let named = others.prefix(3).joined(separator: ", ") + (others.count > 3 ? " and \(others.count - 3) more" : "")
      return shortest.description + (others.isEmpty ? "" : "; so also \(named)")
    }
  }
}

extension Verdict {
  /// One line, as a compiler would give it, unless all of the view builds.
  var warning: String? {
    if let failure { return "\(place): warning: \(name) cannot be built: \(failure)" }
    let others = gaps.count > 1 ? "; and \(gaps.count - 1) more" : ""
    return gaps.first.map { "\(place): warning: \(name) builds, but for what fails if it runs: \($0)\(others)" }
  }
}

extension Declaration {
  fileprivate var place: Place {
    file.location(of: node.asProtocol((any NamedDeclSyntax).self).map { Syntax($0.name) } ?? node)
  }
}
