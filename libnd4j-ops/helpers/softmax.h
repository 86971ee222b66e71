#pragma once

#include "nd4j/array/ndarray.h"
#include "nd4j/helpers/launch_context.h"

namespace nd4j::helpers {

/// The softmax along one axis, or its logarithm. Neither overflows, and the logarithm does not underflow. y may be x.
void softmax(const LaunchContext& launch, const NDArray& x, int axis, bool logarithm, NDArray& y);

}  // namespace nd4j::helpers
