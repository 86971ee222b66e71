#pragma once

#include <string>

#include "nd4j/array/ndarray.h"

namespace nd4j {

/// How `got` differs from `want`, or "" if it does not. The tolerance is relative to the largest finite value wanted,
/// and NaN equals NaN.
std::string difference(const NDArray& got, const NDArray& want, double tolerance = 0);

/// A tolerance that lets sums in this type be taken in any order.
double roundingTolerance(DataType type);

/// The coordinates of the element at a flat index.
Dims coordinatesOf(int64_t index, const Shape& shape);

}  // namespace nd4j
