#pragma once

// Region-of-interest pooling of [N, C, H, W] into [regions, C, down, across].

#include "helpers/cuda/kernels/window_grid.h"

namespace nd4j::cuda {

struct RegionTable {
  int64_t regions;
  Divider channels;
  Divider down;
  Divider across;
  Divider height;
  Divider width;
  /// For each region: its image, then the first and the end of the cells of each row of bins, then of each column.
  const Cell* entries;

  constexpr int64_t entrySize() const { return 1 + 2 * (down.size() + across.size()); }
  constexpr int64_t imageOf(int64_t region) const { return entries[region * entrySize()]; }
  constexpr const Cell* rowOf(int64_t region, int64_t row) const {
    return entries + region * entrySize() + 1 + 2 * row;
  }
  constexpr const Cell* columnOf(int64_t region, int64_t column) const { return rowOf(region, down.size() + column); }
};

/// A thread for each bin. Either of `y` and `cells`, which gets the places of the maxima, may be null.
template <class T>
struct RegionPool {
  RegionTable table;
  const T* x;
  T* y;
  Cell* cells;

  ND4J_HOST_DEVICE void operator()(int64_t thread) const {
    int64_t region = thread;
    const int64_t column = table.across.split(region);
    const int64_t row = table.down.split(region);
    const int64_t channel = table.channels.split(region);
    const auto spanOf = [](const Cell* ends) { return BasicSpan<Cell>{ends[0], ends[1] - ends[0]}; };
    const reference::BasicBox<Cell> box{
        {BasicSpan<Cell>{0, 1}, spanOf(table.rowOf(region, row)), spanOf(table.columnOf(region, column))},
        static_cast<Cell>(table.height.size()),
        static_cast<Cell>(table.width.size())};
    const T* const plane = x + (table.imageOf(region) * table.channels.size() + channel) * box.height * box.width;
    const auto best = reference::maximumOf<SumOf<T>>(plane, box);
    if (y != nullptr) y[thread] = narrow<T>(best.cell < 0 ? SumOf<T>{0} : best.value);
    if (cells != nullptr) cells[thread] = best.cell;
  }
};

/// A thread for each cell of dx, which visits the bins that hold it.
template <class T>
struct RegionGradient {
  RegionTable table;
  const Cell* cells;
  const T* dy;
  T* dx;

  ND4J_HOST_DEVICE void operator()(int64_t thread) const {
    int64_t image = thread;
    const auto w = static_cast<Cell>(table.width.split(image));
    const auto h = static_cast<Cell>(table.height.split(image));
    const int64_t channel = table.channels.split(image);
    const int64_t down = table.down.size();
    const int64_t across = table.across.size();
    const auto holds = [](const Cell* first, const Cell* last, Cell cell) {
      return cell >= first[0] && cell < last[1];
    };
    SumOf<T> sum = 0;
    for (int64_t region = 0; region < table.regions; ++region) {
      if (table.imageOf(region) != image || !holds(table.columnOf(region, 0), table.columnOf(region, across - 1), w))
        continue;
      for (int64_t row = 0; row < down; ++row) {
        if (!holds(table.rowOf(region, row), table.rowOf(region, row), h)) continue;
        const int64_t first = ((region * table.channels.size() + channel) * down + row) * across;
        for (int64_t bin = first; bin < first + across; ++bin) {
          if (cells[bin] == h * table.width.size() + w) sum += widen(dy[bin]);
        }
      }
    }
    dx[thread] = narrow<T>(sum);
  }
};

}  // namespace nd4j::cuda
