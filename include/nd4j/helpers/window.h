#pragma once

#include <algorithm>
#include <array>
#include <numeric>
#include <span>
#include <utility>

#include "nd4j/array/named_enum.h"
#include "nd4j/array/shape.h"

namespace nd4j {

NAMED_ENUM(Layout, channels_first, channels_last);
NAMED_ENUM(AutoPad, explicit_, same_upper, same_lower, valid);

/// Division that rounds down or up, also for a negative numerator. The divisor is positive.
template <class Int = int64_t>
constexpr Int floorDivide(std::type_identity_t<Int> a, std::type_identity_t<Int> b) {
  return b == 1 ? a : a / b - (a % b < 0 ? 1 : 0);
}
template <class Int = int64_t>
constexpr Int ceilDivide(std::type_identity_t<Int> a, std::type_identity_t<Int> b) {
  return -floorDivide<Int>(-a, b);
}

/// For positive numbers. Kernels cannot use std::gcd: it calls a host builtin, which nvcc drops without a warning.
template <class Int>
constexpr Int commonDivisor(Int a, Int b) {
  while (b != 0) a = std::exchange(b, a % b);
  return a;
}

/// Evenly spaced positions along one axis.
template <class Int>
struct BasicSpan {
  Int first = 0;
  Int count = 0;
  Int step = 1;
  /// How many positions before `first` were dropped for lying outside the array.
  Int skipped = 0;

  constexpr Int operator[](Int index) const { return first + index * step; }
};
using Span = BasicSpan<int64_t>;

/// The windows along one spatial axis. Tap t of window o reads the input cell o * stride - padBefore + t * dilation.
/// CUDA kernels count in 32 bits, and everything else in 64.
template <class Int>
struct BasicWindowAxis {
  using Span = BasicSpan<Int>;

  Int input = 1;
  Int output = 1;
  Int kernel = 1;
  Int stride = 1;
  Int dilation = 1;
  Int padBefore = 0;  ///< Negative where the first cells are not read.
  Int padAfter = 0;
  /// The windows instead divide the input evenly, rounding outwards; only `input` and `output` count.
  bool adaptive = false;

  /// The distance from the first tap to just past the last.
  constexpr Int reach() const { return (kernel - 1) * dilation + 1; }

  constexpr Int cell(Int window, Int tap) const { return window * stride - padBefore + tap * dilation; }

  /// The cells from the first window's first tap to the last one's last, padding included.
  constexpr Int extent() const { return (output - 1) * stride + reach(); }

  /// The input cells among those.
  constexpr Span cellsInReach() const {
    const Int first = std::max<Int>(-padBefore, 0);
    return spanOf(first, std::min(extent() - padBefore, input) - first, 1, 0);
  }

  /// Whether each window is just the cell at its own position.
  constexpr bool isIdentity() const {
    return input == output && (adaptive || (kernel == 1 && stride == 1 && padBefore == 0));
  }

  /// The input cells that a window covers.
  constexpr Span cellsOf(Int window) const {
    if (adaptive) return evenShare(window, output, input);
    const Int start = cell(window, 0);
    const Int skipped = start < 0 ? ceilDivide<Int>(-start, dilation) : 0;
    const Int end = start + reach() > input ? ceilDivide<Int>(input - start, dilation) : kernel;
    return spanOf(start + skipped * dilation, end - skipped, dilation, skipped);
  }

  /// The windows that cover an input cell.
  constexpr Span windowsOver(Int inputCell) const {
    if (adaptive) return evenShare(inputCell, input, output);
    const Int padded = inputCell + padBefore;
    const Int lowest = ceilDivide<Int>(padded - reach() + 1, stride);
    const Int last = std::min(floorDivide<Int>(padded, stride), output - 1);
    Int first = std::max<Int>(lowest, 0);
    if (dilation == 1) return spanOf(first, last - first + 1, 1, first - lowest);
    while (first <= last && (padded - first * stride) % dilation != 0) ++first;
    const Int step = dilation / commonDivisor(stride, dilation);
    return spanOf(first, floorDivide<Int>(last - first, step) + 1, step, (first - lowest) / step);
  }

  /// The tap by which a window reads a cell that it covers.
  constexpr Int tapAt(Int window, Int inputCell) const {
    return floorDivide<Int>(inputCell - cell(window, 0), dilation);
  }

  /// The windows whose tap `tap` is inside the input.
  constexpr Span windowsWithTap(Int tap) const {
    const Int first = std::max<Int>(ceilDivide<Int>(-cell(0, tap), stride), 0);
    return spanOf(first, std::min(ceilDivide<Int>(input - cell(0, tap), stride), output) - first, 1, 0);
  }

  /// The windows that lie wholly inside the input.
  constexpr Span interior() const {
    if (adaptive) return {};
    const Span left = windowsWithTap(0);
    const Span right = windowsWithTap(kernel - 1);
    return spanOf(left.first, left.count > 0 ? right.first + right.count - left.first : 0, 1, 0);
  }

  /// A window's taps in the input or its declared padding, which leaves out any overhang of ceil mode.
  constexpr Int paddedTapsOf(Int window) const {
    return std::min(kernel, ceilDivide<Int>(input + padAfter - cell(window, 0), dilation));
  }

