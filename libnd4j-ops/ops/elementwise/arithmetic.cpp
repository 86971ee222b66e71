// As in ND4J, a result has the first input's type, whatever the second's.

#include "ops/elementwise/elementwise_op.h"

namespace nd4j::ops {
namespace {

/// Squaring is the usual power, and many times faster than the general one.
Nd4jStatus raise(const Context& block) {
  const NDArray& exponent = block.input(1);
  if (exponent.isOnHost() && exponent.lengthOf() == 1 && exponent.e<double>(0) == 2)
    return applyToFirstInput(block, Rule::square);
  return applyToFirstInput(block, Rule::power, exponent);
}

}  // namespace

BINARY_OP(add, kLikeFirstInput, "a + b, with broadcasting.", Rule::add, 0, 1);

BINARY_OP(subtract, kLikeFirstInput, "a - b, with broadcasting.", Rule::subtract, 0, 1);
DECLARE_SYN(sub, subtract);
DECLARE_SYN(Sub, subtract);

BINARY_OP(reversesubtract, kLikeFirstInput, "b - a, with broadcasting.", Rule::subtract, 1, 0);
DECLARE_SYN(RSub, reversesubtract);

BINARY_OP(multiply, kLikeFirstInput, "a * b, with broadcasting.", Rule::multiply, 0, 1);
DECLARE_SYN(Mul, multiply);

BINARY_OP(divide, kLikeFirstInput, "a / b, with broadcasting. Integers truncate, and give 0 if b is 0.", Rule::divide,
          0, 1);
DECLARE_SYN(Div, divide);

BINARY_OP(realdiv, kLikeFirstInput, "The same as divide.", Rule::divide, 0, 1);
DECLARE_SYN(RealDiv, realdiv);

BINARY_OP(reversedivide, kLikeFirstInput, "b / a, with broadcasting.", Rule::divide, 1, 0);
DECLARE_SYN(RDiv, reversedivide);

BINARY_OP(squaredsubtract, kLikeFirstInput, "(a - b)^2, with broadcasting.", Rule::squaredDifference, 0, 1);
DECLARE_SYN(squareddifference, squaredsubtract);

BINARY_OP(maximum, kLikeFirstInput, "The greater of a and b, with broadcasting. NaN wins.", Rule::maximum, 0, 1);
BINARY_OP(minimum, kLikeFirstInput, "The lesser of a and b, with broadcasting. NaN wins.", Rule::minimum, 0, 1);

DECLARE_TYPES(Pow) { describeBinary(getOpDescriptor(), kLikeFirstInput, "a to the power b, with broadcasting."); }
DECLARE_SHAPE_FN(Pow) { return broadcastSpec(block); }
CUSTOM_OP_IMPL(Pow, 2, 1, true, 0, 0) { return raise(block); }
DECLARE_MEANING(Pow, ElementwiseCall, onFirstInput(block, Rule::power, block.input(1)));
DECLARE_SAMPLES(Pow) { return binarySamples(); }
DECLARE_SYN(pow, Pow);

DECLARE_TYPES(mergeadd) {
  getOpDescriptor()
      ->setSummary("The sum of any number of arrays, with broadcasting.")
      ->supportCuda()
      ->addInput("x", kNumbers, Presence::repeated)
      ->addOutput("y");
}
DECLARE_SHAPE_FN(mergeadd) { return broadcastSpec(block); }
CUSTOM_OP_IMPL(mergeadd, -1, 1, false, 0, 0) {
  if (block.width() == 1) return applyToFirstInput(block, Rule::identity);
  applyToFirstInput(block, Rule::add, block.input(1));
  for (const NDArray& input : block.inputs().subspan(2)) applyToOutput(block, Rule::add, {block.output(0), input});
  return Status::OK();
}
DECLARE_MEANING(mergeadd, ElementwiseCall, ElementwiseCall{Rule::add, {block.inputs().begin(), block.inputs().end()}});
DECLARE_SAMPLES(mergeadd) { return {{{noise({3, 19})}}, {{noise({19}), noise({19}), noise({3, 1})}}}; }
DECLARE_SYN(mergesum, mergeadd);
DECLARE_SYN(add_n, mergeadd);
DECLARE_SYN(addn, mergeadd);

}  // namespace nd4j::ops
