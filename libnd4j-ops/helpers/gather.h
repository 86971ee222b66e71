#pragma once

#include "nd4j/array/ndarray.h"
#include "nd4j/helpers/launch_context.h"

namespace nd4j::helpers {

/// Copies the slices of x that `indices` name along `axis`. A negative index counts from the end; throws if one is
/// out of range, before writing anything.
void gather(const LaunchContext& launch, const NDArray& x, int axis, const NDArray& indices, NDArray& y);

}  // namespace nd4j::helpers
