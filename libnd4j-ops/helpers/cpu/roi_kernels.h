#pragma once

// Vector kernels for region pooling. Images and their gradients are channels last, [N, H, W, C], which puts a bin's
// channels in lanes; pooled arrays are [regions, C, bins]. All are dense, and float32 or float64.

#include "helpers/region_bins.h"

namespace nd4j::cpu {

void roiPool(const LaunchContext& launch, const RegionBins& bins, const NDArray& x, NDArray& y);

/// Adds to `dx`.
void roiPoolBackward(const LaunchContext& launch, const RegionBins& bins, const NDArray& x, const NDArray& dy,
                     NDArray& dx);

}  // namespace nd4j::cpu
