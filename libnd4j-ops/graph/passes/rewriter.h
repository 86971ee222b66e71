#pragma once

#include <functional>
#include <optional>
#include <string_view>
#include <vector>

#include "graph/program.h"
#include "ops/meaning.h"

namespace nd4j::graph {

using ValueIds = std::vector<ValueId>;

/// Whether the step calls the library's own op of this name, and not a plug-in's.
inline bool calls(const Step& step, std::string_view op) { return step.op->name == op && step.op->plugin.empty(); }

/// The value of a declared argument. Flags, booleans and choices count as integers.
int64_t integerIn(const Step& step, std::string_view argument);
std::vector<int64_t> integersIn(const Step& step, std::string_view argument);
double realIn(const Step& step, std::string_view argument);

/// A step as its op sees it before a run.
class StepCall {
 public:
  StepCall(const Program& program, const Step& step)
      : step_(step), inputs_(program.arraysOf(step.inputs)), block_(*step.op, inputs_, step.args, program.launch) {}
  StepCall(const StepCall&) = delete;

  const Context& block() const { return block_; }

  /// It may point into this object.
  template <class Call>
  std::optional<Call> as() const {
    return ops::Meaning<Call>::of(block_);
  }

  /// The value that is this one of the block's inputs.
  ValueId valueOf(const NDArray& input) const { return step_.inputs[&input - inputs_.data()]; }

 private:
  const Step& step_;
  std::vector<NDArray> inputs_;
  Context block_;
};

/// Writes a program's steps anew, in order. What a new step computes from constants alone is folded at once.
class Rewriter {
 public:
  /// Gives the value that stands in for the step's only output, or nothing to keep the step.
  using Rule = std::function<std::optional<ValueId>(Rewriter&, const Step&)>;

  /// Applies the rule to each step that has one output and no empty array.
  static void apply(Program& program, const Rule& rule);

  explicit Rewriter(Program& program);

  /// Takes the old steps out of the program, and passes each to `rewrite`, with its inputs replaced.
  void forEachStep(const std::function<void(const Step&)>& rewrite);
  /// Calls `replacement` for each value that is needed after the steps.
  void replaceLastReads(const std::function<ValueId(ValueId)>& replacement);

  const Program& program() const { return program_; }
  NDArray arrayOf(ValueId id) const { return program_.values[id].array; }
  Shape shapeOf(ValueId id) const { return program_.values[id].array.shape(); }
  bool isConstant(ValueId id) const { return program_.values[id].kind == Value::Kind::constant; }
  bool isFloat32(ValueId id) const { return program_.values[id].array.dataType() == DataType::FLOAT32; }
  bool hasEmptyArray(const Step& step) const;

  /// The step that gives the value, if there is one.
  std::optional<Step> producerOf(ValueId id) const;
  /// The same, if the value is read only once, so that the step can be merged with its reader.
  std::optional<Step> soleProducerOf(ValueId id) const { return uses_[id] == 1 ? producerOf(id) : std::nullopt; }

  void keep(Step step);
  ValueId add(std::string_view op, ValueIds inputs, const NamedArgs& args = {});
  /// Adds a step with the node, op and arguments of `model`, but for `changes`.
  ValueIds addLike(const Step& model, ValueIds inputs, const NamedArgs& changes = {});
  ValueId reshaped(ValueId id, const Shape& shape);
  /// `array` may have any strides. It is copied unless it is dense.
  ValueId constant(const NDArray& array);
  ValueId constant(const Dims& integers);
  ValueId filled(const Shape& shape, float value);

 private:
  ValueIds append(Step step);
  void noteNewValues();
  void replace(const Step& step, ValueId result, ValueId firstNew);

  Program& program_;
  /// The node that new steps and constants are named after.
  std::string node_;
  // By value.
  std::vector<int> uses_;
  std::vector<int> producers_;
  ValueIds replacements_;
};

}  // namespace nd4j::graph
