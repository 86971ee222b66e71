#include "ops/convolution/nd4j_weights.h"

namespace nd4j::ops {

DECLARE_ARGS(conv1d, (int64_t, kW, ND4J_KERNEL_RULE, "The window's width"), ND4J_STRIDE_ARG(sW), ND4J_PAD_ARG(pW),
             ND4J_DILATION_ARG(dW), ND4J_MODE_ARG, ND4J_FORMAT_ARG, ND4J_WEIGHTS_ARG);
DECLARE_ARGS_AS(conv2d, Conv2dArgs);
DECLARE_ARGS(conv3dnew, ND4J_WINDOW_3D_ARGS(ND4J_KERNEL_RULE), ND4J_FORMAT_ARG, ND4J_WEIGHTS_ARG);
DECLARE_ARGS_AS(deconv2d, Conv2dArgs);

template <class Args>
static ConvCall plainCall(const Context& block, const NDArray& weights) {
  const Shape& x = block.input(0).shape();
  const auto [window, ordered] = nd4jOperands(Args::of(block), x, weights);
  return ConvCall::of(window.mode == Nd4jPadding::causal ? window.causal().over(x) : window.over(x), ordered, 1, false);
}

static ConvCall deconvCall(const Context& block, const NDArray& weights) {
  const Shape& x = block.input(0).shape();
  const auto [window, ordered] = nd4jOperands(ARGS(deconv2d), x, weights);
  return ConvCall::of(Window::producing(x, window.options()), ordered, 1, true);
}

DECLARE_TYPES(conv1d) { describeConvolution(getOpDescriptor()->allowSurplusArgs(), "ND4J's 1-D convolution."); }
CONV_OP_IMPL(conv1d, plainCall<conv1d_args>);
DECLARE_SAMPLES(conv1d) { return {{{noise({2, 3, 9}), noise({3, 3, 5}), noise({5})}, "dW=2 mode=causal"}}; }

DECLARE_TYPES(conv2d) { describeConvolution(getOpDescriptor()->allowSurplusArgs(), "ND4J's 2-D convolution."); }
CONV_OP_IMPL(conv2d, plainCall<conv2d_args>);
DECLARE_SAMPLES(conv2d) {
  return {{{noise({2, 3, 5, 6}), noise({2, 3, 3, 4}), noise({1, 4})}, "iargs=2,3,1,2,1,0,1,1,0"},
          {{noise({1, 5, 6, 3}), noise({4, 2, 2, 3})}, "mode=same format=channels_last weights_format=oyxi"}};
}

DECLARE_TYPES(conv3dnew) { describeConvolution(getOpDescriptor()->allowSurplusArgs(), "ND4J's 3-D convolution."); }
CONV_OP_IMPL(conv3dnew, plainCall<conv3dnew_args>);
DECLARE_SAMPLES(conv3dnew) {
  return {{{noise({1, 2, 3, 4, 5}), noise({3, 2, 2, 2, 3}), noise({3})}, "sW=2 pD=1 weights_format=oiyx"}};
}

DECLARE_TYPES(deconv2d) {
  describeConvolution(getOpDescriptor()->allowSurplusArgs(),
                      "ND4J's transposed 2-D convolution. Its weights' i and o are conv2d's, swapped.");
}
CONV_OP_IMPL(deconv2d, deconvCall);
DECLARE_SAMPLES(deconv2d) { return {{{noise({2, 3, 3, 4}), noise({3, 2, 5, 3}), noise({5})}, "sH=2 sW=2 mode=same"}}; }

}  // namespace nd4j::ops
