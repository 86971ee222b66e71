// The CUDA build has the other files of this folder in place of this one.

#include "nd4j/helpers/cuda_stream.h"

namespace nd4j {

std::shared_ptr<CudaStream> CudaStream::open(const CudaOptions& /*options*/) {
  throw Error(ErrorCode::device,
              "this build has no CUDA support; use the device 'cpu', or the build that `./dev build cuda` makes");
}

}  // namespace nd4j
