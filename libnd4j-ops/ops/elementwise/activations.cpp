// The curved activations.

#include "ops/elementwise/elementwise_op.h"

namespace nd4j::ops {

UNARY_OP(sigmoid, kFloats, "1 / (1 + exp(-x)).", Rule::sigmoid);
UNARY_OP(tanh, kFloats, "The hyperbolic tangent.", Rule::tanh);
UNARY_OP(softplus, kFloats, "log(1 + exp(x)).", Rule::softplus);
UNARY_OP(softsign, kFloats, "x / (1 + |x|).", Rule::softsign);
UNARY_OP(swish, kFloats, "x * sigmoid(x), also known as SiLU.", Rule::swish);
UNARY_OP(hardswish, kFloats, "x * relu6(x + 3) / 6.", Rule::hardSwish);
UNARY_OP(mish, kFloats, "x * tanh(softplus(x)).", Rule::mish);
UNARY_OP(selu, kFloats, "The self-normalising elu: alpha is 1.6733, and the result is scaled by 1.0507.", Rule::selu);

DECLARE_ARGS(elu, (double, alpha, byDefault(1), "The limit of -y as x falls"));
UNARY_OP(elu, kFloats, "alpha * (exp(x) - 1) below 0, and x elsewhere.", Rule::elu, ARGS(elu).alpha);

NAMED_ENUM(GeluApproximation, none, tanh, sigmoid);

DECLARE_ARGS(gelu, (GeluApproximation, approximation, byDefault(GeluApproximation::none),
                    "The function that stands in for the normal distribution's"));

constexpr double kGeluCubic = 0.044715;

DECLARE_TYPES(gelu) {
  describeUnary(getOpDescriptor(), kFloats, "x times the probability that a standard normal value is below x.");
}
DECLARE_SHAPE_FN(gelu) { return block.input(0).spec(); }
static Rule geluRule(const Context& block) {
  return std::array{Rule::gelu, Rule::geluTanh, Rule::geluSigmoid}[static_cast<int>(ARGS(gelu).approximation)];
}
CUSTOM_OP_IMPL(gelu, 1, 1, true, 0, 0) {
  const Rule rule = geluRule(block);
  return rule == Rule::geluTanh ? applyToFirstInput(block, rule, kGeluCubic) : applyToFirstInput(block, rule);
}
DECLARE_MEANING(gelu, ElementwiseCall, onFirstInput(block, geluRule(block), kGeluCubic));
DECLARE_SAMPLES(gelu) {
  return {{{noise({37})}}, {{noise({37})}, "approximation=tanh"}, {{noise({37})}, "approximation=sigmoid"}};
}

// The formula is a slip, but the networks that ND4J trained have learned it.
UNARY_OP(precise_gelu, kFloats, "ND4J's variant of gelu's tanh form, with (0.044715 x)^3 in place of 0.044715 x^3.",
         Rule::geluTanh, std::pow(kGeluCubic, 3));

}  // namespace nd4j::ops
