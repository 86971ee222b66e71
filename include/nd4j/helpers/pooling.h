#pragma once

// Pooling and its relatives. Arrays may have any strides; their shapes must be the window's.

#include "nd4j/array/ndarray.h"
#include "nd4j/helpers/launch_context.h"
#include "nd4j/helpers/window.h"

namespace nd4j {

/// What an average divides by.
enum class Divisor : std::uint8_t {
  inputCells,   ///< The window's cells inside the input.
  paddedCells,  ///< Those, and the ones in declared padding.
  kernel,       ///< The whole kernel, always.
  none,         ///< A plain sum.
};

/// How a window becomes one value.
struct Pooling {
  enum class Kind : std::uint8_t { max, average, lp };

  Kind kind;
  Divisor divisor = Divisor::none;
  double p = 1;

  static constexpr Pooling max() { return {Kind::max}; }
  static constexpr Pooling average(Divisor divisor) { return {Kind::average, divisor}; }
  static constexpr Pooling lp(double p) { return {Kind::lp, Divisor::none, p}; }
};

/// What the index of a maximum counts within, always as if channels came first: its plane, the whole array, the whole
/// array with each plane in column-major order, or its image.
NAMED_ENUM(IndexMode, none, plane, flat, flat_column_major, image);

/// Boxes to pool: `rois` has rows of (batch index, x1, y1, x2, y2), in the coordinates of an image that is
/// 1 / `scale` times as large as the array.
struct Regions {
  const NDArray& rois;
  double scale;
};

namespace helpers {

ND4J_API void pool(const LaunchContext& launch, const Window& window, const Pooling& pooling, const NDArray& x,
                   NDArray& y);
ND4J_API void poolBackward(const LaunchContext& launch, const Window& window, const Pooling& pooling, const NDArray& x,
                           const NDArray& dy, NDArray& dx);

/// A window without cells has the index -1.
ND4J_API void maxPoolWithIndices(const LaunchContext& launch, const Window& window, IndexMode mode, const NDArray& x,
                                 NDArray& y, NDArray& indices);
/// Adds each `dy` to the cell at its index. Throws if an index is out of range and not -1.
ND4J_API void maxPoolBackward(const LaunchContext& launch, const Window& window, IndexMode mode, const NDArray& dy,
                              const NDArray& indices, NDArray& dx);

/// Puts each `x` at its index and zeros elsewhere; the last duplicate wins. `y` is the window's input.
ND4J_API void unpool(const LaunchContext& launch, const Window& window, IndexMode mode, const NDArray& x,
                     const NDArray& indices, NDArray& y);
ND4J_API void unpoolBackward(const LaunchContext& launch, const Window& window, IndexMode mode, const NDArray& dy,
                             const NDArray& indices, NDArray& dx);

/// `x` is [N, C, H, W], and `y` is [regions, C, bins down, bins across].
ND4J_API void roiPool(const LaunchContext& launch, const Regions& regions, const NDArray& x, NDArray& y);
ND4J_API void roiPoolBackward(const LaunchContext& launch, const Regions& regions, const NDArray& x, const NDArray& dy,
                              NDArray& dx);

}  // namespace helpers
}  // namespace nd4j
