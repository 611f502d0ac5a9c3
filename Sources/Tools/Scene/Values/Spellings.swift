import FlipbookGraphics
import FlipbookRenderTree
import FlipbookSupport
import FlipbookViews
import Foundation

/// The scene format's spellings, for values that come from a command line.
package enum Spellings {
  package static func time(_ text: String, for option: String) throws(FlipbookError) -> Double {
    try read(text) { try $0.duration(option) }
  }
  package static func positive(_ text: String, for option: String) throws(FlipbookError) -> Double {
    try read(text) { try $0.positive(option) }
  }
  package static func whole(_ text: String, for option: String) throws(FlipbookError) -> Int {
    try read(text) { try $0.whole(option) }
  }

  package static func level(_ text: String, for option: String) throws(FlipbookError) -> Int {
    try read(text) { try $0.level(option) }
  }

  package static func quality(_ text: String, for option: String) throws(FlipbookError) -> Int {
    guard let quality = Int(text), (1...100).contains(quality) else {
      throw .invalid("'\(option)' takes a whole number from 1 to 100, not '\(text)'")
    }
    return quality
  }

  /// In bytes.
  package static func fileSize(_ text: String, for option: String) throws(FlipbookError) -> Int {
    try read(text) { try $0.fileSize(option) }
  }

  package static func option<Option: CaseIterable>(_ text: String, for option: String) throws(FlipbookError) -> Option {
    try read(text) { try $0.option(option, of: Option.self) }
  }

  package static func color(_ text: String, for option: String) throws(FlipbookError) -> UIColor {
    try read(text) { node in
      let node = text.hasPrefix("[") || text.hasPrefix("{") ? try YAMLReader.read(Array(text.utf8)) : node
      return try UIColor(light: node.color(option, in: .light), dark: node.color(option, in: .dark))
    }
  }

  /// How often an animation file plays, or `nil` for ever.
  package static func plays(_ text: String, for option: String) throws(FlipbookError) -> Int? {
    try read(text) { try Scene.plays($0, option) }
  }

  /// `OLD=NEW`.
  package static func recoloring(_ text: String, for option: String, in appearance: Appearance) throws(FlipbookError)
    -> Recoloring.Pair
  {
    let sides = text.split(separator: "=", maxSplits: 1).map(String.init)
    guard sides.count == 2 else { throw .invalid("'\(option)' takes OLD=NEW, such as 'black=#1060f0', not '\(text)'") }
    return try Recoloring.Pair(
      old: color(sides[0], for: option).color(in: appearance), new: color(sides[1], for: option).color(in: appearance))
  }

  private static func read<Result>(_ text: String, _ reader: (Node) throws -> Result) throws(FlipbookError) -> Result {
    do {
      return try reader(Node(.literal(text), line: 1, column: 1))
    } catch {
      throw (error as? Problem)?.error ?? .invalid("\(error)")
    }
  }
}
