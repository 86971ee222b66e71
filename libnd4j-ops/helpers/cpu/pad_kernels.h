#pragma once

// Vector kernels for padding. Arrays are dense and not empty.

#include "nd4j/helpers/padding.h"

namespace nd4j::cpu {

/// Moves elements of any type. `value` is one of them.
void pad(const LaunchContext& launch, const Padding& padding, const NDArray& x, const NDArray& value, NDArray& y);

/// Adds float32 or float64.
void padBackward(const LaunchContext& launch, const Padding& padding, const NDArray& dy, NDArray& dx);

}  // namespace nd4j::cpu
