#include <cstdio>
#include <cstdlib>

#include "support/device.h"

namespace nd4j::testing {

std::shared_ptr<CudaStream> openTestGpu() try { return CudaStream::open(); } catch (const Error& error) {
  constexpr int kSkipped = 77;
  std::fprintf(stderr, "Skipped: %s\n", error.what());
  std::_Exit(kSkipped);
}

}  // namespace nd4j::testing
