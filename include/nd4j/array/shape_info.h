#pragma once

#include <span>
#include <vector>

#include "nd4j/array/ndarray.h"

namespace nd4j {

/// nd4j's description of an array. Encoded, it is 2 * rank + 4 integers: the rank, the sizes, the strides, flags that
/// hold the type, the element-wise stride, and the order.
struct ND4J_API ShapeInfo {
  ArraySpec spec;
  Dims strides;

  static ShapeInfo of(const NDArray& array) { return {array.spec(), array.strides()}; }

  /// Throws if the words are inconsistent. An array flagged as empty that has no size 0 gets the shape [0].
  static ShapeInfo decode(std::span<const int64_t> words);
  std::vector<int64_t> encode() const;
};

/// The bits that stand for `type` in a shapeInfo's flags, and the reverse.
ND4J_API int64_t flagsOf(DataType type);
ND4J_API DataType dataTypeFromFlags(int64_t flags);

}  // namespace nd4j
