#pragma once

#include "ops/convolution/conv_call.h"
#include "ops/nd4j_window.h"

#define ND4J_WEIGHTS_ARG \
  (WeightsFormat, weights_format, byDefault(WeightsFormat::yxio), "The order of the weights' axes")
/// ND4J writes -1 for a kernel size that is to come from the weights.
#define ND4J_KERNEL_RULE byDefault(-1)

namespace nd4j::ops {

/// Kernel axes (y, x), input channels (i) and output channels (o).
NAMED_ENUM(WeightsFormat, yxio, oiyx, oyxi);

ARGS_STRUCT(Conv2dArgs, ND4J_WINDOW_2D_ARGS(ND4J_KERNEL_RULE), ND4J_FORMAT_ARG, ND4J_WEIGHTS_ARG);

/// A view in ONNX's order.
inline NDArray inOnnxOrder(const NDArray& weights, WeightsFormat format, int rank) {
  requireShape(weights.rankOf() == rank, "the weights need {} axes, but have the shape {}", rank, weights.shape());
  if (format == WeightsFormat::oiyx) return weights;
  Dims axes = format == WeightsFormat::yxio ? Dims{rank - 1, rank - 2} : Dims{0, rank - 1};
  for (int axis = format == WeightsFormat::yxio ? 0 : 1; axes.size() < rank; ++axis) axes.push_back(axis);
  return weights.permute(axes);
}

/// The window and the weights, in ONNX's order, of a call with these arguments.
template <class Args>
std::pair<Nd4jWindow, NDArray> nd4jOperands(const Args& args, const Shape& x, const NDArray& weights) {
  Nd4jWindow window = Nd4jWindow::of(args);
  NDArray ordered = inOnnxOrder(weights, args.weights_format, window.kernel.size() + 2);
  window.kernel = kernelOf(ordered, x, window.kernel);
  return {window, std::move(ordered)};
}

}  // namespace nd4j::ops
