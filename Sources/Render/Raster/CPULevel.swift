import CCPU
import FlipbookKernelTypes
import FlipbookKernels

#if arch(x86_64)
  import FlipbookKernelsAVX2
#endif

/// Which build of the kernels to run. All give the same bytes.
public enum SIMDLevel: String, CaseIterable, Sendable {
  /// The fastest that this processor can run.
  case auto
  /// What every processor of the architecture can run.
  case baseline

  package var kernels: any Kernels {
    #if arch(x86_64)
      if self == .auto, flipbook_cpu_has_avx2() { return FlipbookKernelsAVX2.KernelSet() }
    #endif
    return FlipbookKernels.KernelSet()
  }
}
