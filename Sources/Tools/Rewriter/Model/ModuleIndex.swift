import Foundation
import SwiftSyntax

/// What the module declares, by name. It stands in for the types that a rewrite of syntax does not have.
struct ModuleIndex {
  struct Class {
    let file: SourceFile
    let node: ClassDeclSyntax
  }

  /// By simple name. There may be several, in different types or under different conditions.
  private(set) var classes: [String: [Class]] = [:]
  private(set) var typeNames: Set<String> = []
  private(set) var topLevelTypeNames: Set<String> = []
  /// Each type's declarations and extensions, by its simple name.
  private(set) var groups: [String: [any DeclGroupSyntax]] = [:]
  /// By base name.
  private(set) var globalFunctions: [String: [FunctionDeclSyntax]] = [:]
  /// By base name.
  private(set) var members: [String: [Member]] = [:]
  private(set) var usesSwiftUI = false
  /// The folders that the sources lie in, any of which may have been a module.
  let folderNames: Set<String>

  /// `paths` are those of all the sources, of which `files` may be only a part.
  init(_ files: [SourceFile], folders paths: [String]) {
    folderNames = Set(paths.flatMap { URL(filePath: $0).standardizedFileURL.pathComponents.dropLast() })
    for file in files {
      for node in file.all(DeclSyntax.self) { add(Syntax(node), in: file) }
      for member in file.members { members[member.name, default: []].append(member) }
    }
  }

  private mutating func add(_ node: Syntax, in file: SourceFile) {
    if node.as(ImportDeclSyntax.self)?.path.first?.name.text == "SwiftUI" { usesSwiftUI = true }
    if let declared = node.as(ClassDeclSyntax.self) {
      classes[declared.name.text, default: []].append(Class(file: file, node: declared))
    }
    if let group = node.asProtocol((any DeclGroupSyntax).self) {
      groups[group.qualifiedName.simpleName, default: []].append(group)
    }

    guard let name = node.asProtocol((any NamedDeclSyntax).self)?.name.text else { return }
    if let function = node.as(FunctionDeclSyntax.self) {
      if node.isAtTopLevel { globalFunctions[name, default: []].append(function) }
    } else {
      typeNames.insert(name)
      if node.isAtTopLevel { topLevelTypeNames.insert(name) }
    }
  }

  /// The declarations of the class that `group` is or extends.
  func declarations(of group: any DeclGroupSyntax) -> [Class] {
    let named = classes[group.qualifiedName.simpleName] ?? []
    let exact = named.filter { $0.node.qualifiedName == group.qualifiedName }
    return exact.isEmpty ? named : exact
  }

  /// A class's simple name, and those of its superclasses up to the first that is not the module's.
  func lineage(of name: String) -> [String] {
    var names = [name.simpleName]
    while let parent = classes[names[names.count - 1]]?.first?.node.inheritedNames.first, !names.contains(parent) {
      names.append(parent)
    }
    return names
  }

  /// Whether a selector can reach the member on iOS.
  func isObjC(_ member: Member) -> Bool {
    if member.attributes.named("nonobjc") != nil { return false }
    if member.isMarkedObjC { return true }
    guard !member.modifiers.has("private", "fileprivate") else { return false }
    let hasObjCMembers = lineage(of: member.owner).contains {
      classes[$0]?.first?.node.attributes.named("objcMembers") != nil
    }
    let meetsRequirement = members[member.name]?.contains {
      $0.isRequirement && $0.isMarkedObjC && $0.labels == member.labels
    }
    return hasObjCMembers || meetsRequirement == true || member.isOfUIKitDelegate
  }

  /// A member that meets a requirement has that one's selector, unless it names its own.
  func selector(of member: Member) -> String {
    guard member.attributes.named("objc")?.arguments == nil else { return member.selector }
    let requirement = members[member.name]?.first {
      $0.isRequirement && $0.labels == member.labels
        && $0.method?.signature.plainTypes == member.method?.signature.plainTypes
    }
    return (requirement ?? member).selector
  }
}
