#include "nd4j/graph/model.h"

#include <unistd.h>

#include <algorithm>
#include <utility>

#include "array/files.h"
#include "array/require.h"
#include "graph/executor.h"
#include "graph/formats.h"
#include "graph/lowering.h"
#include "graph/samediff/samediff.h"

namespace nd4j {
namespace {

ModelOptions resolved(ModelOptions options) {
  requireArgument(options.maxPlans >= 1, "maxPlans must be 1 or more, but is {}", options.maxPlans);
  requireArgument(options.memoryLimit >= 0, "the memory limit must be 0 or more, but is {}", options.memoryLimit);
  if (options.memoryLimit == 0) options.memoryLimit = int64_t{sysconf(_SC_PHYS_PAGES)} * sysconf(_SC_PAGESIZE) / 2;
  return options;
}

void makeDense(NDArray& array, std::string_view name) {
  require(array.hasData(), ErrorCode::missingData, "'{}' has a shape but no data", name);
  if (!array.isDense()) array = array.dup();
}

Graph checked(Graph graph) {
  for (GraphConstant& constant : graph.constants) makeDense(constant.value, constant.name);
  for (GraphInput& input : graph.inputs) {
    require(kAnyType.contains(input.type), ErrorCode::badType, "the input '{}' has no element type", input.name);
    requireShape(std::ranges::all_of(input.shape.value_or(Shape()), [](int64_t size) { return size >= kAnySize; }),
                 "the input {} has a negative size", input.toString());
    if (input.fallback) makeDense(*input.fallback, input.name);
  }
  return graph;
}

}  // namespace

struct Model::State {
  State(Graph given, const ModelOptions& givenOptions)
      : options(resolved(givenOptions)),
        graph(checked(std::move(given))),
        topology(graph),
        executor(topology, options) {
    for (const std::string& output : graph.outputs) topology.get(output);
    if (graph.outputs.empty()) graph.outputs = topology.unreadOutputs();
  }

  ModelOptions options;
  Graph graph;
  graph::Topology topology;
  /// Only its caches change.
  mutable graph::Executor executor;
};

Model::Model(Graph graph, const ModelOptions& options) : state_(std::make_shared<State>(std::move(graph), options)) {}

Model Model::load(const std::filesystem::path& file, const ModelOptions& options) {
  const std::string content = readFile(file, graph::kMaxFileBytes);
  try {
    return Model(graph::readGraph({std::as_bytes(std::span(content)), file}), options);
  } catch (...) {
    rethrowWithin(file.string());
  }
}

Model Model::fromBytes(std::span<const std::byte> bytes, const ModelOptions& options) {
  return Model(graph::readGraph({bytes, {}}), options);
}

void Model::save(const std::filesystem::path& file) const { PendingFile(file, toBytes()).commit(); }

std::string Model::toBytes() const { return graph::writeSameDiff(state_->topology, state_->options.memoryLimit); }

const Graph& Model::graph() const { return state_->graph; }

void Model::requireSupported(OutputNames outputs) const {
  state_->topology.nodesFor(graph::resolveOutputs(state_->topology, outputs));
}

std::vector<NDArray> Model::run(Feeds feeds, OutputNames outputs, const LaunchContext& launch) const {
  return state_->executor.run(feeds, outputs, launch, nullptr);
}

Profile Model::profile(Feeds feeds, OutputNames outputs, const LaunchContext& launch) const {
  Profile profile;
  profile.outputs = state_->executor.run(feeds, outputs, launch, &profile);
  return profile;
}

std::map<std::string, ArraySpec> Model::inferSpecs(Feeds feeds, int64_t freeSize) const {
  std::map<std::string, ArraySpec> specs;
  for (const graph::Value& value : graph::inferValues(state_->topology, feeds, freeSize, state_->options.memoryLimit)) {
    if (value.kind != graph::Value::Kind::unshaped && !value.name.empty())
      specs.emplace(value.name, value.array.spec());
  }
  return specs;
}

}  // namespace nd4j
