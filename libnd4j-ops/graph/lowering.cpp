#include "graph/lowering.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "array/require.h"

namespace nd4j::graph {
namespace {

[[noreturn]] void refuseFeeds(const Graph& graph, ErrorCode code, std::string_view problem) {
  std::vector<std::string> inputs;
  inputs.reserve(graph.inputs.size());
  for (const GraphInput& input : graph.inputs) inputs.push_back(input.toString());
  if (inputs.empty()) fail(code, "{}; the model has no inputs", problem);
  fail(code, "{}; the model's inputs are {}", problem, fmt::to_string(fmt::join(inputs, ", ")));
}

void addFeed(Program& program, const Topology& topology, const Feed& feed) {
  const Graph& graph = topology.graph();
  const ValueId id = topology.find(feed.name);
  if (id < 0 || id >= std::ssize(graph.inputs)) {
    refuseFeeds(graph, ErrorCode::unknownName, fmt::format("there is no input '{}'", feed.name));
  }
  Value& value = program.values[id];
  if (value.kind == Value::Kind::feed) {
    refuseFeeds(graph, ErrorCode::badArgument, fmt::format("the input '{}' is fed twice", feed.name));
  }
  if (const GraphInput& input = graph.inputs[id]; !input.accepts(feed.value.spec())) {
    refuseFeeds(graph, feed.value.dataType() == input.type ? ErrorCode::badShape : ErrorCode::badType,
                fmt::format("the input '{}' cannot be {}", feed.name, feed.value.spec()));
  }
  value.kind = Value::Kind::feed;
  value.array = NDArray::withoutData(feed.value.spec());
  program.feeds.push_back(id);
}

/// A program without steps, whose values have the topology's numbers.
Program start(const Topology& topology, Feeds feeds, int64_t memoryLimit) {
  const Graph& graph = topology.graph();
  Program program;
  program.room = memoryLimit;
  program.values.reserve(topology.variables().size());
  for (const GraphInput& input : graph.inputs) {
    if (input.fallback) {
      program.addConstant(input.name, *input.fallback);
    } else {
      program.values.push_back({input.name});
    }
  }
  for (const GraphConstant& constant : graph.constants) program.addConstant(constant.name, constant.value);
  for (const auto& variable : std::span(topology.variables()).subspan(program.values.size())) {
    program.values.push_back({std::string(variable.name)});
  }
  for (const Feed& feed : feeds) addFeed(program, topology, feed);
  return program;
}

void requireFed(const Program& program, const Graph& graph, std::span<const int> uses) {
  std::vector<std::string_view> missing;
  for (std::size_t id = 0; id < graph.inputs.size(); ++id) {
    if (uses[id] > 0 && program.values[id].kind == Value::Kind::unshaped) missing.push_back(graph.inputs[id].name);
  }
  if (missing.empty()) return;
  refuseFeeds(graph, ErrorCode::badArgument,
              fmt::format("the outputs need a value for '{}'", fmt::join(missing, "', '")));
}

void appendNode(Program& program, const Topology& topology, int index) {
  const GraphNode& node = topology.graph().nodes[index];
  const Topology::Node& wired = topology.nodes()[index];
  program.append({node.name, wired.op, node.args, wired.inputs, wired.outputs});
}

}  // namespace

std::vector<ValueId> resolveOutputs(const Topology& topology, OutputNames outputs) {
  std::vector<ValueId> ids;
  for (const std::string_view name : outputs) ids.push_back(topology.get(name));
  if (!ids.empty()) return ids;
  for (const std::string& name : topology.graph().outputs) ids.push_back(topology.get(name));
  return ids;
}

Program lower(const Topology& topology, Feeds feeds, OutputNames outputs, int64_t memoryLimit,
              const LaunchContext& launch) {
  const std::vector<ValueId> results = resolveOutputs(topology, outputs);
  const std::vector<int> nodes = topology.nodesFor(results);
  requireArgument(!results.empty(), "the model has no default outputs; ask for a variable by name");

  Program program = start(topology, feeds, memoryLimit);
  program.results = results;
  program.launch = launch;
  std::vector<int> uses = program.countUses();
  for (const int node : nodes) {
    for (const ValueId input : topology.nodes()[node].inputs) ++uses[input];
  }
  requireFed(program, topology.graph(), uses);

  for (const int node : nodes) {
    const std::size_t kept = program.steps.size() + program.lateSteps.size();
    appendNode(program, topology, node);
    if (program.steps.size() + program.lateSteps.size() > kept) continue;
    // The node was folded. Letting go of its inputs now keeps a long chain of constants from piling up.
    for (const ValueId input : topology.nodes()[node].inputs) {
      if (--uses[input] == 0 && program.values[input].kind == Value::Kind::constant) program.values[input] = {};
    }
  }
  program.prune();
  return program;
}

std::vector<Value> inferValues(const Topology& topology, Feeds feeds, int64_t freeSize, int64_t memoryLimit) {
  Program program = start(topology, feeds, memoryLimit);
  for (std::size_t id = 0; id < topology.graph().inputs.size(); ++id) {
    const GraphInput& input = topology.graph().inputs[id];
    if (program.values[id].kind != Value::Kind::unshaped || !input.shape) continue;
    ArraySpec spec{input.type, *input.shape};
    std::ranges::replace(spec.shape, kAnySize, freeSize);
    addFeed(program, topology, {input.name, NDArray::withoutData(spec)});
  }
  for (const int node : topology.allNodes()) {
    try {
      if (topology.nodes()[node].op != nullptr) appendNode(program, topology, node);
    } catch (const Error&) {  // a run reports it; the rest of the graph still has shapes to tell
      continue;
    }
  }
  program.values.resize(topology.variables().size());
  return std::move(program.values);
}

}  // namespace nd4j::graph
