#pragma once

#include <initializer_list>
#include <memory>
#include <span>
#include <string_view>
#include <vector>

#include "nd4j/registry/op_descriptor.h"

namespace nd4j {

/// An op's inputs, for the length of one call: a braced list, or any contiguous container of arrays.
struct Inputs : std::span<const NDArray> {
  using std::span<const NDArray>::span;
  Inputs(std::span<const NDArray> arrays) : std::span<const NDArray>(arrays) {}
  Inputs(std::initializer_list<NDArray> arrays) : std::span<const NDArray>(arrays.begin(), arrays.size()) {}
};

/// Checks a call, runs it, and returns new outputs:
/// `execute("max_pool", {x}, {{"kernel", {2, 2}}, {"strides", {2, 2}}})`.
ND4J_API std::vector<NDArray> execute(std::string_view op, Inputs inputs, const NamedArgs& args = {},
                                      const LaunchContext& launch = {});

/// The same with arguments by position: `execute(getOp("maxpool2d"), {x}, {.iArgs = {2, 2, 2, 2, 0, 0, 1, 1, 0}})`.
ND4J_API std::vector<NDArray> execute(const OpDescriptor& op, Inputs inputs, const OpArgs& args = {},
                                      const LaunchContext& launch = {});

/// Checks a call and gives its outputs' types and shapes. Inputs need no data unless a shape depends on their values.
ND4J_API ShapeList inferShapes(const OpDescriptor& op, Inputs inputs, const OpArgs& args = {});

/// A call that was checked once, to run many times on inputs of the same types and shapes. Immutable, so any number
/// of threads can share it. After a thread's first run, its runs allocate nothing.
class ND4J_API PreparedOp {
 public:
  /// `constants` lists the positions of the inputs that will be these very arrays, unchanged, in every run: the op may
  /// then work on their values now, as in packing weights.
  PreparedOp(const OpDescriptor& op, Inputs inputs, OpArgs args = {}, std::span<const int> constants = {});
  PreparedOp(std::string_view op, Inputs inputs, const NamedArgs& args = {}, std::span<const int> constants = {});

  const OpDescriptor& op() const { return *op_; }
  const OpArgs& args() const { return args_; }
  const ShapeList& outputSpecs() const { return outputs_; }
  std::vector<NDArray> allocateOutputs(const LaunchContext& launch = {}) const;

  /// Writes into `outputs`. Throws if an array differs in type or shape from the prepared one, or if an output
  /// overlaps an input; an op that works in place accepts the very same view as both.
  void run(Inputs inputs, std::span<NDArray> outputs, const LaunchContext& launch = {}) const;

  /// run() without its checks, for an executor that has laid out the arrays itself.
  void runUnchecked(Inputs inputs, std::span<NDArray> outputs, const LaunchContext& launch) const;

 private:
  void checkArrays(Inputs inputs, std::span<const NDArray> outputs) const;

  const OpDescriptor* op_;
  OpArgs args_;
  std::vector<NDArray> inputs_;  ///< Only the constants have data.
  ShapeList outputs_;
  bool shapesNeedValues_ = false;
  std::shared_ptr<const void> state_;
};

}  // namespace nd4j
