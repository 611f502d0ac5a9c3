import Foundation
import SwiftSyntax

/// Makes the folder that stands for the module's bundle. As in an app, the files lie side by side in it.
func linkResources(_ resources: [String], into folder: String, for files: [SourceFile]) throws {
  let manager = FileManager.default
  try? manager.removeItem(atPath: folder)
  try manager.createDirectory(atPath: folder, withIntermediateDirectories: true)
  var links = try resources.enumerated().flatMap { place, path -> [(String, String)] in
    let name = URL(filePath: path).lastPathComponent
    // Several folders may have the files of one language.
    if name.hasSuffix(".lproj") {
      try manager.createDirectory(atPath: "\(folder)/\(name)", withIntermediateDirectories: true)
      return try manager.contentsOfDirectory(atPath: path).map { ("\(name)/\($0)", "\(path)/\($0)") }
    }
    // Catalogs are searched in the order of their names, and several may have the same one.
    return [(name.hasSuffix(".xcassets") ? String(format: "%06d-", place) + name : name, path)]
  }
  // CocoaPods gathers a pod's resources into a bundle that the sources do not have. Here that is the module's own.
  links += files.flatMap(\.bundleNames).map { ($0 + ".bundle", ".") }
  try writeInfo(after: links.first { $0.0 == "Info.plist" }?.1, to: "\(folder)/Info.plist")
  var names: Set<String> = ["Info.plist"]
  for (name, path) in links where names.insert(name).inserted {
    try manager.createSymbolicLink(atPath: "\(folder)/\(name)", withDestinationPath: path)
  }
}

/// Apps take for granted the keys that Xcode fills in.
private func writeInfo(after own: String?, to path: String) throws {
  let usual: [String: Any] = [
    "CFBundleIdentifier": "com.example.App", "CFBundleName": "App", "CFBundleDisplayName": "App",
    "CFBundlePackageType": "APPL",
    "CFBundleShortVersionString": "1.0", "CFBundleVersion": "1",
  ]
  let given = own.flatMap {
    try? PropertyListSerialization.propertyList(from: Data(contentsOf: URL(filePath: $0)), format: nil)
  }
  let info = usual.merging(given as? [String: Any] ?? [:]) { $1 }
  try PropertyListSerialization.data(fromPropertyList: info, format: .xml, options: 0).write(to: URL(filePath: path))
}

extension SourceFile {
  /// From calls such as `path(forResource: "Confetti", ofType: "bundle")`.
  fileprivate var bundleNames: [String] {
    all(FunctionCallExprSyntax.self).filter { $0.arguments.first?.label?.text == "forResource" }.compactMap { call in
      let texts = call.arguments.compactMap { $0.expression.as(StringLiteralExprSyntax.self)?.segments.description }
      return texts.count == 2 && texts[1] == "bundle" && !texts[0].contains("/") ? texts[0] : nil
    }
  }
}
