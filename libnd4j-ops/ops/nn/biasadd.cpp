#include "array/require.h"
#include "ops/elementwise/elementwise_op.h"

namespace nd4j::ops {

DECLARE_ARGS(biasadd, (bool, nchw, byDefault(false), "The channels are axis 1, not the last"));

namespace {

int channelAxis(const Context& block) { return normalizeAxis(ARGS(biasadd).nchw ? 1 : -1, block.input(0).rankOf()); }

}  // namespace

DECLARE_TYPES(biasadd) {
  getOpDescriptor()
      ->setSummary("Adds one value to each channel. The result has the bias's type.")
      ->supportCuda()
      ->addInput("x", kNumbers)
      ->addInput("bias", kNumbers)
      ->addOutput("y", kNumbers)
      ->allowSurplusArgs();
}

DECLARE_SHAPE_FN(biasadd) {
  const Shape& shape = block.input(0).shape();
  const Shape channels{shape[channelAxis(block)]};
  const NDArray& bias = block.input(1);
  requireShape(bias.shape() == channels, "the bias must be {} for an x of {}, but is {}", channels, shape,
               bias.shape());
  return {bias.dataType(), shape};
}

CUSTOM_OP_IMPL(biasadd, 2, 1, true, 0, 0) {
  const NDArray& bias = block.input(1);
  const int laterAxes = block.input(0).rankOf() - 1 - channelAxis(block);
  return applyToFirstInput(block, Rule::add, bias.reshape(bias.shape() + Shape::filled(laterAxes, 1)));
}
DECLARE_SYN(bias_add, biasadd);

DECLARE_SAMPLES(biasadd) { return {{{noise({5, 19}), noise({19})}}, {{noise({2, 3, 5, 7}), noise({3})}, "nchw=true"}}; }

}  // namespace nd4j::ops
