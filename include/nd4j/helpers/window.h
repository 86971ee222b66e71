#pragma once

#include <algorithm>
#include <array>
#include <numeric>
#include <span>

#include "nd4j/array/named_enum.h"
#include "nd4j/array/shape.h"

namespace nd4j {

NAMED_ENUM(Layout, channels_first, channels_last);
NAMED_ENUM(AutoPad, explicit_, same_upper, same_lower, valid);

/// Division that rounds down or up, also for a negative numerator. The divisor is positive.
constexpr int64_t floorDivide(int64_t a, int64_t b) { return b == 1 ? a : a / b - (a % b < 0 ? 1 : 0); }
constexpr int64_t ceilDivide(int64_t a, int64_t b) { return -floorDivide(-a, b); }

/// Evenly spaced positions along one axis.
struct Span {
  int64_t first = 0;
  int64_t count = 0;
  int64_t step = 1;
  /// How many positions before `first` were dropped for lying outside the array.
  int64_t skipped = 0;

  constexpr int64_t operator[](int64_t index) const { return first + index * step; }
};

/// The windows along one spatial axis. Tap t of window o reads the input cell o * stride - padBefore + t * dilation.
struct WindowAxis {
  int64_t input = 1;
  int64_t output = 1;
  int64_t kernel = 1;
  int64_t stride = 1;
  int64_t dilation = 1;
  int64_t padBefore = 0;  ///< Negative where the first cells are not read.
  int64_t padAfter = 0;
  /// The windows instead divide the input evenly, rounding outwards; only `input` and `output` count.
  bool adaptive = false;

  /// The distance from the first tap to just past the last.
  constexpr int64_t reach() const { return (kernel - 1) * dilation + 1; }

  constexpr int64_t cell(int64_t window, int64_t tap) const { return window * stride - padBefore + tap * dilation; }

  /// Whether each window is just the cell at its own position.
  constexpr bool isIdentity() const {
    return input == output && (adaptive || (kernel == 1 && stride == 1 && padBefore == 0));
  }

  /// The input cells that a window covers.
  constexpr Span cellsOf(int64_t window) const {
    if (adaptive) return evenShare(window, output, input);
    const int64_t start = cell(window, 0);
    const int64_t skipped = start < 0 ? ceilDivide(-start, dilation) : 0;
    const int64_t end = start + reach() > input ? ceilDivide(input - start, dilation) : kernel;
    return spanOf(start + skipped * dilation, end - skipped, dilation, skipped);
  }

  /// The windows that cover an input cell.
  constexpr Span windowsOver(int64_t inputCell) const {
    if (adaptive) return evenShare(inputCell, input, output);
    const int64_t padded = inputCell + padBefore;
    const int64_t lowest = ceilDivide(padded - reach() + 1, stride);
    const int64_t last = std::min(floorDivide(padded, stride), output - 1);
    int64_t first = std::max<int64_t>(lowest, 0);
    if (dilation == 1) return spanOf(first, last - first + 1, 1, first - lowest);
    while (first <= last && (padded - first * stride) % dilation != 0) ++first;
    const int64_t step = dilation / std::gcd(stride, dilation);
    return spanOf(first, floorDivide(last - first, step) + 1, step, (first - lowest) / step);
  }

  /// The tap by which a window reads a cell that it covers.
  constexpr int64_t tapAt(int64_t window, int64_t inputCell) const {
    return floorDivide(inputCell - cell(window, 0), dilation);
  }

  /// The windows whose tap `tap` is inside the input.
  constexpr Span windowsWithTap(int64_t tap) const {
    const int64_t first = std::max<int64_t>(ceilDivide(-cell(0, tap), stride), 0);
    return spanOf(first, std::min(ceilDivide(input - cell(0, tap), stride), output) - first, 1, 0);
  }

  /// The windows that lie wholly inside the input.
  constexpr Span interior() const {
    if (adaptive) return {};
    const Span left = windowsWithTap(0);
    const Span right = windowsWithTap(kernel - 1);
    return spanOf(left.first, left.count > 0 ? right.first + right.count - left.first : 0, 1, 0);
  }

  /// A window's taps in the input or its declared padding, which leaves out any overhang of ceil mode.
  constexpr int64_t paddedTapsOf(int64_t window) const {
    return std::min(kernel, ceilDivide(input + padAfter - cell(window, 0), dilation));
  }

 private:
  static constexpr Span spanOf(int64_t first, int64_t count, int64_t step, int64_t skipped) {
    return count > 0 ? Span{first, count, count > 1 ? step : 1, skipped} : Span{};
  }

  static constexpr Span evenShare(int64_t index, int64_t shares, int64_t total) {
    const int64_t first = index * total / shares;
    return {first, ceilDivide((index + 1) * total, shares) - first};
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
  Shape inputShape() const { return shapeOf(channels, inputSize()); }
  Shape outputShape() const { return shapeOf(channels, outputSize()); }
};

}  // namespace nd4j
