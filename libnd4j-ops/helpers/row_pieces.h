#pragma once

#include <algorithm>

#include "nd4j/helpers/launch_context.h"

namespace nd4j::helpers {

/// Shares the cells of a matrix among threads, however few its rows, and calls `visit(row, firstColumn, count)`.
template <class Visit>
void forEachPieceOfRow(const LaunchContext& launch, int64_t rows, int64_t columns, int64_t cellCost,
                       const Visit& visit) {
  launch.parallelFor(rows * columns, cellCost, [&](int64_t begin, int64_t end) {
    for (int64_t row = begin / columns; row * columns < end; ++row) {
      const int64_t first = std::max<int64_t>(begin - row * columns, 0);
      visit(row, first, std::min(end - row * columns, columns) - first);
    }
  });
}

}  // namespace nd4j::helpers
