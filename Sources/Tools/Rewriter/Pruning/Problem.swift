/// A place in a file.
struct Place: Hashable, CustomStringConvertible {
  let path: String
  let line: Int
  let column: Int

  var description: String { "\(path):\(line):\(column)" }
}

/// One of the compiler's errors, or of the rewriter's. All that goes by their words is here.
struct Problem: Error {
  enum Kind: Equatable {
    /// Something is not there. No other error can have led to this one.
    case absence
    case ofMember
    case ofCall
    /// It is reported at the name of the declaration.
    case ofWholeBody
    case conformance(to: String)
    case other
  }

  let place: Place
  let message: String
  let kind: Kind
  /// For a type that does not conform, the requirements that it lacks.
  var requirements: [Place] = []

  init(place: Place, message: String) {
    self.place = place
    self.message = message
    kind = Self.kind(of: message)
  }

  private static func kind(of message: String) -> Kind {
    func has(_ phrases: String...) -> Bool { phrases.contains(where: message.contains) }
    if message.hasPrefix("cannot find ") || has("is unavailable", "ios-sources.json", "are one module") {
      return .absence
    }
    if has("has no member", "is not a member type") { return .ofMember }
    if has("opaque return type", "unable to type-check", "compiler crashes") { return .ofWholeBody }
    if let match = has("conform")
      ? message.firstMatch(of: /(?:conform to protocol|conformance (?:of .* )?to(?: protocol)?) '([\w.]+)'/) : nil
    {
      return .conformance(to: String(match.1).simpleName)
    }
    return has("_unbuilt", "initializer", "in call") ? .ofCall : .other
  }

  /// The base names of what it quotes.
  var names: [String] {
    message.matches(of: /'([^']+)'/).map {
      String($0.1.prefix { $0 != "(" }).simpleName.trimmingPrefix("$").filter { $0 != "?" }
    }
  }

  /// With what Flipbook leaves out on purpose said in so many words.
  var explained: String {
    let name = message.firstMatch(of: /^cannot find (?:type )?'(\w+)'/)?.1 ?? ""
    let omissions = [
      "WK": "web views", "SFSafari": "web views", "MK": "maps", "UITextInput": "text editing",
      "UITextPosition": "text editing", "UITextRange": "text editing",
    ]
    if let omission = omissions.first(where: { name.hasPrefix($0.key) }) {
      return "\(message), since Flipbook has no \(omission.value)"
    }
    return message.replacing(", or exclude this file in ios-sources.json", with: "")
  }
}
