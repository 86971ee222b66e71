#pragma once

#include "nd4j/helpers/launch_context.h"

namespace nd4j::cpu {

/// A factor of a product: row-major, with rows `pitch` elements apart. If `transposed`, memory holds its transpose.
template <class T>
struct GemmFactor {
  const T* data;
  int64_t pitch;
  bool transposed = false;
};

/// c[m, n] = alpha * a[m, k] * b[k, n] + beta * c, for float or double. With a beta of 0, c is not read.
template <class T>
struct Gemm {
  int64_t m;
  int64_t n;
  int64_t k;
  GemmFactor<T> a;
  GemmFactor<T> b;
  T* c;
  int64_t cPitch;
  T alpha = 1;
  T beta = 0;
};

/// Runs on the calling thread. Throws if a size or pitch is beyond BLAS's 32-bit integers.
template <class T>
void gemm(const Gemm<T>& product);

/// Runs on the context's threads, also from inside parallelFor(). The result does not depend on their number.
template <class T>
void gemm(const LaunchContext& launch, const Gemm<T>& product);

}  // namespace nd4j::cpu
