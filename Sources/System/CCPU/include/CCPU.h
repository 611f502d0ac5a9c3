#include <stdbool.h>

/// Whether both the processor and the operating system can run x86-64-v3 code (AVX2, BMI2), with PCLMULQDQ.
bool flipbook_cpu_has_avx2(void);

/// Starts loading the cache line at `address`, which need not be valid. Swift cannot import the builtin itself.
static inline __attribute__((always_inline)) void flipbook_prefetch(const void *address) { __builtin_prefetch(address); }

#ifdef __PCLMUL__
#include <emmintrin.h>
#include <wmmintrin.h>

/// The carry-less products of the low halves and of the high halves, added. Swift cannot import the macro itself.
static inline __attribute__((always_inline)) __m128i flipbook_carryless_dot(__m128i a, __m128i b) {
  return _mm_clmulepi64_si128(a, b, 0x00) ^ _mm_clmulepi64_si128(a, b, 0x11);
}
#endif
