import UIKit

/// Finds its resources as a pod does.
final class Pod {
  static var note: String? {
    let bundle = Bundle(for: Pod.self).path(forResource: "Pod", ofType: "bundle").flatMap(Bundle.init(path:))
    return bundle?.path(forResource: "note", ofType: "txt").flatMap { try? String(contentsOfFile: $0, encoding: .utf8) }
  }
}

#if IS_FRAMEWORK
  extension Bundle {
    static var module: Bundle { Bundle(for: Pod.self) }
  }
#endif

let noteOfPackage = Bundle.module.url(forResource: "note", withExtension: "txt")
