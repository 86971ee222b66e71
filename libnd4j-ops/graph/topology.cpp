#include "graph/topology.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <numeric>
#include <set>

#include "array/require.h"
#include "nd4j/registry/registry.h"

namespace nd4j::graph {
namespace {

std::vector<int> countUpTo(std::size_t count) {
  std::vector<int> numbers(count);
  std::iota(numbers.begin(), numbers.end(), 0);
  return numbers;
}

}  // namespace

Topology::Topology(const Graph& graph) : graph_(graph) {
  require(std::ssize(graph.nodes) <= Graph::kMaxNodes, ErrorCode::unsupported,
          "the graph has {} nodes, but the limit is {}", graph.nodes.size(), Graph::kMaxNodes);
  for (const GraphInput& input : graph.inputs) define(input.name, -1);
  for (const GraphConstant& constant : graph.constants) define(constant.name, -1);
  for (const GraphNode& node : graph.nodes) {
    Node wired{node.refusal.empty() ? findOp(node.op) : nullptr};
    for (const std::string& output : node.outputs) wired.outputs.push_back(define(output, std::ssize(nodes_)));
    nodes_.push_back(std::move(wired));
  }
  for (std::size_t index = 0; index < nodes_.size(); ++index) {
    try {
      for (const std::string& input : graph.nodes[index].inputs) nodes_[index].inputs.push_back(get(input));
    } catch (...) {
      rethrowWithin(fmt::format("node '{}'", graph.nodes[index].name));
    }
  }
  // A loop of control-flow nodes is a cycle too, but the refusal of those nodes tells the user more.
  if (std::ranges::all_of(nodes_, &Node::op)) requireAcyclic(sort(countUpTo(nodes_.size())));
}

ValueId Topology::define(std::string_view name, int producer) {
  const ValueId id = std::ssize(variables_);
  requireArgument(!name.empty() || producer >= 0, "an input or constant of the graph has no name");
  requireArgument(name.empty() || ids_.emplace(name, id).second, "the graph defines '{}' twice", name);
  variables_.push_back({name, producer});
  return id;
}

ValueId Topology::find(std::string_view name) const {
  const auto found = ids_.find(name);
  return found == ids_.end() ? -1 : found->second;
}

ValueId Topology::get(std::string_view name) const {
  if (const ValueId id = find(name); id >= 0) return id;
  std::vector<std::string_view> known;
  known.reserve(ids_.size());
  for (const auto& entry : ids_) known.push_back(entry.first);
  fail(ErrorCode::unknownName, "the graph has no variable '{}'{}", name, suggestionFor(name, known));
}

std::vector<std::string> Topology::unreadOutputs() const {
  std::vector<bool> isRead(variables_.size());
  for (const Node& node : nodes_) {
    for (const ValueId input : node.inputs) isRead[input] = true;
  }
  std::vector<std::string> names;
  for (std::size_t id = 0; id < variables_.size(); ++id) {
    const Variable& variable = variables_[id];
    if (variable.producer >= 0 && !isRead[id] && !variable.name.empty()) names.emplace_back(variable.name);
  }
  return names;
}

Topology::Order Topology::sort(std::span<const int> roots) const {
  enum class Mark : std::uint8_t { unseen, open, done };
  struct Visit {
    int node;
    std::size_t nextInput;
  };
  Order order;
  std::vector<Mark> marks(nodes_.size());
  std::vector<Visit> path;  // in place of recursion, which a deep graph would overflow
  const auto enter = [&](int node) {
    if (node < 0 || marks[node] == Mark::done) return;
    if (marks[node] == Mark::open) {
      order.nodeOnCycle = node;
      return;
    }
    marks[node] = Mark::open;
    path.push_back({node, 0});
  };
  for (const int root : roots) {
    for (enter(root); !path.empty();) {
      Visit& visit = path.back();
      if (visit.nextInput < nodes_[visit.node].inputs.size()) {
        enter(variables_[nodes_[visit.node].inputs[visit.nextInput++]].producer);
      } else {
        marks[visit.node] = Mark::done;
        order.nodes.push_back(visit.node);
        path.pop_back();
      }
    }
  }
  return order;
}

std::vector<int> Topology::nodesFor(std::span<const ValueId> values) const {
  // With no output to start from, as when all nodes lie on a loop, only the whole graph can tell what is wrong.
  if (values.empty()) requireSupported(allNodes());
  std::vector<int> producers;
  for (const ValueId value : values) producers.push_back(variables_[value].producer);
  Order needed = sort(producers);
  requireSupported(needed.nodes);
  requireAcyclic(needed);
  // The author's order usually keeps fewer values alive than a walk back from the outputs does.
  std::ranges::sort(needed.nodes);
  return sort(needed.nodes).nodes;
}

std::vector<int> Topology::allNodes() const { return sort(countUpTo(nodes_.size())).nodes; }

void Topology::requireSupported(std::span<const int> nodes) const {
  constexpr std::string_view kUnregistered = "no op of this name is registered; load a plug-in that declares it";
  std::map<std::string_view, std::set<std::string_view>> opsByReason;
  for (const int index : nodes) {
    const GraphNode& node = graph_.nodes[index];
    if (nodes_[index].op == nullptr) opsByReason[node.refusal.empty() ? kUnregistered : node.refusal].insert(node.op);
  }
  if (opsByReason.empty()) return;
  std::string lines;
  for (const auto& [reason, ops] : opsByReason) lines += fmt::format("\n  {}: {}", fmt::join(ops, ", "), reason);
  fail(ErrorCode::unsupported,
       "the outputs need unsupported ops:{}\nOutputs that do not need them can be asked for by name.", lines);
}

void Topology::requireAcyclic(const Order& order) const {
  if (order.nodeOnCycle < 0) return;
  fail(ErrorCode::badArgument, "the graph has a cycle: node '{}' needs its own output",
       graph_.nodes[order.nodeOnCycle].name);
}

}  // namespace nd4j::graph
