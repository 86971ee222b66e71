#include "graph/passes/passes.h"
#include "graph/passes/rewriter.h"

namespace nd4j::graph {

void fuseGates(Program& program) {
  Rewriter::apply(program, [](Rewriter& rewriter, const Step& step) -> std::optional<ValueId> {
    if (!calls(step, "multiply") || !rewriter.isFloat32(step.outputs[0])) return std::nullopt;
    for (const int side : {0, 1}) {
      const ValueId x = step.inputs[side];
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
