#pragma once

// Images to columns and back. Images are channels first; columns hold [N, C, taps, windows] in any grouping of axes.

#include "nd4j/array/ndarray.h"
#include "nd4j/helpers/launch_context.h"
#include "nd4j/helpers/window.h"

namespace nd4j::helpers {

/// Taps outside the image give `fill`.
ND4J_API void unfold(const LaunchContext& launch, const Window& window, const NDArray& image, NDArray& columns,
                     double fill = 0);

/// The transpose of unfold(): overlapping taps add up, and those outside the image are dropped.
ND4J_API void fold(const LaunchContext& launch, const Window& window, const NDArray& columns, NDArray& image);

}  // namespace nd4j::helpers
