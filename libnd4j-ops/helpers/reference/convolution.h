#pragma once

// Plain loops over the rules, in float64, on arrays of any float type and strides.

#include "nd4j/helpers/convolution.h"

namespace nd4j::reference {

void convolve(const LaunchContext& launch, const Convolution& convolution, const NDArray& x, const NDArray& weights,
              const Epilogue& epilogue, NDArray& y);
void convolveTransposed(const LaunchContext& launch, const Convolution& convolution, const NDArray& y,
                        const NDArray& weights, const NDArray* bias, NDArray& x);
void weightGradient(const LaunchContext& launch, const Convolution& convolution, const NDArray& x, const NDArray& dy,
                    NDArray& dw);

}  // namespace nd4j::reference
