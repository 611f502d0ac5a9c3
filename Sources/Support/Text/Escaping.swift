extension String {
  /// Safe as text or as a quoted attribute in XML and HTML. Control characters, and others that XML forbids, become U+FFFD.
  package var escapedForXML: String {
    unicodeScalars.reduce(into: "") { result, scalar in
      switch scalar {
      case "&", "<", ">", "\"", "'", "\n", "\r", "\t": result += "&#\(scalar.value);"
      case _ where scalar.isControl, "\u{FFFE}", "\u{FFFF}": result += "\u{FFFD}"
      default: result.unicodeScalars.append(scalar)
      }
    }
  }

  /// With its control characters spelled out, so that it cannot command a terminal. Its lines stay lines.
  package var escapedForTerminal: String {
    unicodeScalars.reduce(into: "") { result, scalar in
      if scalar.isControl, scalar != "\n" {
        result += scalar.escaped(asASCII: true)
      } else {
        result.unicodeScalars.append(scalar)
      }
    }
  }

  /// A JSON string with its quotes, which is also safe inside a page's script element.
  package var quotedForJSON: String {
    unicodeScalars.reduce(into: "\"") { result, scalar in
      switch scalar {
      case "\"", "\\": result += "\\\(scalar)"
      case "\n": result += "\\n"
      case _ where scalar.isControl, "<", "\u{2028}", "\u{2029}":
        result += "\\u" + String(scalar.value, radix: 16).leftPadded(to: 4, with: "0")
      default: result.unicodeScalars.append(scalar)
      }
    } + "\""
  }
}

extension Unicode.Scalar {
  package var isControl: Bool { value < 0x20 || (0x7F...0x9F).contains(value) }
}
