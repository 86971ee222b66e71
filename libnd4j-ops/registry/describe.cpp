#include "nd4j/registry/describe.h"

#include "array/require.h"

namespace nd4j {

std::string listOperands(const std::vector<Operand>& operands) {
  std::string text;
  for (const Operand& operand : operands) {
    text += text.empty() ? "" : ", ";
    text += operand.presence == Presence::optional ? fmt::format("[{}]", operand.name) : operand.name;
    text += operand.presence == Presence::repeated ? "..." : "";
  }
  return text;
}

std::string signatureOf(const OpDescriptor& op) {
  return fmt::format("{} -> {}",
                     op.inputs.empty() ? fmt::format("{} or more inputs", op.minInputs) : listOperands(op.inputs),
                     op.outputs.empty() ? "outputs" : listOperands(op.outputs));
}

std::string describeTypes(const OpDescriptor& op, const Operand& operand) {
  return operand.types == kLikeFirstInput && !op.inputs.empty() ? "like " + op.inputs[0].name : toString(operand.types);
}

std::vector<std::string> describePositions(const OpDescriptor& op) {
  std::vector<std::string> positions;
  int integers = 0;
  int reals = 0;
  int booleans = 0;
  std::string_view previousInteger;
  bool behindList = false;
  for (const ArgSpec& spec : op.args) {
    if (spec.kind == ArgKind::real) {
      positions.push_back(fmt::format("tArg {}", reals++));
    } else if (spec.kind == ArgKind::boolean) {
      positions.push_back(fmt::format("bArg {}", booleans++));
    } else {
      const bool isList = spec.kind == ArgKind::list || spec.kind == ArgKind::tail;
      const std::string start = behindList ? fmt::format("after {}", previousInteger)
                                           : fmt::format("{}{}", isList ? "from " : "", integers++);
      positions.push_back(
          fmt::format("iArg{} {}{}", isList ? "s" : "", start, spec.kind == ArgKind::list ? ", length first" : ""));
      previousInteger = spec.name;
      behindList = behindList || isList;
    }
  }
  return positions;
}

std::vector<std::string> outputNames(const OpDescriptor& op, int count) {
  std::vector<std::string> names;
  for (const Operand& output : op.outputs) {
    if (std::ssize(names) < count && output.presence != Presence::repeated) names.push_back(output.name);
  }
  const bool repeats = !op.outputs.empty() && op.outputs.back().presence == Presence::repeated;
  while (std::ssize(names) < count) {
    names.push_back(fmt::format("{}{}", repeats ? op.outputs.back().name : "output", names.size()));
  }
  return names;
}

}  // namespace nd4j
