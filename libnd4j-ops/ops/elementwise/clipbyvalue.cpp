#include "array/require.h"
#include "ops/elementwise/elementwise_op.h"

namespace nd4j::ops {

DECLARE_ARGS(clipbyvalue, (double, min, byDefault(-ArgRule::kUnbounded), "The lowest result"),
             (double, max, byDefault(ArgRule::kUnbounded), "The highest result; it wins over a greater min"));

DECLARE_TYPES(clipbyvalue) {
  getOpDescriptor()
      ->setSummary("Holds x between two bounds. A bound that is an input broadcasts to x, and wins over the argument.")
      ->supportCuda()
      ->addInput("x", kNumbers)
      ->addInput("min", kNumbers, Presence::optional)
      ->addInput("max", kNumbers, Presence::optional)
      ->addOutput("y")
      ->allowSurplusArgs();
}

DECLARE_SHAPE_FN(clipbyvalue) {
  const NDArray& x = block.input(0);
  const ArraySpec spec = broadcastSpec(block);
  requireShape(spec == x.spec(), "the bounds must broadcast to x's shape {}, but widen it to {}", x.shape(),
               spec.shape);
  return spec;
}

static helpers::Term lowOf(const Context& block) {
  return block.width() > 1 ? helpers::Term(block.input(1)) : helpers::Term(ARGS(clipbyvalue).min);
}

static helpers::Term highOf(const Context& block) {
  return block.width() > 2 ? helpers::Term(block.input(2)) : helpers::Term(ARGS(clipbyvalue).max);
}

CUSTOM_OP_IMPL(clipbyvalue, 1, 1, true, 0, 0) {
  return applyToFirstInput(block, Rule::clip, lowOf(block), highOf(block));
}
DECLARE_MEANING(clipbyvalue, ElementwiseCall, onFirstInput(block, Rule::clip, lowOf(block), highOf(block)));
DECLARE_SYN(ClipByValue, clipbyvalue);

DECLARE_SAMPLES(clipbyvalue) { return {{{noise({3, 37})}, "min=0 max=1"}, {{noise({3, 19}), noise({}), noise({19})}}}; }

}  // namespace nd4j::ops
