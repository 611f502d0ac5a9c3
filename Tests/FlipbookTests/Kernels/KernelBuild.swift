import CCPU
import CheckedKernels
import FlipbookKernelTypes

#if arch(x86_64)
  import CheckedKernelsAVX2
#endif

/// The builds of the kernels that check their bounds.
enum KernelBuild: CaseIterable {
  case portable, avx2

  static var hasAVX2: Bool {
    #if arch(x86_64)
      flipbook_cpu_has_avx2()
    #else
      false
    #endif
  }

  static var available: [KernelBuild] { hasAVX2 ? allCases : [.portable] }

  var kernels: any Kernels {
    #if arch(x86_64)
      if self == .avx2 { return CheckedKernelsAVX2.KernelSet() }
    #endif
    return CheckedKernels.KernelSet()
  }

  /// A helper's results for lanes of 32 bits. An input that is left out is the first again.
  func run(_ helper: String, _ first: [UInt32], _ second: [UInt32]? = nil, _ third: [UInt32]? = nil) -> [UInt32] {
    var probe = CheckedKernels.probe
    #if arch(x86_64)
      if self == .avx2 { probe = CheckedKernelsAVX2.probe }
    #endif
    var output = [UInt32](repeating: 0, count: first.count)
    probe(helper, first, second ?? first, third ?? first, first.count / 8, &output)
    return output
  }
}
