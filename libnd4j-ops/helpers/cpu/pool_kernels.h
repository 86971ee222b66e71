#pragma once

// Vector kernels for pooling. Arrays are dense, not empty, and all float32 or all float64.

#include "nd4j/helpers/pooling.h"

namespace nd4j::cpu {

/// An average or an Lp norm.
void sumPool(const LaunchContext& launch, const Window& window, const Pooling& pooling, const NDArray& x, NDArray& y);

/// `cells`, if not null, gets each maximum's position in its plane.
void maxPool(const LaunchContext& launch, const Window& window, const NDArray& x, NDArray& y, int64_t* cells);

void averageBackward(const LaunchContext& launch, const Window& window, Divisor divisor, const NDArray& dy,
                     NDArray& dx);

void lpBackward(const LaunchContext& launch, const Window& window, double p, const NDArray& x, const NDArray& y,
                const NDArray& dy, NDArray& dx);

/// Returns false, with `dx` unfinished, unless the kernel is small, channels fill vectors, and each of `cells` lies in
/// its own window.
bool spreadMaxGradient(const LaunchContext& launch, const Window& window, const NDArray& dy, const int64_t* cells,
                       NDArray& dx);

}  // namespace nd4j::cpu
