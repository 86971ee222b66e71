#pragma once

#include <map>
#include <span>
#include <string_view>
#include <vector>

#include "nd4j/graph/graph.h"
#include "nd4j/registry/op_descriptor.h"

namespace nd4j::graph {

/// A variable's number. The graph's inputs come first, then its constants, then the nodes' outputs.
using ValueId = int;

/// How a graph is wired: its names resolved to numbers and its ops looked up. The graph must outlive it.
class Topology {
 public:
  struct Variable {
    std::string_view name;
    /// The node that defines it; -1 for inputs and constants.
    int producer = -1;
  };
  struct Node {
    /// Null if the node is unsupported.
    const OpDescriptor* op = nullptr;
    std::vector<ValueId> inputs{};
    std::vector<ValueId> outputs{};
  };

  /// Throws if a name is undefined or defined twice, or if a graph of supported nodes has a cycle.
  explicit Topology(const Graph& graph);

  const Graph& graph() const { return graph_; }
  const std::vector<Variable>& variables() const { return variables_; }
  const std::vector<Node>& nodes() const { return nodes_; }

  /// -1 if there is no such variable.
  ValueId find(std::string_view name) const;
  /// Throws if there is no such variable, and suggests the nearest name.
  ValueId get(std::string_view name) const;

  /// The node outputs that no node reads.
  std::vector<std::string> unreadOutputs() const;

  /// The nodes that these values need, each after its producers. Throws if any is unsupported, or else on a cycle.
  std::vector<int> nodesFor(std::span<const ValueId> values) const;

  /// Every node, each after its producers except where a cycle forbids that.
  std::vector<int> allNodes() const;

 private:
  struct Order {
    std::vector<int> nodes;
    int nodeOnCycle = -1;
  };

  ValueId define(std::string_view name, int producer);
  /// `roots` and their ancestors, in the order of `roots` as far as the dependencies allow.
  Order sort(std::span<const int> roots) const;
  void requireSupported(std::span<const int> nodes) const;
  void requireAcyclic(const Order& order) const;

  const Graph& graph_;
  std::vector<Variable> variables_;
  std::vector<Node> nodes_;
  /// A tree, since a file could choose its names to collide in a hash table.
  std::map<std::string_view, ValueId> ids_;
};

}  // namespace nd4j::graph
