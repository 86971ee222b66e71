#pragma once

#include "nd4j/helpers/cuda_stream.h"

namespace nd4j::cuda {

/// The arguments of cuBLAS's strided, batched gemm, whose matrices are column-major:
/// c[m, n] = alpha * a[m, k] * b[k, n] + beta * c, `count` times.
struct BlasCall {
  struct Matrices {
    void* data;
    bool transposed;
    int leadingSize;
    int64_t stride;
  };

  DataType type;  ///< float32 or float64.
  int count;
  int m;
  int n;
  int k;
  Matrices a;
  Matrices b;
  Matrices c;
  double alpha;
  double beta;
};

/// All that helpers ask of CUDA. Every CudaStream is one: runtime/ has the real one, and the tests emulate one.
class Backend : public CudaStream {
 public:
  /// These two follow the queued work, and are complete on return.
  virtual void upload(const void* host, void* device, int64_t bytes) = 0;
  virtual void download(const void* device, void* host, int64_t bytes) = 0;

  /// Queues the kernel at this position in AllKernels, with a copy of its parameters, on at least one thread.
  virtual void launch(int kernel, const void* parameters, int64_t threads) = 0;

  virtual void gemm(const BlasCall& call) = 0;
};

}  // namespace nd4j::cuda
