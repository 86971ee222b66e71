#pragma once

#include "array/require.h"
#include "nd4j/registry/context.h"

namespace nd4j::ops {

/// The values of an input that holds one integer per axis, such as a shape or a permutation.
inline Dims integersOf(const NDArray& input) {
  requireShape(input.lengthOf() <= kMaxRank, "needs at most {} values, one per axis, but got {}", kMaxRank,
               input.spec());
  Dims values;
  for (int64_t index = 0; index < input.lengthOf(); ++index) values.push_back(input.e<int64_t>(index));
  return values;
}

/// Many of ND4J's ops take such a list either as an input, which wins, or as arguments.
inline Dims integersOf(const Context& block, int input, std::span<const int64_t> otherwise) {
  return input < block.width() ? integersOf(block.input(input)) : Dims(otherwise);
}

/// The value of an input that holds an axis.
inline int64_t axisOf(const NDArray& input) {
  require(kIntegers.contains(input.dataType()) && input.lengthOf() == 1, ErrorCode::badArgument,
          "an axis must be one integer, but is {}", input.spec());
  return input.e<int64_t>(0);
}

/// The result's type, for the ops to which ND4J may pass one as dArg 0.
inline DataType requestedType(const Context& block, DataType otherwise) {
  return block.args().dArgs.empty() ? otherwise : dataTypeFromNumber(static_cast<int64_t>(block.dArg(0)));
}

}  // namespace nd4j::ops
