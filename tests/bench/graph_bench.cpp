// What the executor adds to its ops: time and allocations per run, and the arena against the least possible.
// ND4J_BENCH_MODELS may list more model files, separated by colons. Their free sizes are set to 1.

#include <cstdlib>
#include <sstream>

#include "nd4j/graph/model.h"
#include "nd4j/op.h"
#include "support.h"

namespace nd4j::bench {
namespace {

// An op with next to no cost of its own.
DECLARE_SHAPE_FN(increment_first) { return block.input(0).spec(); }
CUSTOM_OP_IMPL(increment_first, 1, 1, false, 0, 0) {
  *block.output(0).data<float>() = *block.input(0).data<float>() + 1;
  return Status::OK();
}

/// Returns the number of steps. The results take one allocation for their list, and one for each array.
int64_t timeModel(benchmark::State& state, const Model& model) {
  const auto specs = model.inferSpecs();
  std::vector<Feed> feeds;
  for (const GraphInput& input : model.inputs()) {
    feeds.emplace_back(input.name, randomArray(specs.at(input.name).shape, input.type));
  }
  const Profile profile = model.profile(feeds);
  state.counters["arena_bytes"] = static_cast<double>(profile.arenaBytes);
  state.counters["arena/live"] = static_cast<double>(profile.arenaBytes) / std::max<double>(profile.peakLiveBytes, 1);
  state.counters["outputs"] = static_cast<double>(profile.outputs.size());
  const AllocationCounter counter(state);
  for ([[maybe_unused]] auto iteration : state) benchmark::DoNotOptimize(model.run(feeds));
  return std::ssize(profile.steps);
}

Graph chainOf(std::string_view op, int64_t length) {
  Graph graph;
  std::string last = graph.addInput("x", DataType::FLOAT32, Shape{1});
  for (int64_t index = 0; index < length; ++index) last = graph.add(std::to_string(index), op, {last});
  return graph;
}

/// The time per item is that of one step.
void runChain(benchmark::State& state, const char* op) {
  const int64_t steps = timeModel(state, Model(chainOf(op, state.range(0))));
  state.SetItemsProcessed(state.iterations() * steps);
}
BENCHMARK_CAPTURE(runChain, executorOnly, "increment_first")->Arg(1)->Arg(1000);
BENCHMARK_CAPTURE(runChain, neg, "neg")->Arg(1)->Arg(1000);

/// The time per node should not grow with the graph.
void loadAndPlanChain(benchmark::State& state) {
  const std::string bytes = Model(chainOf("neg", state.range(0))).toBytes();
  const NDArray x = randomArray({1});
  for ([[maybe_unused]] auto iteration : state) Model::fromBytes(std::as_bytes(std::span(bytes))).run({{"x", x}});
  state.SetItemsProcessed(state.iterations() * state.range(0));
}
BENCHMARK(loadAndPlanChain)->Arg(1000)->Arg(10'000)->Arg(100'000)->Unit(benchmark::kMillisecond);

/// Branches of unequal sizes that meet again, as in an Inception network.
void runBranches(benchmark::State& state) {
  Graph graph;
  std::string last = graph.addInput("x", DataType::FLOAT32, Shape{1, 16, 64, 64});
  for (const std::string stage : {"1", "2", "3", "4"}) {
    const NamedArgs window = {{"kernel", {3, 3}}, {"auto_pad", "same_upper"}};
    const auto peaks = graph.add("peaks" + stage, "max_pool", {last}, window);
    const auto means = graph.add("means" + stage, "avg_pool", {last}, window);
    const auto joined =
        graph.add("joined" + stage, "concat", {graph.add("sum" + stage, "add", {peaks, last}), means}, {{"axis", 1}});
    last = graph.add("halved" + stage, "max_pool", {joined}, {{"kernel", {2, 2}}, {"strides", {2, 2}}});
  }
  timeModel(state, Model(graph));
}
BENCHMARK(runBranches)->Unit(benchmark::kMicrosecond);

[[maybe_unused]] const bool kFilesRegistered = [] {
  const char* list = std::getenv("ND4J_BENCH_MODELS");
  std::istringstream files(list == nullptr ? "" : list);
  for (std::string file; std::getline(files, file, ':');) {
    const std::string name = "runFile/" + std::filesystem::path(file).stem().string();
    benchmark::RegisterBenchmark(name.c_str(), [file](benchmark::State& state) { timeModel(state, Model::load(file)); })
        ->Unit(benchmark::kMicrosecond)
        ->UseRealTime();
  }
  return true;
}();

}  // namespace
}  // namespace nd4j::bench
