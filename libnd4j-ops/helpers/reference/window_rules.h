#pragma once

// What each element of a window op's result is. These rules define the right answer for every kernel and device.

#include <cmath>
#include <limits>

#include "nd4j/helpers/pooling.h"

namespace nd4j::reference {

/// Depth, height and width.
using Position = std::array<int64_t, Window::kAxes>;

/// The cells that lie in a span along each axis of a plane.
struct Box {
  std::array<Span, Window::kAxes> spans;
  int64_t height;  ///< Of the plane.
  int64_t width;

  /// Calls `visit(cell, position)` in row-major order; `cell` is the flat position in the plane.
  template <class Visit>
  constexpr void forEach(const Visit& visit) const {
    for (int64_t d = 0; d < spans[0].count; ++d) {
      for (int64_t h = 0; h < spans[1].count; ++h) {
        for (int64_t w = 0; w < spans[2].count; ++w) {
          visit((spans[0][d] * height + spans[1][h]) * width + spans[2][w],
                Position{spans[0][d], spans[1][h], spans[2][w]});
        }
      }
    }
  }
};

constexpr Box cellsOf(const Window& window, const Position& output) {
  const auto& [d, h, w] = window.axes;
  return {{d.cellsOf(output[0]), h.cellsOf(output[1]), w.cellsOf(output[2])}, h.input, w.input};
}

constexpr Box windowsOver(const Window& window, const Position& input) {
  const auto& [d, h, w] = window.axes;
  return {{d.windowsOver(input[0]), h.windowsOver(input[1]), w.windowsOver(input[2])}, h.output, w.output};
}

constexpr Box allInputs(const Window& window) {
  const auto& [d, h, w] = window.axes;
  return {{Span{0, d.input}, Span{0, h.input}, Span{0, w.input}}, h.input, w.input};
}

constexpr Box allOutputs(const Window& window) {
  const auto& [d, h, w] = window.axes;
  return {{Span{0, d.output}, Span{0, h.output}, Span{0, w.output}}, h.output, w.output};
}

/// One channel of one image, in a dense array of either layout.
template <class T>
struct Plane {
  T* first;
  int64_t step;

