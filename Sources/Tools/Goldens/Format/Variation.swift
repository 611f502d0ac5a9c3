import FlipbookGraphics
import FlipbookSupport

/// How a file is played for one of its goldens.
package struct Variation: Hashable, Sendable {
  /// What the command line chooses, apart from the appearance.
  package struct Options: Hashable, Sendable {
    package var animation: String?
    package var theme: String?
    package var marker: String?
    package var variables: [String: String]
    /// For a Swift file. These are spelled as on the command line, and `sources` are seen from the file's folder.
    package var preview: String?
    package var size: String?
    package var taps: [String] = []
    package var drags: [String] = []
    package var sources: [String] = []

    package init(
      animation: String? = nil, theme: String? = nil, marker: String? = nil, variables: [String: String] = [:]
    ) {
      self.animation = animation
      self.theme = theme
      self.marker = marker
      self.variables = variables
    }

    package var isEmpty: Bool { self == Options() }

    package var withoutPreview: Options {
      var options = self
      options.preview = nil
      return options
    }

    /// Each as its option's name and value, in a fixed order.
    package var pairs: [(name: String, value: String)] {
      let single = [
        ("animation", animation), ("theme", theme), ("marker", marker), ("preview", preview), ("size", size),
      ]
      let named = single.compactMap { name, value in value.map { (name, $0) } }
      let repeated = taps.map { ("tap", $0) } + drags.map { ("drag", $0) } + sources.map { ("sources", $0) }
      return named + repeated + variables.sorted(by: <).map { ("var", "\($0)=\($1)") }
    }

    /// Takes one of ``pairs``. Returns whether it is known.
    mutating func take(_ name: String, _ value: String) -> Bool {
      switch name {
      case "animation": animation = value
      case "theme": theme = value
      case "marker": marker = value
      case "preview": preview = value
      case "size": size = value
      case "tap": taps.append(value)
      case "drag": drags.append(value)
      case "sources": sources.append(value)
      case "var":
        guard let equals = value.firstIndex(of: "=") else { return false }
        variables[String(value[..<equals])] = String(value[equals...].dropFirst())
      default: return false
      }
      return true
    }
  }

  package var appearance: Appearance
  package var options: Options

  package init(_ appearance: Appearance = .light, options: Options = Options()) {
    self.appearance = appearance
    self.options = options
  }
}

/// A named stretch of a Lottie file. Apps play those by name, so a golden guards them as it does pixels.
package struct Marker: Hashable, Sendable {
  let name: String
  /// Its first frame, and the one after its last.
  let frames: String

  package init(name: String, frames: ClosedRange<Double>) {
    self.init(name: name, frames: "\(frames.lowerBound.short)..\(frames.upperBound.short)")
  }

  init(name: String, frames: String) {
    self.name = name
    self.frames = frames
  }
}
