#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "nd4j/array/ndarray.h"
#include "nd4j/registry/arguments.h"

namespace nd4j {

/// In an input's shape: a size that each run chooses, such as the batch.
inline constexpr int64_t kAnySize = -1;

/// A variable that the caller feeds. SameDiff calls it a placeholder.
struct ND4J_API GraphInput {
  std::string name;
  DataType type = DataType::FLOAT32;
  /// Absent if even the rank is free.
  std::optional<Shape> shape{};
  /// The value that stands in when a run does not feed one.
  std::optional<NDArray> fallback{};

  bool accepts(const ArraySpec& spec) const;
  /// Such as "'image' float32[?, 28, 28]".
  std::string toString() const;
};

/// A variable with a fixed value, such as a weight.
struct GraphConstant {
  std::string name;
  NDArray value;
  /// Whether ND4J may go on training it. Here it makes no difference.
  bool trainable = false;
};

/// One call of an op. It reads and defines variables by name.
struct GraphNode {
  std::string name;
  std::string op;
  std::vector<std::string> inputs{};
  /// May be fewer than the op gives. An empty name leaves that output unused.
  std::vector<std::string> outputs{};
  OpArgs args{};
  /// Set by an importer that cannot translate the node: why, and what to do instead. Such a node, like one whose op is
  /// not registered, stops only the runs that need it.
  std::string refusal{};
};

/// A dataflow graph as plain data, in any order. A Model checks and runs it.
struct ND4J_API Graph {
  static constexpr int64_t kMaxNodes = 1'000'000;

  std::vector<GraphInput> inputs;
  std::vector<GraphConstant> constants;
  std::vector<GraphNode> nodes;
  /// What a run returns by default. Empty means every node output that no node reads.
  std::vector<std::string> outputs;

  // The builder. Each call returns the new variable's name, to pass to later calls.

  std::string addInput(std::string name, DataType type, const std::optional<Shape>& shape = {});
  /// Keeps a copy of `value`.
  std::string addConstant(std::string name, const NDArray& value);
  /// `graph.add("pooled", "max_pool", {x}, {{"kernel", {2, 2}}})`. Throws if the op or an argument's name is unknown.
  std::string add(std::string output, std::string_view op, std::vector<std::string> operands,
                  const NamedArgs& args = {});
  /// The same for an op with several outputs.
  std::vector<std::string> addWithOutputs(std::vector<std::string> results, std::string_view op,
                                          std::vector<std::string> operands, const NamedArgs& args = {});
};

}  // namespace nd4j
