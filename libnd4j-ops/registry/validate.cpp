#include "registry/validate.h"

#include <algorithm>

#include "array/require.h"
#include "nd4j/registry/describe.h"
#include "registry/arg_values.h"

namespace nd4j {
namespace {

void checkInputCount(const OpDescriptor& op, int64_t count) {
  if (op.inputs.empty()) {
    return requireArgument(count >= op.minInputs, "needs at least {} inputs, but got {}", op.minInputs, count);
  }
  const auto countOf = [&](Presence presence) { return std::ranges::count(op.inputs, presence, &Operand::presence); };
  const int64_t declared = std::ssize(op.inputs);
  if (count < declared - countOf(Presence::optional) || (count > declared && countOf(Presence::repeated) == 0)) {
    fail(ErrorCode::badArgument, "takes the inputs ({}), but got {} inputs", listOperands(op.inputs), count);
  }
}

bool accepts(TypeSet allowed, DataType type, std::span<const NDArray> inputs) {
  return allowed.contains(type) ||
         (allowed.contains(DataType::INHERIT) && (inputs.empty() || type == inputs[0].dataType()));
}

void checkInputTypes(const OpDescriptor& op, std::span<const NDArray> inputs) {
  for (std::size_t index = 0; index < inputs.size(); ++index) {
    const Operand* declared = op.inputAt(index, inputs.size());
    const DataType type = inputs[index].dataType();
    for (const TypeSet allowed : {declared != nullptr ? declared->types : kAnyType, op.inputTypes.at(index),
                                  op.needsOneType ? kLikeFirstInput : kAnyType}) {
      if (accepts(allowed, type, inputs)) continue;
      fail(ErrorCode::badType, "input {}{} must be {}, but is {}", index,
           declared != nullptr ? fmt::format(" ('{}')", declared->name) : "",
           allowed == kLikeFirstInput ? fmt::format("{} like input 0", inputs[0].dataType()) : toString(allowed), type);
    }
  }
}

bool inRange(const ArgRule& rule, double value) {
  if (rule.excludesEnds) return value > rule.lowest && value < rule.highest;
  return rule.lowest == -ArgRule::kUnbounded || (value >= rule.lowest && value <= rule.highest);
}
bool inRange(const ArgRule& rule, IntList values) {
  return std::ranges::all_of(values, [&](int64_t value) { return inRange(rule, static_cast<double>(value)); });
}

void checkArgs(const OpDescriptor& op, const OpArgs& args) {
  ArgReader reader(op.args, args);
  for (const ArgSpec& spec : op.args) {
    visitNext(reader, spec, [&](const auto& value) {
      if (inRange(spec.rule, value)) return;
      fail(ErrorCode::badArgument, "the argument '{}' must be {}, but is {}", spec.name, spec.describeValues(),
           describeValue(spec, value));
    });
  }
  if (!op.acceptsSurplusArgs) reader.requireExhausted();
  requireArgument(std::ssize(args.iArgs) >= op.minIArgs, "needs at least {} iArgs, but got {}", op.minIArgs,
                  args.iArgs.size());
  requireArgument(std::ssize(args.tArgs) >= op.minTArgs, "needs at least {} tArgs, but got {}", op.minTArgs,
                  args.tArgs.size());
}

}  // namespace

ShapeList validateAndInfer(const OpDescriptor& op, std::span<const NDArray> inputs, const OpArgs& args) {
  checkInputCount(op, std::ssize(inputs));
  checkArgs(op, args);
  checkInputTypes(op, inputs);

  InputShapes shapes(inputs);
  Context block(op, inputs, args, {});
  ShapeList outputs = op.shapeFunction(&shapes, block);
  for (int index = 0; index < outputs.size(); ++index) {
    lengthOf(outputs[index].shape);
    const TypeSet allowed = op.needsOneType ? kLikeFirstInput : op.outputTypes.at(index);
    require(accepts(allowed, outputs[index].type, inputs), ErrorCode::badType, "output {} must be {}, but would be {}",
            index, allowed, outputs[index].type);
  }
  return outputs;
}

}  // namespace nd4j
