#include "ops/convolution/conv_call.h"

#include "array/require.h"
#include "helpers/reduce.h"

namespace nd4j::ops {

ConvCall ConvCall::of(Window window, const NDArray& weights, int64_t groups, bool transposed) {
  const Shape& shape = weights.shape();
  const int64_t given = window.channels;
  const int64_t perGroups = checkedMultiply(shape[1], groups);
  requireShape(shape[0] % groups == 0 && given == (transposed ? shape[0] : perGroups),
               "x has {} channels, but in {} groups the weights connect {} input channels to {} output channels", given,
               groups, transposed ? shape[0] : perGroups, transposed ? perGroups : shape[0]);
  window.channels = perGroups;
  return {{window, groups, shape[0]},
          weights.reshape(Shape{groups, shape[0] / groups} + shape.slice(1, shape.size())),
          transposed};
}

Dims kernelOf(const NDArray& weights, const Shape& x, std::span<const int64_t> declared) {
  requireShape(weights.rankOf() == x.size() && x.size() >= 3,
               "x and the weights need the same 3 to 5 axes, but have the shapes {} and {}", x, weights.shape());
  const Dims kernel = weights.shape().slice(2, x.size());
  if (!declared.empty() &&
      !std::ranges::equal(declared, kernel, [](int64_t said, int64_t size) { return said <= 0 || said == size; })) {
    fail(ErrorCode::badShape, "the kernel is given as {}, but that of the weights is {}", Dims(declared), kernel);
  }
  return kernel;
}

void describeConvolution(OpDescriptor* op, const char* summary) {
  op->setSummary(summary)
      ->supportCuda()
      ->addInput("x", kFloats)
      ->addInput("w", kLikeFirstInput)
      ->addInput("bias", kLikeFirstInput, Presence::optional)
      ->addOutput("y");
}

void requireBias(const NDArray* bias, int64_t channels) {
  if (bias == nullptr) return;
  requireShape(bias->lengthOf() == channels, "'bias' needs {} values, one per output channel, but has the shape {}",
               channels, bias->shape());
}

ShapeList convolvedShape(const Context& block, ConvSpelling spelling) {
  const ConvCall call = spelling(block, block.input(1));
  requireBias(block.optionalInput(2), call.resultChannels());
  return {block.input(0).dataType(), call.resultShape()};
}

std::shared_ptr<const void> prepareConvolution(const Context& block, ConvSpelling spelling) {
  if (block.input(0).hasData() || !block.input(1).hasData()) return nullptr;
  const ConvCall call = spelling(block, block.input(1));
  return (call.transposed ? helpers::packTransposedWeights : helpers::packWeights)(call.convolution, call.weights);
}

Nd4jStatus runConvolution(const Context& block, ConvSpelling spelling) {
  const ConvCall call = spelling(block, block.input(1));
  const auto* packed = block.preparedOrNull<helpers::PackedWeights>();
  if (call.transposed) {
    helpers::convolveTransposed(block.launch(), call.convolution, block.input(0), call.weights, block.optionalInput(2),
                                block.output(0), packed);
  } else {
    helpers::convolve(block.launch(), call.convolution, block.input(0), call.weights, {block.optionalInput(2)},
                      block.output(0), packed);
  }
  return Status::OK();
}

void differentiate(const LaunchContext& launch, const ConvCall& call, const NDArray& x, const NDArray& dy, NDArray& dx,
                   NDArray dw, NDArray* db) {
  if (call.transposed) {
    helpers::convolve(launch, call.convolution, dy, call.weights, {}, dx);
    helpers::weightGradient(launch, call.convolution, dy, x, dw);
  } else {
    helpers::convolveTransposed(launch, call.convolution, dy, call.weights, nullptr, dx);
    helpers::weightGradient(launch, call.convolution, x, dy, dw);
  }
  if (db == nullptr || db->isEmpty()) return;
  helpers::AxisSet axes;
  for (int axis = 0; axis < dy.rankOf(); ++axis) axes.set(axis);
  axes.reset(call.convolution.window.layout == Layout::channels_first ? 1 : dy.rankOf() - 1);
  helpers::reduce(launch, helpers::Reduction::sum, dy, axes, *db);
}

Nd4jStatus runConvolutionBackward(const Context& block, ConvSpelling spelling) {
  differentiate(block.launch(), spelling(block, block.input(1)), block.input(0), block.inputs().back(), block.output(0),
                spelling(block, block.output(1)).weights, block.optionalOutput(2));
  return Status::OK();
}

}  // namespace nd4j::ops
