#include <stdbool.h>

/// Whether both the processor and the operating system can run x86-64-v3 code (AVX2, BMI2).
bool flipbook_cpu_has_avx2(void);

/// Starts loading the cache line at `address`, which need not be valid. Swift cannot import the builtin itself.
static inline __attribute__((always_inline)) void flipbook_prefetch(const void *address) { __builtin_prefetch(address); }
