// What a call costs when the work is next to nothing: a 2x2 max pool of a 4x4 image.

#include "support.h"

namespace nd4j::bench {
namespace {

void callByName(benchmark::State& state) {
  const NDArray x = randomArray({1, 1, 4, 4});
  const AllocationCounter counter(state);
  for ([[maybe_unused]] auto iteration : state) {
    benchmark::DoNotOptimize(execute("max_pool", {x}, {{"kernel", {2, 2}}, {"strides", {2, 2}}}));
  }
}
BENCHMARK(callByName);

void callByPosition(benchmark::State& state) {
  const NDArray x = randomArray({1, 1, 4, 4});
  const OpArgs args{.iArgs = {2, 2, 2, 2, 0, 0, 1, 1, 0}};
  const AllocationCounter counter(state);
  for ([[maybe_unused]] auto iteration : state) benchmark::DoNotOptimize(execute(getOp("maxpool2d"), {x}, args));
}
BENCHMARK(callByPosition);

void callPrepared(benchmark::State& state) {
  const std::vector<NDArray> inputs{randomArray({1, state.range(0), state.range(1), state.range(1)})};
  const PreparedOp op("max_pool", inputs, {{"kernel", {2, 2}}, {"strides", {2, 2}}});
  std::vector<NDArray> outputs = op.allocateOutputs();
  op.run(inputs, outputs);
  const AllocationCounter counter(state);
  for ([[maybe_unused]] auto iteration : state) op.run(inputs, outputs);
}
BENCHMARK(callPrepared)->Args({1, 4})->Args({1, 8})->Args({1, 16})->Args({20, 24})->Args({64, 112});

}  // namespace
}  // namespace nd4j::bench
