#pragma once

// The GPU of the tests tagged [cuda]: an emulated one, and in the CUDA build the real one.

#include "nd4j/nd4j.h"

namespace nd4j::testing {

/// In the CUDA build without a GPU, ends the process with the status that marks a test as skipped.
std::shared_ptr<CudaStream> openTestGpu();

LaunchContext gpu();

/// A copy on the GPU with the same strides.
NDArray onGpu(const NDArray& array);
NDArray onHost(const NDArray& array);

/// execute() on the GPU, from and to host arrays. The inputs keep their strides.
std::vector<NDArray> executeOnGpu(const OpDescriptor& op, Inputs inputs, const OpArgs& args);
NDArray executeOnGpu(std::string_view op, Inputs inputs, std::string_view args = "");

}  // namespace nd4j::testing
