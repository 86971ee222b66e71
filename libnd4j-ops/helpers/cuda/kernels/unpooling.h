#pragma once

// Kernels that follow indices which a caller gave. They stay within their arrays whatever the indices hold.

#include "helpers/cuda/kernels/window_grid.h"

namespace nd4j::cuda {

/// The indices of a window's output.
struct Indices {
  IndexMode mode;
  PlaneSize inputPlane;
  const int64_t* values;

  /// The input cell that an index of the output at `site` names, or -1 if that is no cell of the same plane.
  ND4J_HOST_DEVICE Cell cellOf(const NarrowWindow& window, const Site& site, int64_t index) const {
    if (index < 0 || index >= reference::indexLimit(window, mode)) return -1;
    const reference::Address address = reference::decodeIndex(window, mode, site.planeNumber(), index);
    return address.plane == site.planeNumber() ? static_cast<Cell>(address.cell) : -1;
  }

  ND4J_HOST_DEVICE Position positionOf(int64_t cell) const { return inputPlane.split(cell); }

  /// The last window over an input cell that holds `index`, or -1.
  ND4J_HOST_DEVICE Cell lastHolder(const NarrowWindow& window, const Site& site, const Position& input,
                                   int64_t index) const {
    const auto held = site.planeIn(values, window.outputCells());
    Cell last = -1;
    reference::windowsOver(window, input).forEach([&](Cell cell, const Position& /*position*/) {
      if (held[cell] == index) last = cell;
    });
    return last;
  }
};

/// Over the output. Raises a flag if an index lies outside its own window, where max pooling never puts one and a
/// gather would not find it.
struct FindStrayIndex {
  WindowGrid grid;
  Indices indices;
  bool allowsEmpty;  ///< The index -1.
  std::int32_t* found;

  ND4J_HOST_DEVICE void operator()(int64_t thread) const {
    const Site site = grid[thread];
    const int64_t index = indices.values[thread];
    if (index == -1 && allowsEmpty) return;
    const Cell cell = indices.cellOf(grid.window, site, index);
    if (cell < 0 || !covers(site.position, indices.positionOf(cell))) *found = 1;  // threads that race here agree
  }

 private:
  ND4J_HOST_DEVICE bool covers(const Position& output, const Position& input) const {
    bool inside = true;
    ND4J_UNROLL
    for (int axis = 0; axis < Window::kAxes; ++axis) {
      const BasicSpan<Cell> span = grid.window.axes[axis].cellsOf(output[axis]);
      const Cell step = floorDivide<Cell>(input[axis] - span.first, span.step);
      inside = inside && step >= 0 && step < span.count && span[step] == input[axis];
    }
    return inside;
  }
};

/// Over the window's input, which is y.
template <class Bits>
struct Unpool {
  WindowGrid grid;
  Indices indices;
  const Bits* x;
  Bits* y;

  ND4J_HOST_DEVICE void operator()(int64_t thread) const {
    const Site site = grid[thread];
    const int64_t own = reference::encodeIndex(grid.window, indices.mode, site.planeNumber(), site.cell);
    const Cell holder = indices.lastHolder(grid.window, site, site.position, own);
    y[thread] = holder < 0 ? Bits{0} : site.planeIn(x, grid.window.outputCells())[holder];
  }
};

/// Over the window's output, which is dx. Of duplicates, only the last reached y, and it alone takes the gradient.
template <class Bits>
struct UnpoolGradient {
  WindowGrid grid;
  Indices indices;
  const Bits* dy;
  Bits* dx;

  ND4J_HOST_DEVICE void operator()(int64_t thread) const {
    const Site site = grid[thread];
    const int64_t index = indices.values[thread];
    const Cell cell = indices.cellOf(grid.window, site, index);
    const bool won = cell >= 0 && indices.lastHolder(grid.window, site, indices.positionOf(cell), index) == site.cell;
    dx[thread] = won ? site.planeIn(dy, grid.window.inputCells())[cell] : Bits{0};
  }
};

}  // namespace nd4j::cuda
