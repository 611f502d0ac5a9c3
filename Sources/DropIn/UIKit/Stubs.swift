// swift-format-ignore-file: NoLeadingUnderscores, AlwaysUseLowerCamelCase

import FlipbookAnimation
import FlipbookRuntime
import FlipbookSupport
import Foundation

/// The body of a declaration that cannot be built. It fails the stage, and makes up a result so that other tests can go on.
@_documentation(visibility: internal) public func _flipbookMissing<Result>(_ chain: String) -> Result {
  let fault = MissingCode(chain: chain)
  Timeline.current.failOnceStaged(.invalid(fault))
  // The caller may trap on what is made up, before the stage has told of the cause.
  PluginModule.noteMissingCode(chain)
  if PluginModule.hostedResources == nil { FileHandle.standardError.write(Data("note: \(fault)\n".utf8)) }
  guard let result = placeholder(of: Result.self) else { fatalError(fault.description) }
  return result
}
