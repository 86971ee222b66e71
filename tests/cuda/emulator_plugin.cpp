// Gives the program that loads it an emulated GPU, and an op without CUDA kernels.

#include "nd4j/op.h"
#include "support/device.h"

namespace nd4j::ops {

[[maybe_unused]] static const bool kInstalled = (CudaStream::setDefault(testing::openTestGpu()), true);

DECLARE_SHAPE_FN(test_host_only) { return block.input(0).spec(); }
CUSTOM_OP_IMPL(test_host_only, 1, 1, false, 0, 0) {
  block.output(0).assign(block.input(0));
  return Status::OK();
}

}  // namespace nd4j::ops
