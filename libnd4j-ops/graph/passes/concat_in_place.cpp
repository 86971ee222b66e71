#include <algorithm>

#include "graph/passes/passes.h"
#include "graph/passes/rewriter.h"

namespace nd4j::graph {
namespace {

/// For each value, whether it can live inside another: its steps accept any strides, and it needs no buffer of its own.
std::vector<bool> findMovable(const Program& program) {
  std::vector<bool> movable(program.values.size());
  for (const Step& step : program.steps) {
    const bool acceptsStrides = step.op->plugin.empty() && !program.isView(step);
    for (const ValueId input : step.inputs) movable[input] = movable[input] && acceptsStrides;
    for (const ValueId output : step.outputs) movable[output] = acceptsStrides;
  }
  for (const Step& step : program.lateSteps) {
    for (const ValueId input : step.inputs) movable[input] = false;
  }
  for (const ValueId result : program.results) movable[result] = false;
  return movable;
}

class Joint {
 public:
  Joint(Program& program, const Step& step, const ops::AxisCall& call)
      : values_(program.values),
        parts_(std::span(step.inputs).first(call.arrayCount)),
        result_(step.outputs[0]),
        axis_(call.axes[0]) {}

  bool hasOrdinaryParts() const {
    return std::ranges::all_of(
        parts_, [&](ValueId id) { return values_[id].array.rankOf() > 0 && !values_[id].array.isEmpty(); });
  }

  /// A dense block joins ever more of the same parts, so each of its concats is a slice of the last one.
  void joinWhereThePartsAre() {
    const std::optional<Value::Part> first = values_[parts_[0]].part;
    if (!first) return;
    const NDArray whole = values_[first->whole].array;
    Value& result = values_[result_];
    Shape shape = whole.shape();
    shape[axis_] = result.array.sizeAt(axis_);
    if (shape != result.array.shape()) return;
    int64_t offset = first->offset;
    for (const ValueId id : parts_) {
      if (values_[id].part != Value::Part{first->whole, offset}) return;
      offset += values_[id].array.sizeAt(axis_) * whole.strides()[axis_];
    }
    result.part = first;
    result.array = whole.slice(axis_, 0, shape[axis_]);
  }

  /// Moves the parts that can be moved. Returns whether all of them are in their places.
  bool placeParts(std::vector<bool>& movable) {
    const Value& result = values_[result_];
    Value::Part place = result.part.value_or(Value::Part{result_, 0});
    bool isComplete = true;
    for (const ValueId id : parts_) {
      Value& value = values_[id];
      const int64_t size = value.array.sizeAt(axis_);
      if (movable[id]) {
        value.part = place;
        value.array = result.array.slice(axis_, 0, size);
      }
      movable[id] = false;
      isComplete = isComplete && value.part == place;
      place.offset += size * result.array.strides()[axis_];
    }
    return isComplete;
  }

 private:
  std::vector<Value>& values_;
  std::span<const ValueId> parts_;
  ValueId result_;
  int axis_;
};

}  // namespace

void concatInPlace(Program& program) {
  std::vector<bool> movable = findMovable(program);
  // Backwards, so that a concat knows its own place before it gives its parts theirs.
  for (auto step = program.steps.rbegin(); step != program.steps.rend(); ++step) {
    const auto call = calls(*step, "concat") ? StepCall(program, *step).as<ops::AxisCall>() : std::nullopt;
    if (!call) continue;
    Joint joint(program, *step, *call);
    if (!joint.hasOrdinaryParts()) continue;
    if (movable[step->outputs[0]]) joint.joinWhereThePartsAre();
    step->isDoneInPlace = joint.placeParts(movable);
  }
}

}  // namespace nd4j::graph
