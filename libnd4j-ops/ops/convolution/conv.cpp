#include "array/require.h"
#include "ops/convolution/conv_call.h"
#include "ops/window_args.h"

namespace nd4j::ops {

#define CONV_ARGS                                                                                             \
  (IntList, kernel, optional().atLeast(1), "The kernel's size, as a check on the weights"), WINDOW_STEP_ARGS, \
      LAYOUT_ARG, (int64_t, groups, byDefault(1).atLeast(1), "The number of independent groups of channels")

DECLARE_ARGS(conv, CONV_ARGS);

DECLARE_TYPES(conv) {
  describeConvolution(getOpDescriptor(),
                      "Convolves one to three spatial axes with weights [outputs, inputs / groups, kernel...].");
}

static ConvCall convCall(const Context& block, const NDArray& weights) {
  const auto args = ARGS(conv);
  const Shape& x = block.input(0).shape();
  const Dims kernel = kernelOf(weights, x, args.kernel);
  WindowOptions options = windowOptions(args);
  options.kernel = kernel;
  return ConvCall::of(Window::over(x, options), weights, args.groups, false);
}
CONV_OP_IMPL(conv, convCall);

DECLARE_SAMPLES(conv) {
  return {{{noise({2, 4, 7, 6}), noise({6, 2, 3, 2}), noise({6})}, "groups=2 strides=2,1 pads=1,0,0,1"},
          {{noise({1, 9, 19}), noise({19, 1, 3})}, "groups=19 dilations=2 auto_pad=same_lower layout=channels_last"}};
}

DECLARE_ARGS(fused_conv, CONV_ARGS, (double, low, byDefault(-ArgRule::kUnbounded), "The least result"),
             (double, high, byDefault(ArgRule::kUnbounded), "The greatest result"));

DECLARE_TYPES(fused_conv) {
  getOpDescriptor()
      ->setSummary("conv, plus an addend, then clamped, in one pass. Graph passes make it from those steps.")
      ->supportCuda()
      ->addInput("x", kFloats)
      ->addInput("w", kLikeFirstInput)
      ->addInput("bias", kLikeFirstInput)
      ->addInput("addend", kLikeFirstInput, Presence::optional)
      ->addOutput("y");
}

DECLARE_SHAPE_FN(fused_conv) {
  const ShapeList result = convolvedShape(block, convCall);
  if (const NDArray* addend = block.optionalInput(3)) {
    requireShape(addend->shape() == result[0].shape, "'addend' must have the result's shape {}, but has {}",
                 result[0].shape, addend->shape());
  }
  return result;
}

DECLARE_PREPARE(fused_conv) { return prepareConvolution(block, convCall); }

CUSTOM_OP_IMPL(fused_conv, 3, 1, false, 0, 0) {
  const auto args = ARGS(fused_conv);
  const ConvCall call = convCall(block, block.input(1));
  helpers::convolve(block.launch(), call.convolution, block.input(0), call.weights,
                    {&block.input(2), block.optionalInput(3), args.low, args.high}, block.output(0),
                    block.preparedOrNull<helpers::PackedWeights>());
  return Status::OK();
}

DECLARE_MEANING(fused_conv, ConvCall, convCall(block, block.input(1)));

DECLARE_SAMPLES(fused_conv) {
  return {{{noise({1, 5, 4, 3}), noise({19, 3, 3, 3}), noise({19}), noise({1, 5, 4, 19})},
           "pads=1,1,1,1 layout=channels_last low=0 high=6"}};
}

DECLARE_ARGS(conv_transpose, CONV_ARGS,
             (IntList, output_padding, optional().atLeast(0),
              "Extra cells at the end of each spatial axis of the result"),
             (IntList, output_size, optional().atLeast(1), "The result's spatial size; it then decides the padding"));

DECLARE_TYPES(conv_transpose) {
  describeConvolution(getOpDescriptor(), "The transpose of conv, with weights [inputs, outputs / groups, kernel...].");
}

static ConvCall transposedCall(const Context& block, const NDArray& weights) {
  const auto args = ARGS(conv_transpose);
  const Shape& x = block.input(0).shape();
  const Dims kernel = kernelOf(weights, x, args.kernel);
  WindowOptions options = windowOptions(args);
  options.kernel = kernel;
  if (args.output_size.empty())
    return ConvCall::of(Window::producing(x, options, args.output_padding), weights, args.groups, true);
  options.pads = {};
  options.autoPad = args.auto_pad == AutoPad::same_upper ? AutoPad::same_upper : AutoPad::same_lower;  // as in ONNX
  return ConvCall::of(Window::producingSize(x, options, args.output_size), weights, args.groups, true);
}
CONV_OP_IMPL(conv_transpose, transposedCall);

DECLARE_SAMPLES(conv_transpose) {
  return {
      {{noise({2, 4, 4, 3}), noise({4, 3, 3, 2}), noise({6})}, "groups=2 strides=2,3 pads=1,0,0,1 output_padding=1,0"},
      {{noise({1, 5, 3}), noise({3, 19, 3})}, "strides=2 dilations=3 output_size=12 layout=channels_last"}};
}

}  // namespace nd4j::ops
