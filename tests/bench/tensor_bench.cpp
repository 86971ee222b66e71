// The elementwise and reduction engines, and the layers on them, from tiny inputs to ones that outgrow the cache.

#include "support.h"

namespace nd4j::bench {
namespace {

struct Workload {
  std::string name;
  std::string op;
  std::vector<Shape> shapes;
  std::string args{};
};

std::vector<Workload> workloads() {
  const Shape image{8, 64, 56, 56};
  return {{"tiny", "add", {{4, 8}, {4, 8}}},
          {"large", "add", {image, image}},
          {"channels_first", "add", {{8, 512, 7, 7}, {512, 1, 1}}},
          {"channels_last", "add", {{8, 56, 56, 64}, {64}}},
          {"rgb", "multiply", {{4, 224, 224, 3}, {3}}},
          {"per_pixel", "multiply", {{4, 224, 224, 3}, {4, 224, 224, 1}}},
          {"large", "greater", {image, image}},
          {"tiny", "relu", {{4, 8}}},
          {"large", "relu", {image}},
          {"large", "exp", {image}},
          {"large", "sigmoid", {image}},
          {"large", "tanh", {image}},
          {"large", "gelu", {image}},
          {"large", "batchnorm", {image, {64}, {64}, {64}, {64}}, "axes=1 epsilon=10"},
          {"alexnet", "lrn", {{1, 96, 55, 55}}, "bias=2 alpha=0.0001 beta=0.75 radius=2 axis=1"},
          {"tiny", "reduce_sum", {{4, 8}}},
          {"all", "reduce_sum", {image}},
          {"channels", "reduce_sum", {image}, "axes=1"},
          {"mixed", "reduce_sum", {image}, "axes=0,2,3"},
          {"short_rows", "reduce_sum", {{200000, 3}}, "axes=1"},
          {"short_columns", "reduce_sum", {{200000, 3}}, "axes=0"},
          {"planes", "reduce_mean", {{8, 2048, 7, 7}}, "axes=2,3"},
          {"rows", "reduce_max", {{512, 1000}}, "axes=1"},
          {"rows", "argmax", {{512, 1000}}, "axes=1"},
          {"channels", "argmax", {{1, 21, 256, 256}}, "axes=1"},
          {"tiny", "softmax", {{1, 10}}},
          {"short_rows", "softmax", {{10000, 10}}},
          {"rows", "softmax", {{512, 1000}}},
          {"channels", "softmax", {{1, 21, 256, 256}}, "axis=1"},
          {"tiny", "matmul", {{4, 8}, {8, 4}}},
          {"one_row", "matmul", {{1, 2048}, {1000, 2048}}, "transpose_b=true"},
          {"few_rows", "matmul", {{16, 2048}, {2048, 1000}}},
          {"square", "matmul", {{1024, 1024}, {1024, 1024}}},
          {"batched", "matmul", {{48, 128, 64}, {48, 64, 128}}},
          {"channels", "concat", {{1, 64, 56, 56}, {1, 32, 56, 56}}, "axis=1"}};
}

std::vector<NDArray> inputsOf(const Workload& workload) {
  std::vector<NDArray> inputs;
  inputs.reserve(workload.shapes.size());
  for (const Shape& shape : workload.shapes) inputs.push_back(randomArray(shape));
  return inputs;
}

void timePrepared(benchmark::State& state, const Workload& workload) {
  const std::vector<NDArray> inputs = inputsOf(workload);
  const PreparedOp prepared(workload.op, inputs, NamedArgs::parse(workload.args));
  std::vector<NDArray> outputs = prepared.allocateOutputs();
  prepared.run(inputs, outputs);
  const AllocationCounter counter(state);
  while (state.KeepRunning()) prepared.run(inputs, outputs);
}

[[maybe_unused]] const bool kRegistered = [] {
  for (const Workload& workload : workloads()) {
    const std::string name = workload.op + "/" + workload.name;
    benchmark::RegisterBenchmark(name.c_str(), [=](benchmark::State& state) {
      timeByName(state, workload.op, inputsOf(workload), workload.args);
    })->UseRealTime();
    benchmark::RegisterBenchmark((name + "/prepared").c_str(), timePrepared, workload)->UseRealTime();
  }
  return true;
}();

}  // namespace
}  // namespace nd4j::bench
