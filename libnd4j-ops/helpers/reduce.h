#pragma once

#include <bitset>

#include "nd4j/array/ndarray.h"
#include "nd4j/helpers/launch_context.h"

namespace nd4j::helpers {

using AxisSet = std::bitset<kMaxRank>;

// clang-format off
enum class Reduction : std::uint8_t {
  sum, product, max, min, mean, norm1, norm2, squaredNorm, maxNorm, any, all,
  variance, deviation,              ///< Divided by the count.
  sampleVariance, sampleDeviation,  ///< Divided by the count less 1.
};
// clang-format on

/// Reduces x over `axes`. y has the remaining elements in any shape, and its type sets the precision.
/// NaN wins a max or min. Over no elements the result is the identity, such as -inf for max, and a mean is NaN.
void reduce(const LaunchContext& launch, Reduction reduction, const NDArray& x, AxisSet axes, NDArray& y);

/// Where the max or min lies, counted in row-major order over `axes`, which must not be empty of elements.
void findExtreme(const LaunchContext& launch, Reduction extreme, bool lastOfTies, const NDArray& x, AxisSet axes,
                 NDArray& y);

/// `shape` without `axes`, or with 1 in their place.
Shape reducedShape(const Shape& shape, AxisSet axes, bool keepAxes);

/// The number of elements that reduce to each result.
int64_t reducedCount(const Shape& shape, AxisSet axes);

}  // namespace nd4j::helpers
