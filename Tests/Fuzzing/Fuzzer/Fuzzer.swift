import FlipbookCore
import FuzzTargets

@MainActor private var target = FuzzTarget.scene

/// Picks the target that `FLIPBOOK_FUZZ` names, and puts its seeds in the corpus folder, which is the first argument.
@_cdecl("LLVMFuzzerInitialize") public func startFuzzing() -> CInt {
  MainActor.assumeIsolated {
    guard let named = FuzzTarget(rawValue: ProcessInfo.processInfo.environment["FLIPBOOK_FUZZ"] ?? "") else {
      fatalError("FLIPBOOK_FUZZ takes one of \(FuzzTarget.allCases.map(\.rawValue))")
    }
    target = named
    atexit { MainActor.assumeIsolated(FuzzTarget.cleanUp) }
    guard let corpus = CommandLine.arguments.dropFirst().first, corpus.hasSuffix("/") else { return }
    do {
      for (index, seed) in try target.seeds().enumerated() {
        try Files.write(seed, creatingFolderFor: "\(corpus)seed-\(index)")
      }
    } catch {
      fatalError("\(error)")
    }
  }
  return 0
}

@_cdecl("LLVMFuzzerTestOneInput") public func fuzz(_ start: UnsafePointer<UInt8>, _ count: Int) -> CInt {
  let bytes = Array(UnsafeBufferPointer(start: start, count: count))
  MainActor.assumeIsolated { try? target.run(bytes) }
  return 0
}
