#pragma once

// Plain loops over the rules, on dense arrays of one type: float32, float64, or for a maximum a 64-bit integer.

#include "nd4j/helpers/pooling.h"

namespace nd4j::reference {

/// `cells`, if not null, gets each maximum's position in its plane.
void pool(const LaunchContext& launch, const Window& window, const Pooling& pooling, const NDArray& x, NDArray& y,
          int64_t* cells);

void averageBackward(const LaunchContext& launch, const Window& window, Divisor divisor, const NDArray& dy,
                     NDArray& dx);
void lpBackward(const LaunchContext& launch, const Window& window, double p, const NDArray& x, const NDArray& y,
                const NDArray& dy, NDArray& dx);

/// These three accept any index of the mode, also one that points into another plane, and throw at any other.
void maxPoolBackward(const Window& window, IndexMode mode, const NDArray& dy, const int64_t* indices, NDArray& dx);
void unpool(const Window& window, IndexMode mode, const NDArray& x, const int64_t* indices, NDArray& y);
/// Consumes `dy`.
void unpoolBackward(const Window& window, IndexMode mode, NDArray& dy, const int64_t* indices, NDArray& dx);

}  // namespace nd4j::reference
