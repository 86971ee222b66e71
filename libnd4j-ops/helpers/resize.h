#pragma once

#include <array>

#include "nd4j/array/named_enum.h"
#include "nd4j/array/ndarray.h"
#include "nd4j/helpers/launch_context.h"

namespace nd4j {

NAMED_ENUM(ResizeMode, nearest, linear);

/// Where in the input an output cell lies. The names and meanings are ONNX's.
NAMED_ENUM(ResizeCoordinates, half_pixel, half_pixel_symmetric, pytorch_half_pixel, align_corners, asymmetric,
           tf_half_pixel_for_nn);

/// Which cell is the nearest. `legacy` rounds down when enlarging, and up when shrinking.
NAMED_ENUM(ResizeRounding, round_prefer_floor, round_prefer_ceil, floor, ceil, legacy);

struct Resizing {
  ResizeMode mode;
  ResizeCoordinates coordinates;
  ResizeRounding rounding;
  /// For each axis, the output's size over the input's, before the former was rounded to a whole number.
  std::array<double, kMaxRank> scales;
};

namespace helpers {

/// Resamples x to y's shape, one axis after the other. Linear interpolation needs floats.
void resize(const LaunchContext& launch, const Resizing& resizing, const NDArray& x, NDArray& y);

}  // namespace helpers
}  // namespace nd4j
