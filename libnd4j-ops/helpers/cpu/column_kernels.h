#pragma once

// Vector kernels for images and their columns. Arrays are dense and not empty.
// Each returns false, with its output unfinished, for a window too large for a LaneTable.

#include "nd4j/helpers/columns.h"

namespace nd4j::cpu {

/// Moves elements of 4 or 8 bytes. `fill` is one of them.
bool unfold(const LaunchContext& launch, const Window& window, const NDArray& image, const NDArray& fill,
            NDArray& columns);

/// Adds float32 or float64.
bool fold(const LaunchContext& launch, const Window& window, const NDArray& columns, NDArray& image);

}  // namespace nd4j::cpu
