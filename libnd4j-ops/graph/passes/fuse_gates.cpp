#include <algorithm>
#include <array>
#include <numbers>

#include "graph/passes/passes.h"
#include "graph/passes/rewriter.h"

namespace nd4j::graph {
namespace {

/// Whether the value is this one constant, as float32 holds it. It has no axes to broadcast.
bool isNumber(const Rewriter& rewriter, ValueId id, double number) {
  const NDArray array = rewriter.arrayOf(id);
  return rewriter.isConstant(id) && array.rankOf() == 0 && array.e<float>(0) == static_cast<float>(number);
}

/// If the step is `op` of a value and this number, that value.
std::optional<ValueId> operandBeside(const Rewriter& rewriter, const std::optional<Step>& step, std::string_view op,
                                     double number) {
  if (!step || !calls(*step, op)) return std::nullopt;
  if (isNumber(rewriter, step->inputs[1], number)) return step->inputs[0];
  if (op != "divide" && isNumber(rewriter, step->inputs[0], number)) return step->inputs[1];
  return std::nullopt;
}

/// Whether `gate` is 1 + erf(x / sqrt(2)).
bool isNormalGate(const Rewriter& rewriter, ValueId gate, ValueId x) {
  const std::optional<ValueId> term = operandBeside(rewriter, rewriter.soleProducerOf(gate), "add", 1);
  const std::optional<Step> erf = term ? rewriter.soleProducerOf(*term) : std::nullopt;
  if (!erf || !calls(*erf, "erf")) return false;
  const std::optional<Step> scaling = rewriter.soleProducerOf(erf->inputs[0]);
  return operandBeside(rewriter, scaling, "divide", std::numbers::sqrt2) == x ||
         operandBeside(rewriter, scaling, "multiply", 1 / std::numbers::sqrt2) == x;
}

/// The x of a product of x, a half and x's normal gate, which exporters write in any order.
std::optional<ValueId> geluInput(const Rewriter& rewriter, ValueId factor, ValueId product) {
  const std::optional<Step> inner = rewriter.soleProducerOf(product);
  if (!inner || !calls(*inner, "multiply")) return std::nullopt;
  std::array factors{factor, inner->inputs[0], inner->inputs[1]};
  std::ranges::sort(factors);
  do {
    const auto [x, half, gate] = factors;
    if (rewriter.isFloat32(x) && isNumber(rewriter, half, 0.5) && isNormalGate(rewriter, gate, x)) return x;
  } while (std::ranges::next_permutation(factors).found);
  return std::nullopt;
}

}  // namespace

void fuseGates(Program& program) {
  Rewriter::apply(program, [](Rewriter& rewriter, const Step& step) -> std::optional<ValueId> {
    if (!calls(step, "multiply") || !rewriter.isFloat32(step.outputs[0])) return std::nullopt;
    for (const int side : {0, 1}) {
      const ValueId x = step.inputs[side];
      if (const auto input = geluInput(rewriter, x, step.inputs[1 - side])) return rewriter.add("gelu", {*input});
      const std::optional<Step> gate = rewriter.soleProducerOf(step.inputs[1 - side]);
      if (!gate || gate->inputs != ValueIds{x}) continue;
      if (calls(*gate, "sigmoid")) return rewriter.add("swish", {x});
      if (calls(*gate, "hardsigmoid") && static_cast<float>(realIn(*gate, "alpha")) == 1.0F / 6 &&
          realIn(*gate, "beta") == 0.5) {
        return rewriter.add("hardswish", {x});
      }
    }
    return std::nullopt;
  });
}

}  // namespace nd4j::graph
