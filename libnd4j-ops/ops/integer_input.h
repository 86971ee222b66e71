#pragma once

#include "array/require.h"
#include "nd4j/array/ndarray.h"

namespace nd4j::ops {

/// The values of an input that holds one integer per axis, such as a shape or a permutation.
inline Dims integersOf(const NDArray& input) {
  requireShape(input.lengthOf() <= kMaxRank, "needs at most {} values, one per axis, but got {}", kMaxRank,
               input.spec());
  Dims values;
  for (int64_t index = 0; index < input.lengthOf(); ++index) values.push_back(input.e<int64_t>(index));
  return values;
}

}  // namespace nd4j::ops
