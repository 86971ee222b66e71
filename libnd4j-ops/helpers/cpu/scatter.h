#pragma once

// Moves elements between a pooled array and the cells that its indices name. Arrays are dense.
// Each returns false, with its output unfinished, at an index that is not a cell of its own plane.

#include "nd4j/helpers/pooling.h"

namespace nd4j::cpu {

/// Skips the index -1.
bool scatterAdding(const LaunchContext& launch, const Window& window, IndexMode mode, const NDArray& pooled,
                   const int64_t* indices, NDArray& unpooled);

bool scatterReplacing(const LaunchContext& launch, const Window& window, IndexMode mode, const NDArray& pooled,
                      const int64_t* indices, NDArray& unpooled);

/// Of several indices to one cell, the last gets its value and the others 0.
bool gatherOnce(const LaunchContext& launch, const Window& window, IndexMode mode, const NDArray& unpooled,
                const int64_t* indices, NDArray& pooled);

}  // namespace nd4j::cpu
