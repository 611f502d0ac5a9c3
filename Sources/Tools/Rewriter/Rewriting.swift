import Foundation

/// Applies all the rules to a module's files. Returns the file of support that is added to them.
///
/// `unbuilt` are the views that are wanted and have been pruned away, and `listed` says which others are wanted.
func rewrite(
  _ files: [SourceFile], for job: Job, listing isListed: (ModuleIndex.Class) -> Bool = { _ in true },
  unbuilt: [(name: String, reason: String)] = []
) -> String {
  let index = ModuleIndex(files, folders: job.sources)
  let bindings = StageBindings(files, of: index)
  for file in files {
    rewriteImports(in: file, of: index)
    rewriteAttributes(in: file, of: index)
    rewriteSelectors(in: file, of: index)
    rewriteOptionalRequirements(in: file, of: index)
    rewriteOptionalCalls(in: file, of: index)
    rewriteSingletons(in: file, of: index, bindings)
    rewriteNames(in: file, of: index)
    rewriteEntries(in: file)
    rewritePreviews(in: file, of: index)
    listMethods(in: file, of: index)
  }
  // Last, since it may move text that the others have edited.
  for file in files { forwardOverrides(in: file, of: index) }
  let assets = assetNames(in: job.resources.filter { $0.hasSuffix(".xcassets") }, for: files, of: index)
  return supportSource(for: files, of: index, bundle: job.bundle, listing: isListed, unbuilt: unbuilt) + assets
}
