// The only device code: each kernel's per-thread function, on a grid.

#include "helpers/cuda/runtime/launch_kernel.h"

#include "helpers/cuda/kernels/all.h"

namespace nd4j::cuda {
namespace {

constexpr int kBlockSize = 256;

template <class Kernel>
__global__ void __launch_bounds__(kBlockSize) onGrid(const __grid_constant__ Kernel kernel, int64_t threads) {
  const int64_t thread = int64_t{blockIdx.x} * kBlockSize + threadIdx.x;
  if (thread < threads) kernel(thread);
}

template <class... Kernels>
const void* functionOf(int kernel, TypeList<Kernels...> /*kernels*/) {
  static_assert((std::is_trivially_copyable_v<Kernels> && ...));
  static const std::array kFunctions{reinterpret_cast<const void*>(&onGrid<Kernels>)...};
  return kFunctions[kernel];
}

}  // namespace

cudaError_t launchKernel(int kernel, const void* parameters, int64_t threads, cudaStream_t stream) {
  const int64_t blocks = ceilDivide(threads, kBlockSize);
  if (blocks > INT32_MAX) return cudaErrorInvalidConfiguration;
  void* arguments[] = {const_cast<void*>(parameters), &threads};
  return cudaLaunchKernel(functionOf(kernel, AllKernels()), dim3(static_cast<unsigned>(blocks)), dim3(kBlockSize),
                          arguments, 0, stream);
}

}  // namespace nd4j::cuda
