#pragma once

// What each element of a window op's result is. These rules define the right answer for every kernel and device.
// A `Geometry` is a Window, or its 32-bit form on a GPU.

#include <cmath>
#include <limits>

#include "nd4j/helpers/pooling.h"

namespace nd4j::reference {

/// Depth, height and width.
template <class Geometry>
using PositionIn = std::array<typename Geometry::Int, Window::kAxes>;
using Position = PositionIn<Window>;

/// The cells that lie in a span along each axis of a plane.
template <class Int>
struct BasicBox {
  std::array<BasicSpan<Int>, Window::kAxes> spans;
  Int height;  ///< Of the plane.
  Int width;

  /// Calls `visit(cell, position)` in row-major order; `cell` is the flat position in the plane.
  template <class Visit>
  constexpr void forEach(const Visit& visit) const {
    for (Int d = 0; d < spans[0].count; ++d) {
      for (Int h = 0; h < spans[1].count; ++h) {
        for (Int w = 0; w < spans[2].count; ++w) {
          visit((spans[0][d] * height + spans[1][h]) * width + spans[2][w],
                std::array{spans[0][d], spans[1][h], spans[2][w]});
        }
      }
    }
  }
};
using Box = BasicBox<int64_t>;

template <class Geometry>
constexpr BasicBox<typename Geometry::Int> cellsOf(const Geometry& window, const PositionIn<Geometry>& output) {
  const auto& [d, h, w] = window.axes;
  return {{d.cellsOf(output[0]), h.cellsOf(output[1]), w.cellsOf(output[2])}, h.input, w.input};
}

template <class Geometry>
constexpr BasicBox<typename Geometry::Int> windowsOver(const Geometry& window, const PositionIn<Geometry>& input) {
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

/// The greatest of the values offered. NaN wins, and of equal values the first.
template <class T, class Int = int64_t>
struct Maximum {
  T value =
      std::numeric_limits<T>::has_infinity ? -std::numeric_limits<T>::infinity() : std::numeric_limits<T>::lowest();
  Int cell = -1;

  constexpr void offer(T other, Int otherCell) {
    if (cell < 0 || (value == value && !(other <= value))) *this = {other, otherCell};
  }
};

template <class T, class Values, class Int>
constexpr Maximum<T, Int> maximumOf(const Values& x, const BasicBox<Int>& box) {
  Maximum<T, Int> best;
  box.forEach([&](Int cell, const auto& /*position*/) { best.offer(static_cast<T>(x[cell]), cell); });
  return best;
}

/// One axis's factor of an average: the reciprocal of its divisor, or 0 for a window without cells.
template <class Real = double, class Int>
constexpr Real averageFactor(const BasicWindowAxis<Int>& axis, Divisor divisor, std::type_identity_t<Int> window) {
  if (divisor == Divisor::none) return 1;
  const Int count = axis.adaptive || divisor == Divisor::inputCells ? axis.cellsOf(window).count
                    : divisor == Divisor::kernel                    ? axis.kernel
                                                                    : axis.paddedTapsOf(window);
  return count > 0 ? 1 / static_cast<Real>(count) : 0;
}

template <class Real = double, class Geometry>
constexpr Real averageFactor(const Geometry& window, Divisor divisor, const PositionIn<Geometry>& output) {
  const auto& [d, h, w] = window.axes;
  return averageFactor<Real>(d, divisor, output[0]) * averageFactor<Real>(h, divisor, output[1]) *
         averageFactor<Real>(w, divisor, output[2]);
}

/// base^exponent for a base that is not negative. The usual exponents are many times faster than the general one.
template <class Real>
ND4J_HOST_DEVICE Real powerOf(Real base, Real exponent) {
  if (exponent == 1 || exponent == 2) return exponent == 1 ? base : base * base;
  return exponent == Real{0.5} ? std::sqrt(base) : std::pow(base, exponent);
}

/// What a cell adds to the sum behind an average or an Lp norm.
template <class Sum>
ND4J_HOST_DEVICE Sum pooledTerm(const Pooling& pooling, Sum value) {
  return pooling.kind == Pooling::Kind::lp ? powerOf(std::abs(value), static_cast<Sum>(pooling.p)) : value;
}

/// The average or Lp norm that such a sum gives.
template <class Sum>
ND4J_HOST_DEVICE Sum pooledResult(const Pooling& pooling, Sum sum, Sum factor) {
  return pooling.kind == Pooling::Kind::lp ? powerOf(sum, 1 / static_cast<Sum>(pooling.p)) : sum * factor;
}

/// An average or an Lp norm, summed in Sum.
template <class Sum, class Values>
Sum pooledSum(const Window& window, const Pooling& pooling, const Values& x, const Position& output) {
  Sum sum = 0;
  cellsOf(window, output).forEach([&](int64_t cell, const Position& /*position*/) {
    sum += pooledTerm(pooling, static_cast<Sum>(x[cell]));
  });
  return pooledResult(pooling, sum, averageFactor<Sum>(window, pooling.divisor, output));
}

/// Calls `visit(cell, factor)` for each window over an input cell, with the factor of that window's average.
template <class Real, class Geometry, class Visit>
constexpr void forEachShare(const Geometry& window, Divisor divisor, const PositionIn<Geometry>& input,
                            const Visit& visit) {
  using Int = typename Geometry::Int;
  const auto [spans, height, width] = windowsOver(window, input);
  for (Int d = 0; d < spans[0].count; ++d) {
    const Real planeFactor = averageFactor<Real>(window.axes[0], divisor, spans[0][d]);
    for (Int h = 0; h < spans[1].count; ++h) {
      const Real rowFactor = planeFactor * averageFactor<Real>(window.axes[1], divisor, spans[1][h]);
      for (Int w = 0; w < spans[2].count; ++w) {
        visit((spans[0][d] * height + spans[1][h]) * width + spans[2][w],
              rowFactor * averageFactor<Real>(window.axes[2], divisor, spans[2][w]));
      }
    }
  }
}

/// The gradient of an average at one input cell.
template <class Sum, class Values>
constexpr Sum averageGradient(const Window& window, Divisor divisor, const Values& dy, const Position& input) {
  Sum sum = 0;
  forEachShare<Sum>(window, divisor, input,
                    [&](int64_t cell, Sum factor) { sum += static_cast<Sum>(dy[cell]) * factor; });
  return sum;
}

/// The gradient of the Lp norms `y` at one input cell, whose value is `x`.
template <class Sum, class Geometry, class Values>
ND4J_HOST_DEVICE Sum lpGradient(const Geometry& window, Sum p, Sum x, const Values& y, const Values& dy,
                                const PositionIn<Geometry>& input) {
  if (x == 0) return 0;
  Sum sum = 0;
  windowsOver(window, input).forEach([&](auto cell, const auto& /*output*/) {
    const auto norm = static_cast<Sum>(y[cell]);
    if (norm != 0) sum += static_cast<Sum>(dy[cell]) * powerOf(std::abs(x) / norm, p - 1);
  });
  return x < 0 ? -sum : sum;
}

/// The index that `mode` gives to a cell of a plane.
template <class Geometry>
constexpr int64_t encodeIndex(const Geometry& window, IndexMode mode, int64_t plane, int64_t cell) {
  if (cell < 0 || mode == IndexMode::none || mode == IndexMode::plane) return cell;
  const auto& [d, h, w] = window.axes;
  if (mode == IndexMode::flat_column_major) {
    cell = (cell % w.input * h.input + cell / w.input % h.input) * d.input + cell / w.input / h.input;
  }
  return (mode == IndexMode::image ? plane % window.channels : plane) * window.inputCells() + cell;
}

/// The number of valid indices, which count from 0.
template <class Geometry>
constexpr int64_t indexLimit(const Geometry& window, IndexMode mode) {
  if (mode == IndexMode::none || mode == IndexMode::plane) return window.inputCells();
  return (mode == IndexMode::image ? 1 : window.batch) * window.channels * window.inputCells();
}

struct Address {
  int64_t plane;
  int64_t cell;
};

/// Where a valid index points, when it stands in plane `plane`.
template <class Geometry>
constexpr Address decodeIndex(const Geometry& window, IndexMode mode, int64_t plane, int64_t index) {
  if (mode == IndexMode::none || mode == IndexMode::plane) return {plane, index};
  const auto& [d, h, w] = window.axes;
  int64_t cell = index % window.inputCells();
  if (mode == IndexMode::flat_column_major) {
    cell = (cell % d.input * h.input + cell / d.input % h.input) * w.input + cell / d.input / h.input;
  }
  return {(mode == IndexMode::image ? plane - plane % window.channels : 0) + index / window.inputCells(), cell};
}

/// The flat number of the tap by which the window at `output` reads the cell at `input`.
template <class Geometry>
constexpr int64_t tapAt(const Geometry& window, const PositionIn<Geometry>& output, const PositionIn<Geometry>& input) {
  int64_t tap = 0;
  for (int axis = 0; axis < Window::kAxes; ++axis) {
    tap = tap * window.axes[axis].kernel + window.axes[axis].tapAt(output[axis], input[axis]);
  }
  return tap;
}

/// One cell of a folded plane; `columns` is that plane's [taps, windows].
template <class Sum, class Geometry, class Values>
constexpr Sum foldedSum(const Geometry& window, const Values& columns, const PositionIn<Geometry>& input) {
  Sum sum = 0;
  windowsOver(window, input).forEach([&](auto cell, const auto& output) {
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
