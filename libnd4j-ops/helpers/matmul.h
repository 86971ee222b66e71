#pragma once

#include "nd4j/array/ndarray.h"
#include "nd4j/helpers/launch_context.h"

namespace nd4j::helpers {

struct MatmulOptions {
  double alpha = 1;
  /// Broadcasts to the result's shape.
  const NDArray* addend = nullptr;
  double beta = 1;
};

/// The shape [..., M, N] of the product of a[..., M, K] and b[..., K, N]. Throws if they do not fit.
Shape productShape(const Shape& a, const Shape& b);

/// y = alpha * a b + beta * addend. a and b have two axes or more, and the leading ones broadcast. y has the product's
/// elements in any shape. A factor that is contiguous along either of its last two axes is not copied.
void matmul(const LaunchContext& launch, const NDArray& a, const NDArray& b, const MatmulOptions& options, NDArray& y);

}  // namespace nd4j::helpers
