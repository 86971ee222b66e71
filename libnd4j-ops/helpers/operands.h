#pragma once

// Helpers are public, and a plug-in may hand them any arrays. These checks stand between it and the kernels.

#include <string_view>

#include "array/require.h"
#include "nd4j/array/ndarray.h"
#include "nd4j/helpers/launch_context.h"

namespace nd4j::helpers {

inline void requireShapeOf(std::string_view name, const NDArray& array, const Shape& expected) {
  requireShape(array.shape() == expected, "'{}' must have the shape {}, but has {}", name, expected, array.shape());
}

/// Whether to use a vector kernel for about this many element visits; fewer do not repay its set-up.
inline bool prefersVectors(const LaunchContext& launch, double visits) {
  constexpr double kLeastVisits = 128;
  return launch.kernels == Kernels::vector || (launch.kernels == Kernels::fastest && visits >= kLeastVisits);
}

}  // namespace nd4j::helpers