  constexpr T& operator[](int64_t cell) const { return first[cell * step]; }
};

/// Plane number `plane` = image * channels + channel of an array whose planes have `cells` cells.
template <class T>
constexpr Plane<T> planeOf(T* array, const Window& window, int64_t cells, int64_t plane) {
  if (window.layout == Layout::channels_first) return {array + plane * cells, 1};
  return {array + plane / window.channels * cells * window.channels + plane % window.channels, window.channels};
}

template <class T>
struct Maximum {
  T value =
      std::numeric_limits<T>::has_infinity ? -std::numeric_limits<T>::infinity() : std::numeric_limits<T>::lowest();
  int64_t cell = -1;
};

/// NaN wins, and of equal values the first.
template <class T, class Values>
constexpr Maximum<T> maximumOf(const Values& x, const Box& box) {
  Maximum<T> best;
  box.forEach([&](int64_t cell, const Position& /*position*/) {
    const auto value = static_cast<T>(x[cell]);
    if (best.cell < 0 || (best.value == best.value && !(value <= best.value))) best = {value, cell};
  });
  return best;
}

/// One axis's factor of an average: the reciprocal of its divisor, or 0 for a window without cells.
constexpr double averageFactor(const WindowAxis& axis, Divisor divisor, int64_t window) {
  if (divisor == Divisor::none) return 1;
  const int64_t count = axis.adaptive || divisor == Divisor::inputCells ? axis.cellsOf(window).count
                        : divisor == Divisor::kernel                    ? axis.kernel
                                                                        : axis.paddedTapsOf(window);
  return count > 0 ? 1 / static_cast<double>(count) : 0;
}

constexpr double averageFactor(const Window& window, Divisor divisor, const Position& output) {
  double factor = 1;
  for (int axis = 0; axis < Window::kAxes; ++axis) factor *= averageFactor(window.axes[axis], divisor, output[axis]);
  return factor;
}

/// An average or an Lp norm, summed in Sum.
template <class Sum, class Values>
constexpr Sum pooledSum(const Window& window, const Pooling& pooling, const Values& x, const Position& output) {
  const bool isLp = pooling.kind == Pooling::Kind::lp;
  const auto p = static_cast<Sum>(pooling.p);
  Sum sum = 0;
  cellsOf(window, output).forEach([&](int64_t cell, const Position& /*position*/) {
    const auto value = static_cast<Sum>(x[cell]);
    sum += isLp ? std::pow(std::abs(value), p) : value;
  });
  return isLp ? std::pow(sum, 1 / p) : sum * static_cast<Sum>(averageFactor(window, pooling.divisor, output));
}

/// The gradient of an average at one input cell.
template <class Sum, class Values>
constexpr Sum averageGradient(const Window& window, Divisor divisor, const Values& dy, const Position& input) {
  Sum sum = 0;
  windowsOver(window, input).forEach([&](int64_t cell, const Position& output) {
    sum += static_cast<Sum>(dy[cell]) * static_cast<Sum>(averageFactor(window, divisor, output));
  });
  return sum;
}

/// The gradient of the Lp norms `y` at one input cell, whose value is `x`.
template <class Sum, class Values>
constexpr Sum lpGradient(const Window& window, Sum p, Sum x, const Values& y, const Values& dy, const Position& input) {
  if (x == 0) return 0;
  Sum sum = 0;
  windowsOver(window, input).forEach([&](int64_t cell, const Position& /*output*/) {
    const auto norm = static_cast<Sum>(y[cell]);
    if (norm != 0) sum += static_cast<Sum>(dy[cell]) * std::pow(std::abs(x) / norm, p - 1);
  });
  return x < 0 ? -sum : sum;
}

/// The index that `mode` gives to a cell of a plane.
constexpr int64_t encodeIndex(const Window& window, IndexMode mode, int64_t plane, int64_t cell) {
  if (cell < 0 || mode == IndexMode::none || mode == IndexMode::plane) return cell;
  const auto& [d, h, w] = window.axes;
  if (mode == IndexMode::flat_column_major) {
    cell = (cell % w.input * h.input + cell / w.input % h.input) * d.input + cell / w.input / h.input;
  }
  return (mode == IndexMode::image ? plane % window.channels : plane) * window.inputCells() + cell;
}

/// The number of valid indices, which count from 0.
constexpr int64_t indexLimit(const Window& window, IndexMode mode) {
  if (mode == IndexMode::none || mode == IndexMode::plane) return window.inputCells();
  return (mode == IndexMode::image ? 1 : window.batch) * window.channels * window.inputCells();
}

struct Address {
  int64_t plane;
  int64_t cell;
};

/// Where a valid index points, when it stands in plane `plane`.
constexpr Address decodeIndex(const Window& window, IndexMode mode, int64_t plane, int64_t index) {
  if (mode == IndexMode::none || mode == IndexMode::plane) return {plane, index};
  const auto& [d, h, w] = window.axes;
  int64_t cell = index % window.inputCells();
  if (mode == IndexMode::flat_column_major) {
    cell = (cell % d.input * h.input + cell / d.input % h.input) * w.input + cell / d.input / h.input;
  }
  return {(mode == IndexMode::image ? plane - plane % window.channels : 0) + index / window.inputCells(), cell};
}

/// The flat number of the tap by which the window at `output` reads the cell at `input`.
constexpr int64_t tapAt(const Window& window, const Position& output, const Position& input) {
  int64_t tap = 0;
  for (int axis = 0; axis < Window::kAxes; ++axis) {
    tap = tap * window.axes[axis].kernel + window.axes[axis].tapAt(output[axis], input[axis]);
  }
  return tap;
}

/// One cell of a folded plane; `columns` is that plane's [taps, windows].
template <class Sum, class Values>
constexpr Sum foldedSum(const Window& window, const Values& columns, const Position& input) {
  Sum sum = 0;
  windowsOver(window, input).forEach([&](int64_t cell, const Position& output) {
    sum += static_cast<Sum>(columns[tapAt(window, output, input) * window.outputCells() + cell]);
  });
  return sum;
}

/// The cells of bin `bin` of `bins` between two scaled corners of a region. The rounding is torchvision's, which is
/// also why it is done in the boxes' own precision.
template <class Real>
constexpr Span regionBin(Real from, Real to, int64_t bin, int64_t bins, int64_t size) {
  const Real start = std::round(from);
  const Real binSize = std::max<Real>(std::round(to) - start + 1, 1) / static_cast<Real>(bins);
  const auto clamped = [&](Real cell) { return std::clamp<int64_t>(convert<int64_t>(cell + start), 0, size); };
  const int64_t first = clamped(std::floor(static_cast<Real>(bin) * binSize));
  return {first, std::max<int64_t>(clamped(std::ceil(static_cast<Real>(bin + 1) * binSize)) - first, 0)};
}

}  // namespace nd4j::reference
