#pragma once

#include <functional>
#include <memory>
#include <optional>

#include "nd4j/array/error.h"
#include "nd4j/array/shape.h"

namespace nd4j {

struct CudaOptions {
  int gpu = 0;
  /// The caller's cudaStream_t, which must outlive the arrays that are made on it. By default a new one.
  std::optional<void*> stream{};
  /// Lets float32 matrix products round their factors to TF32's 11 bits, which is faster.
  bool allowTf32 = false;
};

/// A queue of work on one GPU, with its memory pool and cuBLAS handle. Any number of threads may share one.
class ND4J_API CudaStream {
 public:
  /// Throws ErrorCode::device if this build has no CUDA support, or this machine no such GPU.
  static std::shared_ptr<CudaStream> open(const CudaOptions& options = {});

  /// The stream of a LaunchContext that names none. Until one is set, it is a new one on GPU 0.
  static CudaStream& getDefault();
  /// Keeps `stream` until the process ends. Null goes back to a new one on GPU 0.
  static void setDefault(std::shared_ptr<CudaStream> stream);

  virtual ~CudaStream() = default;

  virtual int gpu() const = 0;
  /// The cudaStream_t, and the cublasHandle_t that works on it, for an op that brings its own kernels.
  virtual void* handle() = 0;
  virtual void* blasHandle() = 0;

  /// Memory for the work queued from now on. Dropping it frees it once the work queued by then is done.
  virtual std::shared_ptr<void> allocate(int64_t bytes) = 0;

  /// Waits for the queued work, and throws if any of it failed.
  virtual void synchronize() = 0;

  /// The time between two CUDA events, queued before and after whatever `queueWork` queues. Waits for it.
  virtual double microsecondsOf(const std::function<void()>& queueWork) = 0;
};

}  // namespace nd4j
