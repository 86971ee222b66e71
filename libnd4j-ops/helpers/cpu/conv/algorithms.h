#pragma once

// The ways to convolve. Images are as in images.h, weights have three kernel axes, and nothing is empty.
// The vector kernels work in float32.

#include "helpers/cpu/conv/images.h"

namespace nd4j::cpu {

/// The shape of the register tile on the SIMD target in use.
struct VectorUnit {
  int64_t lanes;
  /// The most output channels of a tile. Packed weights are panels of this width, and then one for the rest.
  int64_t panel;

  bool operator==(const VectorUnit&) const = default;
  int64_t padded(int64_t channels) const { return ceilDivide(channels, lanes) * lanes; }
};
VectorUnit vectorUnit();

/// Each group's panels in turn, as [taps, input channels, panel]; unused lanes are 0.
void packPanels(const LaunchContext& launch, const NDArray& weights, const VectorUnit& unit, float* packed);

/// A register-tiled product that reads each window in place. `x` may have any type and strides, and PaddedInput must
/// suit the window.
void convolveDirectly(const LaunchContext& launch, const Convolution& convolution, const NDArray& x,
                      const float* packed, const Destination<float>& to);

/// The weights' gradient by the same product, with dy as its panels. `dy` is dense float32.
void weightGradientDirectly(const LaunchContext& launch, const Convolution& convolution, const NDArray& x,
                            const NDArray& dy, NDArray& dw);

/// Winograd's method over height and width turns a square of 6x6 inputs into a tile of results with 36 multiplications:
/// a quarter of the usual number for a 3x3 kernel, and about a third for 5x5.
inline constexpr int kWinogradSide = 6;
inline constexpr int kWinogradPoints = kWinogradSide * kWinogradSide;
constexpr int64_t winogradTileFor(int64_t kernel) { return kWinogradSide + 1 - kernel; }

/// Each group's panels in turn, as [points, depth taps, input channels, panel].
void packWinograd(const LaunchContext& launch, const NDArray& weights, float* packed);

/// Returns false, with the result unfinished, if a sum is not finite: a whole tile would share its infinity or NaN.
bool convolveWinograd(const LaunchContext& launch, const Convolution& convolution, const NDArray& x,
                      const float* packed, const Destination<float>& to);

/// For one input and one output channel per group. `packed` is [taps, channels].
void convolveDepthwise(const LaunchContext& launch, const Convolution& convolution, const NDArray& x,
                       const float* packed, const Destination<float>& to);

/// Copies a few windows at a time into columns, and multiplies those on OpenBLAS. For float or double.
template <class T>
void convolveColumns(const LaunchContext& launch, const Convolution& convolution, const NDArray& x,
                     const NDArray& weights, const Destination<T>& to);

/// The same for the weights' gradient. `dy` is dense.
template <class T>
void weightGradientByColumns(const LaunchContext& launch, const Convolution& convolution, const NDArray& x,
                             const NDArray& dy, NDArray& dw);

}  // namespace nd4j::cpu
