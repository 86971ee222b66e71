#include "ops/convolution/nd4j_weights.h"

namespace nd4j::ops {

DECLARE_ARGS_AS(depthwise_conv2d, Conv2dArgs);

DECLARE_TYPES(depthwise_conv2d) {
  describeConvolution(getOpDescriptor()->allowSurplusArgs(),
                      "ND4J's 2-D convolution of each channel alone. The weights' o counts outputs per channel.");
}

static ConvCall depthwiseCall(const Context& block, const NDArray& weights) {
  const Shape& x = block.input(0).shape();
  const auto [spelled, ordered] = nd4jOperands(Conv2dArgs::of(block), x, weights);
  const Window window = spelled.mode == Nd4jPadding::causal ? spelled.withExplicitPads(x) : spelled.over(x);
  const int64_t each = ordered.sizeAt(0);
  requireShape(ordered.sizeAt(1) == window.channels && window.channels > 0,
               "x has {} channels, but the weights have {}", window.channels, ordered.sizeAt(1));
  return {{window, window.channels, window.channels * each},
          ordered.permute({1, 0, 2, 3}).reshape(Shape{window.channels, each, 1} + spelled.kernel)};
}
CONV_OP_IMPL(depthwise_conv2d, depthwiseCall);

DECLARE_SAMPLES(depthwise_conv2d) {
  return {{{noise({2, 3, 5, 6}), noise({2, 3, 3, 2}), noise({6})}, "sW=2 pH=1"},
          {{noise({1, 5, 8, 19}), noise({1, 19, 3, 3})}, "mode=same format=channels_last weights_format=oiyx"}};
}

DECLARE_ARGS_AS(sconv2d, Conv2dArgs);

DECLARE_TYPES(sconv2d) {
  getOpDescriptor()
      ->setSummary(
          "ND4J's depthwise_conv2d, then any 1x1 convolution. A lone third input is the bias unless it has 4 axes.")
      ->supportCuda()
      ->addInput("x", kFloats)
      ->addInput("depthwise", kLikeFirstInput)
      ->addInput("pointwise", kLikeFirstInput, Presence::optional)
      ->addInput("bias", kLikeFirstInput, Presence::optional)
      ->addOutput("y")
      ->allowSurplusArgs();
}

/// `operands` are the weights and any bias.
static bool hasPointwise(std::span<const NDArray> operands) {
  return operands.size() == 3 || (operands.size() == 2 && operands[1].rankOf() == 4);
}

static const NDArray* biasOf(std::span<const NDArray> operands) {
  return operands.size() > (hasPointwise(operands) ? 2U : 1U) ? &operands.back() : nullptr;
}

static ConvCall pointwiseCall(const Context& block, const ConvCall& depthwise, const NDArray& weights) {
  const Conv2dArgs args = Conv2dArgs::of(block);
  const Shape x = depthwise.resultShape();
  const NDArray ordered = inOnnxOrder(weights, args.weights_format, 4);
  return ConvCall::of(Window::over(x, {.kernel = kernelOf(ordered, x, Dims{1, 1}), .layout = args.format}), ordered, 1,
                      false);
}

DECLARE_SHAPE_FN(sconv2d) {
  const auto operands = block.inputs().subspan(1);
  const ConvCall depthwise = depthwiseCall(block, operands[0]);
  const ConvCall last = hasPointwise(operands) ? pointwiseCall(block, depthwise, operands[1]) : depthwise;
  requireBias(biasOf(operands), last.resultChannels());
  return {block.input(0).dataType(), last.resultShape()};
}

CUSTOM_OP_IMPL(sconv2d, 2, 1, false, 0, 0) {
  const auto operands = block.inputs().subspan(1);
  if (!hasPointwise(operands)) return runConvolution(block, depthwiseCall);
  const ConvCall depthwise = depthwiseCall(block, operands[0]);
  const ConvCall pointwise = pointwiseCall(block, depthwise, operands[1]);
  helpers::Temporary between(block.launch(), {block.input(0).dataType(), depthwise.resultShape()});
  helpers::convolve(block.launch(), depthwise.convolution, block.input(0), depthwise.weights, {}, *between);
  helpers::convolve(block.launch(), pointwise.convolution, *between, pointwise.weights, {biasOf(operands)},
                    block.output(0));
  return Status::OK();
}

DECLARE_GRADIENT(sconv2d, 4);
DECLARE_TYPES(sconv2d_bp) { getOpDescriptor()->setDyPosition(1); }

CUSTOM_OP_IMPL(sconv2d_bp, 3, 2, false, 0, 0) {
  const LaunchContext& launch = block.launch();
  const NDArray& x = block.input(0);
  const auto operands = block.inputs().subspan(2);
  const ConvCall depthwise = depthwiseCall(block, operands[0]);
  const NDArray dDepthwise = depthwiseCall(block, block.output(1)).weights;
  if (!hasPointwise(operands)) {
    differentiate(launch, depthwise, x, block.input(1), block.output(0), dDepthwise, block.optionalOutput(2));
    return Status::OK();
  }
  helpers::Temporary between(block.launch(), {x.dataType(), depthwise.resultShape()});
  helpers::Temporary dBetween(launch, between->spec());
  helpers::convolve(launch, depthwise.convolution, x, depthwise.weights, {}, *between);
  differentiate(launch, pointwiseCall(block, depthwise, operands[1]), *between, block.input(1), *dBetween,
                pointwiseCall(block, depthwise, block.output(2)).weights, block.optionalOutput(3));
  differentiate(launch, depthwise, x, *dBetween, block.output(0), dDepthwise, nullptr);
  return Status::OK();
}

DECLARE_SAMPLES(sconv2d) {
  return {{{noise({2, 3, 5, 6}), noise({2, 3, 3, 2}), noise({1, 1, 6, 4}), noise({4})}, "sW=2"},
          {{noise({1, 5, 4, 3}), noise({2, 2, 3, 1}), noise({3})}, "format=channels_last"}};
}

}  // namespace nd4j::ops
