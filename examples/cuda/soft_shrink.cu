// An op with a CUDA kernel of its own, beside its CPU loop.

#include <cuda_runtime.h>

#include "nd4j/helpers/cuda_stream.h"
#include "nd4j/helpers/map.h"
#include "nd4j/op.h"

namespace nd4j::ops {

ND4J_HOST_DEVICE static float shrunk(float x, float lambda) { return x - fminf(fmaxf(x, -lambda), lambda); }

__global__ static void shrinkAll(const float* x, float lambda, int64_t count, float* y) {
  const int64_t index = int64_t{blockIdx.x} * blockDim.x + threadIdx.x;
  if (index < count) y[index] = shrunk(x[index], lambda);
}

static void check(cudaError_t status) {
  if (status != cudaSuccess) throw Error(ErrorCode::device, cudaGetErrorString(status));
}

static void shrink(const LaunchContext& launch, const NDArray& x, float lambda, NDArray& y) {
  if (!launch.onCuda()) return helpers::map(launch, y, [=](float value) { return shrunk(value, lambda); }, x);
  constexpr unsigned kBlockSize = 256;
  const helpers::DenseInput input(launch, x);
  helpers::DenseOutput output(launch, y);
  CudaStream& stream = launch.cudaStream();
  check(cudaSetDevice(stream.gpu()));
  shrinkAll<<<(y.lengthOf() + kBlockSize - 1) / kBlockSize, kBlockSize, 0,
              static_cast<cudaStream_t>(stream.handle())>>>(input->deviceData<float>(), lambda, y.lengthOf(),
                                                            output->deviceData<float>());
  check(cudaGetLastError());
  output.commit();
}

DECLARE_ARGS(soft_shrink, (double, lambda, byDefault(0.5).atLeast(0), "How far each value moves"));

DECLARE_TYPES(soft_shrink) {
  getOpDescriptor()
      ->setSummary("Moves each value toward 0.")
      ->supportCuda()
      ->addInput("x", DataType::FLOAT32)
      ->addOutput("y");
}

DECLARE_SHAPE_FN(soft_shrink) { return block.input(0).spec(); }

CUSTOM_OP_IMPL(soft_shrink, 1, 1, true, 0, 0) {
  shrink(block.launch(), block.input(0), static_cast<float>(ARGS(soft_shrink).lambda), block.output(0));
  return Status::OK();
}

}  // namespace nd4j::ops
