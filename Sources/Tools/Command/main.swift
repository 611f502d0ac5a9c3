import CAllocator
import FlipbookCLI
import FlipbookSupport
import Foundation

// Each frame frees large buffers and asks for them again. By default the system would take their pages back in between.
mallopt(M_MMAP_THRESHOLD, 16 << 20)
mallopt(M_TRIM_THRESHOLD, 16 << 20)
mallopt(M_TOP_PAD, 1 << 20)
Signals.takeOver()
exit(CommandLineTool.run(Array(CommandLine.arguments.dropFirst())))
