/// Tells when files have changed. It looks them up by name each time, so a save by rename counts too.
package struct FileWatch {
  /// Empty for a file that is absent.
  private var stamps: [String: [Int]] = [:]

  package init() {}

  package var hasChanged: Bool { stamps.contains { Files.stamp(of: $0) != $1 } }

  /// Starts on the paths that are new to it.
  package mutating func add(_ paths: [String]) {
    for path in paths where stamps[path] == nil { stamps[path] = Files.stamp(of: path) }
  }

  /// Takes the files as they are now for unchanged.
  package mutating func catchUp() { for path in stamps.keys { stamps[path] = Files.stamp(of: path) } }

}
