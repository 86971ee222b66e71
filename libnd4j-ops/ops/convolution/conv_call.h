#pragma once

// What the convolution ops share. Each is a spelling: a function from its call to a ConvCall.

#include "nd4j/helpers/convolution.h"
#include "nd4j/op.h"
#include "ops/meaning.h"

namespace nd4j::ops {

struct ConvCall {
  Convolution convolution;
  NDArray weights;  ///< A grouped view of the op's weights: see helpers/convolution.h.
  bool transposed = false;

  /// The call on `window` of `weights` in ONNX's order, [outputs, inputs of a group, kernel...], or with the first two
  /// axes the other way round if `transposed`. Throws if the channels do not fit.
  static ConvCall of(Window window, const NDArray& weights, int64_t groups, bool transposed);

  Shape resultShape() const { return transposed ? convolution.inputShape() : convolution.outputShape(); }
  int64_t resultChannels() const { return transposed ? convolution.window.channels : convolution.outputChannels; }
};

/// Takes the weights apart from the call, so that it can arrange their gradient too.
using ConvSpelling = ConvCall (*)(const Context& block, const NDArray& weights);

/// The kernel's size in weights that are in ONNX's order. Throws if `declared` has a positive size that differs.
Dims kernelOf(const NDArray& weights, const Shape& x, std::span<const int64_t> declared);

void describeConvolution(OpDescriptor* op, const char* summary);
void requireBias(const NDArray* bias, int64_t channels);
ShapeList convolvedShape(const Context& block, ConvSpelling spelling);
/// Packs the weights if they stay constant while x does not.
std::shared_ptr<const void> prepareConvolution(const Context& block, ConvSpelling spelling);
Nd4jStatus runConvolution(const Context& block, ConvSpelling spelling);
Nd4jStatus runConvolutionBackward(const Context& block, ConvSpelling spelling);

/// The gradients of one call. `dw` is grouped, and `db` may be null.
void differentiate(const LaunchContext& launch, const ConvCall& call, const NDArray& x, const NDArray& dy, NDArray& dx,
                   NDArray dw, NDArray* db);

}  // namespace nd4j::ops

/// Defines all but the arguments, types and samples of a convolution op and its gradient.
#define CONV_OP_IMPL(NAME, SPELLING)                                                               \
  DECLARE_SHAPE_FN(NAME) { return convolvedShape(block, SPELLING); }                               \
  DECLARE_PREPARE(NAME) { return prepareConvolution(block, SPELLING); }                            \
  CUSTOM_OP_IMPL(NAME, 2, 1, false, 0, 0) { return runConvolution(block, SPELLING); }              \
  CUSTOM_OP_IMPL(NAME##_bp, 3, 2, false, 0, 0) { return runConvolutionBackward(block, SPELLING); } \
  DECLARE_MEANING(NAME, ConvCall, SPELLING(block, block.input(1)));                                \
  DECLARE_GRADIENT(NAME, 3)
