#pragma once

#include "array/require.h"
#include "nd4j/array/ndarray.h"

namespace nd4j::ops {

/// Torch's volumetric ops take one volume or a batch of them.
inline void requireVolumes(const Shape& shape) {
  requireShape(shape.size() == 4 || shape.size() == 5,
               "needs an input [C, T, H, W] or [N, C, T, H, W], but got the shape {}", shape);
}

}  // namespace nd4j::ops