 private:
  static constexpr Span spanOf(Int first, Int count, Int step, Int skipped) {
    return count > 0 ? Span{first, count, count > 1 ? step : 1, skipped} : Span{};
  }

  static constexpr Span evenShare(int64_t index, int64_t shares, int64_t total) {
    const int64_t first = index * total / shares;
    return {static_cast<Int>(first), static_cast<Int>(ceilDivide((index + 1) * total, shares) - first)};
  }
};
using WindowAxis = BasicWindowAxis<int64_t>;

/// The input cells of an axis that are a stride apart. All are reached by the same taps, so the transpose of a
/// convolution is, on these cells, an ordinary convolution of the windows.
struct TransposedPhase {
  Span cells;
  Span taps;        ///< From the last to the first.
  WindowAxis axis;  ///< Of that convolution.

  constexpr TransposedPhase(const WindowAxis& whole, int64_t firstCell) {
    const int64_t padded = firstCell + whole.padBefore;
    const int64_t common = std::gcd(whole.stride, whole.dilation);
    int64_t last = whole.kernel - 1;
    while (last >= 0 && (padded - last * whole.dilation) % whole.stride != 0) --last;
    cells = {firstCell, ceilDivide(whole.input - firstCell, whole.stride), whole.stride};
    taps = {last, floorDivide(last, whole.stride / common) + 1, -whole.stride / common};
    axis = {whole.output,
            cells.count,
            taps.count,
            1,
            whole.dilation / common,
            (last * whole.dilation - padded) / whole.stride};
  }
};

/// How the number of windows is rounded when the last one does not end with the padded input.
enum class Rounding : std::uint8_t {
  floor,
  ceil,        ///< Keeps an overhanging window, unless it would start past the input.
  towardZero,  ///< ND4J: as floor, but a kernel that is too large by less than a stride gives one window.
  atLeastOne,  ///< MIGraphX: as floor, but any kernel that is too large gives one window.
};

/// What a caller says about windows. `kernel` has one value per spatial axis, and the others may be empty.
struct WindowOptions {
  std::span<const int64_t> kernel{};
  std::span<const int64_t> strides{};
  std::span<const int64_t> dilations{};
  std::span<const int64_t> pads{};  ///< All the beginnings, then all the ends.
  AutoPad autoPad = AutoPad::explicit_;
  Rounding rounding = Rounding::floor;
  Layout layout = Layout::channels_first;
  /// ND4J: where SAME needs less than the whole input, the windows are centred instead of starting at cell 0.
  bool unclampedSame = false;
};

/// The geometry of windows that slide over a batch of images with one to three spatial axes.
/// The only place that knows kernel, stride, dilation, padding and rounding arithmetic.
struct ND4J_API Window {
  using Int = int64_t;
  static constexpr int kAxes = 3;

  int64_t batch = 1;
  int64_t channels = 1;
  Layout layout = Layout::channels_first;
  int rank = 0;
  /// Depth, height and width. With fewer spatial axes, the leading ones have size 1.
  std::array<WindowAxis, kAxes> axes;

  /// The windows over an input of shape `image`. Like all the factories, throws if the sizes do not fit.
  static Window over(const Shape& image, const WindowOptions& options);

  /// The same with a given number of windows per axis, whether or not they fit the image.
  static Window over(const Shape& image, const WindowOptions& options, std::span<const int64_t> counts);

  /// The windows whose output has the shape `pooled`, over the smallest input that gives it (stride times the output
  /// for SAME) plus `extra` cells per axis. For transposed ops.
  static Window producing(const Shape& pooled, const WindowOptions& options, std::span<const int64_t> extra = {});

  /// The same over an input of a given spatial size, whether or not it gives that output.
  static Window producingSize(const Shape& pooled, const WindowOptions& options, std::span<const int64_t> size);

  static Window adaptive(const Shape& image, std::span<const int64_t> outputSize, Layout layout);

  /// One window that covers each whole plane.
  static Window global(const Shape& image, Layout layout);

  /// The spatial axis `index`, counting only the image's own.
  constexpr const WindowAxis& axis(int index) const { return axes[kAxes - rank + index]; }
  constexpr WindowAxis& axis(int index) { return axes[kAxes - rank + index]; }

  constexpr int64_t inputCells() const { return axes[0].input * axes[1].input * axes[2].input; }
  constexpr int64_t outputCells() const { return axes[0].output * axes[1].output * axes[2].output; }

  /// In either layout an array is [outer, depth, height, width, inner], with the channels in `outer` or in `inner`.
  constexpr int64_t outer() const { return layout == Layout::channels_first ? batch * channels : batch; }
  constexpr int64_t inner() const { return layout == Layout::channels_first ? 1 : channels; }

  /// The number of taps of a kernel. Throws on overflow.
  int64_t taps() const;

  Dims inputSize() const;
  Dims outputSize() const;
  /// A whole shape in this layout.
  Shape shapeOf(int64_t channelCount, const Dims& spatialSize) const;
  Shape inputShape() const;
  Shape outputShape() const;
};

}  // namespace nd4j
