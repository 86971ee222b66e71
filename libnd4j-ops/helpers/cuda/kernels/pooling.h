#pragma once

// Pooling and its gradients. A gradient gathers from the windows over its cell, so no two threads write to one place.

#include "helpers/cuda/kernels/window_grid.h"

namespace nd4j::cuda {

/// Over the output. Either of `y` and `indices` may be null.
template <class Channels>
struct MaxPool {
  static constexpr int kLanes = Channels::kLanes;

  WindowGrid grid;
  IndexMode mode;
  const Channels* x;
  Channels* y;
  Pack<int64_t, kLanes>* indices;

  ND4J_HOST_DEVICE void operator()(int64_t thread) const {
    const Site site = grid[thread];
    const auto cells = site.planeIn(x, grid.window.inputCells());
    std::array<reference::Maximum<typename Channels::Sum, Cell>, kLanes> best;
    reference::cellsOf(grid.window, site.position).forEach([&](Cell cell, const Position& /*position*/) {
      const Channels values = cells[cell];
      ND4J_UNROLL
      for (int lane = 0; lane < kLanes; ++lane) best[lane].offer(widen(values.lanes[lane]), cell);
    });
    if (y != nullptr) {
      Channels values;
      ND4J_UNROLL
      for (int lane = 0; lane < kLanes; ++lane)
        values.lanes[lane] = narrow<typename Channels::Element>(best[lane].value);
      y[thread] = values;
    }
    if (indices != nullptr) {
      Pack<int64_t, kLanes> found;
      ND4J_UNROLL
      for (int lane = 0; lane < kLanes; ++lane) {
        found.lanes[lane] = reference::encodeIndex(grid.window, mode, site.planeNumber(lane, kLanes), best[lane].cell);
      }
      indices[thread] = found;
    }
  }
};

/// A sum for each lane of a pack.
template <class Channels>
struct LaneSums {
  std::array<typename Channels::Sum, Channels::kLanes> sums{};

  /// Adds `term(value, lane)` for each lane's value.
  template <class Term>
  ND4J_HOST_DEVICE void add(Channels values, const Term& term) {
    ND4J_UNROLL
    for (int lane = 0; lane < Channels::kLanes; ++lane) sums[lane] += term(widen(values.lanes[lane]), lane);
  }

  template <class Finish>
  ND4J_HOST_DEVICE Channels result(const Finish& finish) const {
    Channels values;
    ND4J_UNROLL
    for (int lane = 0; lane < Channels::kLanes; ++lane)
      values.lanes[lane] = narrow<typename Channels::Element>(finish(sums[lane]));
    return values;
  }
  ND4J_HOST_DEVICE Channels result() const {
    return result([](auto sum) { return sum; });
  }
};

/// Averages or Lp norms, over the output.
template <class Channels>
struct SumPool {
  using Sum = typename Channels::Sum;

  WindowGrid grid;
  Pooling pooling;
  const Channels* x;
  Channels* y;

  ND4J_HOST_DEVICE void operator()(int64_t thread) const {
    const Site site = grid[thread];
    const auto cells = site.planeIn(x, grid.window.inputCells());
    LaneSums<Channels> sums;
    reference::cellsOf(grid.window, site.position).forEach([&](Cell cell, const Position& /*position*/) {
      sums.add(cells[cell], [&](Sum value, int /*lane*/) { return reference::pooledTerm(pooling, value); });
    });
    const Sum factor = reference::averageFactor<Sum>(grid.window, pooling.divisor, site.position);
    y[thread] = sums.result([&](Sum sum) { return reference::pooledResult(pooling, sum, factor); });
  }
};

/// Over the input. Finds each index only if it lies in its own window; see FindStrayIndex.
template <class Channels>
struct MaxGradient {
  using Sum = typename Channels::Sum;
  static constexpr int kLanes = Channels::kLanes;

  WindowGrid grid;
  IndexMode mode;
  const Channels* dy;
  const Pack<int64_t, kLanes>* indices;
  Channels* dx;

  ND4J_HOST_DEVICE void operator()(int64_t thread) const {
    const Site site = grid[thread];
    const auto gradients = site.planeIn(dy, grid.window.outputCells());
    const auto maxima = site.planeIn(indices, grid.window.outputCells());
    std::array<int64_t, kLanes> own;
    ND4J_UNROLL
    for (int lane = 0; lane < kLanes; ++lane) {
      own[lane] = reference::encodeIndex(grid.window, mode, site.planeNumber(lane, kLanes), site.cell);
    }
    LaneSums<Channels> sums;
    reference::windowsOver(grid.window, site.position).forEach([&](Cell cell, const Position& /*position*/) {
      const Pack<int64_t, kLanes> chosen = maxima[cell];
      sums.add(gradients[cell], [&](Sum value, int lane) { return chosen.lanes[lane] == own[lane] ? value : Sum{0}; });
    });
    dx[thread] = sums.result();
  }
};

/// Over the input.
template <class Channels>
struct AverageGradient {
  using Sum = typename Channels::Sum;

  WindowGrid grid;
  Divisor divisor;
  const Channels* dy;
  Channels* dx;

  ND4J_HOST_DEVICE void operator()(int64_t thread) const {
    const Site site = grid[thread];
    const auto gradients = site.planeIn(dy, grid.window.outputCells());
    LaneSums<Channels> sums;
    reference::forEachShare<Sum>(grid.window, divisor, site.position, [&](Cell cell, Sum factor) {
      sums.add(gradients[cell], [&](Sum value, int /*lane*/) { return value * factor; });
    });
    dx[thread] = sums.result();
  }
};

/// Over the input. `y` holds the norms.
template <class Real>
struct LpGradient {
  WindowGrid grid;
  Real p;
  const Real* x;
  const Real* y;
  const Real* dy;
  Real* dx;

  ND4J_HOST_DEVICE void operator()(int64_t thread) const {
    const Site site = grid[thread];
    const int64_t cells = grid.window.outputCells();
    dx[thread] = reference::lpGradient(grid.window, p, x[thread], site.planeIn(y, cells), site.planeIn(dy, cells),
                                       site.position);
  }
};

}  // namespace nd4j::cuda
