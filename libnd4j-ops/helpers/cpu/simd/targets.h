#pragma once

// The instruction sets that kernels are compiled for. Comes before any Highway header.
//
// A kernel file starts with
//
//   #include "helpers/cpu/simd/targets.h"
//   #undef HWY_TARGET_INCLUDE
//   #define HWY_TARGET_INCLUDE "helpers/cpu/<this file>"
//   #include <hwy/foreach_target.h>
//   #include "helpers/cpu/simd/vectors-inl.h"
//
// and Highway compiles it once per target. Kernels keep vectors in arrays and structs, which rules out the targets
// whose width is unknown at compile time. The two numbers are HWY_SSE2 and HWY_NEON_WITHOUT_AES, the baselines of
// the releases after 1.0.3.
#define HWY_DISABLED_TARGETS (~(HWY_AVX3 | HWY_AVX2 | (1LL << 14) | HWY_NEON | (1LL << 29) | HWY_EMU128 | HWY_SCALAR))
