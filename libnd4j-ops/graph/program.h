#pragma once

#include <optional>
#include <string>
#include <vector>

#include "graph/topology.h"
#include "nd4j/registry/execute.h"

namespace nd4j::graph {

struct Value {
  enum class Kind : std::uint8_t {
    unshaped,  ///< Nothing is known of it before a run.
    feed,
    constant,  ///< Always dense.
    computed,
  };

  /// A place inside another value, which has a buffer of its own.
  struct Part {
    ValueId whole;
    int64_t offset;  ///< In elements.

    bool operator==(const Part&) const = default;
  };

  std::string name;
  Kind kind = Kind::unshaped;
  /// Its type and shape, and the data of a constant.
  NDArray array{};
  /// Where a computed value lives, if a pass has chosen that. `array` then has the whole's strides.
  std::optional<Part> part{};
};

struct Step {
  /// The graph node that errors and profiles name.
  std::string node;
  const OpDescriptor* op;
  OpArgs args{};
  std::vector<ValueId> inputs{};
  std::vector<ValueId> outputs{};
  /// Its inputs are parts that make up its output, so it need not run.
  bool isDoneInPlace = false;
};

/// Runs one call now, into new arrays that take at most `room` bytes.
std::vector<NDArray> evaluate(const OpDescriptor& op, Inputs inputs, const OpArgs& args, int64_t room,
                              const LaunchContext& launch);

/// Throws ErrorCode::outOfMemory if `bytes` is more than the `room` that the model's memory limit leaves.
void requireRoom(int64_t bytes, int64_t room);

/// Throws if the step names more outputs than the `count` that its op gives.
void requireOutputCount(const Step& step, int count);

/// Rethrows the exception in flight with the node's name.
[[noreturn]] void rethrowInNode(std::string_view node);

/// What one choice of input shapes and outputs needs of a graph: pruned, folded, and with every shape known.
/// This is the form that passes rewrite. A pass may change anything but `feeds`, as long as each value in `results` and
/// each input of `lateSteps` still has its meaning.
struct Program {
  std::vector<Value> values;
  /// In order of execution.
  std::vector<Step> steps;
  /// The steps whose shapes depend on the values of feeds, and those downstream. They follow `steps`, unplanned.
  std::vector<Step> lateSteps;
  /// In the caller's order.
  std::vector<ValueId> feeds;
  std::vector<ValueId> results;

  /// For the work done while planning.
  LaunchContext launch;
  /// The bytes that are left for new constants, the arena and the outputs.
  int64_t room = 0;

  ValueId addConstant(std::string name, const NDArray& array);

  /// Checks a step and infers its outputs, which it adds to `values` where the step lists none. Then it either folds
  /// the step, making them constants, or puts it at the end of `steps` or `lateSteps`. Returns the outputs.
  std::vector<ValueId> append(Step step);

  std::vector<NDArray> arraysOf(std::span<const ValueId> ids) const;

  /// Whether a view of the step's first input can stand in for its output.
  bool isView(const Step& step) const;

  /// For each value, how often steps read it and `results` lists it.
  std::vector<int> countUses() const;

  /// Drops the steps and constants that no result needs.
  void prune();
};

}  // namespace nd4j::graph
