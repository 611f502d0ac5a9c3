import Foundation

extension String {
  /// A web page that needs no other file: its style and its script take the places that it marks for them.
  package init(page: [UInt8], style: [UInt8], script: [UInt8]) {
    self = String(decoding: page, as: UTF8.self)
      .replacingOccurrences(of: "/* style */", with: String(decoding: style, as: UTF8.self))
      .replacingOccurrences(of: "/* script */", with: String(decoding: script, as: UTF8.self))
  }
}
