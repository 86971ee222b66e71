#pragma once

#include <cuda_runtime_api.h>

#include <cstdint>

namespace nd4j::cuda {

/// Backend::launch() on the current GPU.
cudaError_t launchKernel(int kernel, const void* parameters, std::int64_t threads, cudaStream_t stream);

}  // namespace nd4j::cuda
