#pragma once

// Chooses an algorithm for a convolution, and runs it. Arrays are as in algorithms.h, of any float type and strides.

#include "helpers/cpu/conv/algorithms.h"

namespace nd4j::cpu {

enum class Algorithm : std::uint8_t { columns, direct, winograd, depthwise };

/// One convolution's weights, packed for many runs.
struct PackedConvolution {
  PackedConvolution(const Convolution& convolution, const NDArray& weights);

  VectorUnit unit = vectorUnit();
  Algorithm algorithm;
  NDArray values;
};

/// `bias` is dense, in the type that sums are made in. `packed` may be null.
void convolve(const LaunchContext& launch, const Convolution& convolution, const NDArray& x, const NDArray& weights,
              const Epilogue& epilogue, NDArray& y, const PackedConvolution* packed);

}  // namespace nd4j::cpu
