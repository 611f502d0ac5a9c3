extension Files {
  /// The absolute path with no `.` or `..`, and no links in the part of it that exists.
  package static func absolute(_ path: String) -> String {
    guard !exists(path), !path.isEmpty else { return resolved(path) }
    let trimmed = path.hasSuffix("/") ? String(path.dropLast()) : path
    let (parent, name) = (absolute(folder(of: trimmed)), name(of: trimmed))
    return name == ".." ? folder(of: parent) : name == "." ? parent : self.path(name, in: parent)
  }

  /// Throws if `path` holds something other than an earlier output of the same kind.
  package static func refuseToReplace(_ path: String, unlessItStarts opening: String, what: String)
    throws(FlipbookError)
  {
    guard let file = FileHandle(forReadingAtPath: path), let start = try? file.read(upToCount: opening.utf8.count),
      !start.isEmpty
    else { return }
    guard start.elementsEqual(opening.utf8) else {
      throw .invalid("'\(path)' exists and is not \(what), so it is left alone; choose another name")
    }
  }

  /// The way from `folder` to `path`.
  package static func relative(_ path: String, from folder: String) -> String {
    let (target, start) = (absolute(path).split(separator: "/"), absolute(folder).split(separator: "/"))
    let shared = zip(target, start).prefix { $0 == $1 }.count
    return (start.dropFirst(shared).map { _ in ".." } + target.dropFirst(shared)).joined(separator: "/")
  }

  /// The paths from `folder` of all files below it, sorted. Hidden ones and the folders in `skipping` are left out.
  package static func files(below folder: String, skipping: [String] = []) throws(FlipbookError) -> [String] {
    var (found, waiting, seen) = ([String](), [""], Set(skipping.map(absolute)).union([absolute(folder)]))
    while let below = waiting.popLast() {
      for name in try names(in: "\(folder)/\(below)") where !name.hasPrefix(".") {
        let whole = "\(folder)/\(below)\(name)"
        if !isFolder(whole) {
          found.append(below + name)
        } else if seen.insert(absolute(whole)).inserted {
          waiting.append(below + name + "/")
        }
      }
    }
    return found.sorted()
  }
}
