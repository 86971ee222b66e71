// What the executor adds to its ops: time and allocations per run, and the arena against the least possible.
// ND4J_BENCH_MODELS may list more model files, separated by colons. Their free sizes are set to 1.

#include <cstdlib>
#include <sstream>

#include "nd4j/graph/model.h"
#include "support.h"

namespace nd4j::bench {
namespace {

/// Returns the number of steps. The results take one allocation for their list, and one for each array.
int64_t timeModel(benchmark::State& state, const Model& model) {
  const auto specs = model.inferSpecs();
  std::vector<Feed> feeds;
  for (const GraphInput& input : model.inputs()) {
    feeds.push_back({input.name, randomArray(specs.at(input.name).shape, input.type)});
  }
  const Profile profile = model.profile(feeds);
  state.counters["arena_bytes"] = static_cast<double>(profile.arenaBytes);
  state.counters["arena/live"] = static_cast<double>(profile.arenaBytes) / std::max<double>(profile.peakLiveBytes, 1);
  state.counters["outputs"] = static_cast<double>(profile.outputs.size());
  const AllocationCounter counter(state);
  for ([[maybe_unused]] auto iteration : state) benchmark::DoNotOptimize(model.run(feeds));
  return std::ssize(profile.steps);
}

/// Next to no work in each node, so that the time per item is the cost of a step.
Graph chainOf(int64_t length) {
  Graph graph;
  std::string last = graph.addInput("x", DataType::FLOAT32, Shape{4});
  for (int64_t index = 0; index < length; ++index) last = graph.add(std::to_string(index), "neg", {last});
  return graph;
}

void runChain(benchmark::State& state) {
  const int64_t steps = timeModel(state, Model(chainOf(state.range(0))));
  state.SetItemsProcessed(state.iterations() * steps);
}
BENCHMARK(runChain)->Arg(1)->Arg(100)->Arg(1000);

/// The time per node should not grow with the graph.
void loadAndPlanChain(benchmark::State& state) {
  const std::string bytes = Model(chainOf(state.range(0))).toBytes();
  const NDArray x = randomArray({4});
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
