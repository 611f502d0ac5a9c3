#include <stdbool.h>

/// Whether both the processor and the operating system can run x86-64-v3 code (AVX2, BMI2).
bool flipbook_cpu_has_avx2(void);
