#pragma once

/// Marks the public API. Everything else in the shared library is hidden.
#define ND4J_API __attribute__((visibility("default")))

/// Marks a function that CUDA kernels share with the CPU. A constexpr one needs no mark.
#ifdef __CUDACC__
#define ND4J_HOST_DEVICE __host__ __device__
#else
#define ND4J_HOST_DEVICE
#endif
