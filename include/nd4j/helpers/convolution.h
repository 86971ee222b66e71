#pragma once

// Convolutions and their gradients, on floats. Arrays may have any strides. Weights are grouped:
// [groups, output channels of a group, input channels of a group, kernel...].

#include <limits>
#include <memory>

#include "nd4j/array/ndarray.h"
#include "nd4j/helpers/launch_context.h"
#include "nd4j/helpers/window.h"

namespace nd4j {

/// A transposed convolution is described by the convolution that it is the transpose of.
struct Convolution {
  Window window;
  int64_t groups = 1;
  int64_t outputChannels = 1;

  constexpr int64_t groupInputs() const { return window.channels / groups; }
  constexpr int64_t groupOutputs() const { return outputChannels / groups; }
  Shape inputShape() const { return window.inputShape(); }
  Shape outputShape() const { return window.shapeOf(outputChannels, window.outputSize()); }
  Shape weightsShape() const {
    Shape shape{groups, groupOutputs(), groupInputs()};
    for (int index = 0; index < window.rank; ++index) shape.push_back(window.axis(index).kernel);
    return shape;
  }
};

/// What becomes of each sum: clamp(sum + bias + addend), through which NaN passes.
struct Epilogue {
  const NDArray* bias = nullptr;    ///< One element per channel of the result, in any shape.
  const NDArray* addend = nullptr;  ///< In the result's shape.
  double low = -std::numeric_limits<double>::infinity();
  double high = std::numeric_limits<double>::infinity();
};

namespace helpers {

/// Weights in the order in which the best kernel for one convolution reads them.
struct PackedWeights;

/// Null if no kernel gains from it.
ND4J_API std::shared_ptr<const PackedWeights> packWeights(const Convolution& convolution, const NDArray& weights);
ND4J_API std::shared_ptr<const PackedWeights> packTransposedWeights(const Convolution& convolution,
                                                                    const NDArray& weights);

/// `packed`, if given, was made from this convolution and these weights.
ND4J_API void convolve(const LaunchContext& launch, const Convolution& convolution, const NDArray& x,
                       const NDArray& weights, const Epilogue& epilogue, NDArray& y,
                       const PackedWeights* packed = nullptr);

/// From the convolution's output to its input: a transposed convolution, and the gradient of the input.
ND4J_API void convolveTransposed(const LaunchContext& launch, const Convolution& convolution, const NDArray& y,
                                 const NDArray& weights, const NDArray* bias, NDArray& x,
                                 const PackedWeights* packed = nullptr);

ND4J_API void weightGradient(const LaunchContext& launch, const Convolution& convolution, const NDArray& x,
                             const NDArray& dy, NDArray& dw);

}  // namespace helpers
}  // namespace nd4j
