import UIKit

/// Finds its resources as a pod does.
final class Pod {
  static var note: String? {
    let bundle = Bundle(for: Pod.self).path(forResource: "Pod", ofType: "bundle").flatMap(Bundle.init(path:))
    return bundle?.path(forResource: "note", ofType: "txt").flatMap { try? String(contentsOfFile: $0, encoding: .utf8) }
  }
}
