#include "helpers/cpu/scatter.h"

#include <atomic>
#include <utility>

#include "helpers/element_bits.h"
#include "helpers/reference/window_rules.h"

// Scalar on purpose: hardware scatters are no faster, and cannot add duplicates.

namespace nd4j::cpu {
namespace {

/// The planes of one outer index: one for channels first, all of an image's for channels last.
struct Block {
  const int64_t* indices;
  int64_t pooledCells;
  std::uint64_t cells;
  int64_t inner;
  std::uint64_t firstIndex;  ///< Of the first plane's first cell.
  std::uint64_t planeStep;   ///< From one plane's indices to the next one's.

  /// Calls `visit(pooled offset, unpooled offset)` in order, or in reverse.
  template <bool kReversed, class Visit>
  bool forEachLink(bool skipsEmpty, const Visit& visit) const {
    const auto walk = [&, *this](auto planes) {
      for (int64_t step = 0; step < pooledCells; ++step) {
        const int64_t pooledCell = kReversed ? pooledCells - 1 - step : step;
        for (int64_t plane = 0; plane < planes; ++plane) {
          const int64_t at = pooledCell * planes + plane;
          const std::uint64_t cell = static_cast<std::uint64_t>(indices[at]) - firstIndex - plane * planeStep;
          if (cell < cells) [[likely]] {
            visit(at, cell * planes + plane);
          } else if (!skipsEmpty || indices[at] != -1) {
            return false;
          }
        }
      }
      return true;
    };
    return inner == 1 ? walk(std::integral_constant<int64_t, 1>()) : walk(inner);
  }
};

/// Calls `visit(block, pooled offset, unpooled offset)` for each block, and says whether all succeeded.
template <class Visit>
bool forEachBlock(const LaunchContext& launch, const Window& window, IndexMode mode, const int64_t* indices,
                  const Visit& visit) {
  if (mode == IndexMode::flat_column_major) return false;
  const int64_t inner = window.inner();
  const int64_t pooledSize = window.outputCells() * inner;
  const int64_t unpooledSize = window.inputCells() * inner;
  const bool perPlane = mode == IndexMode::none || mode == IndexMode::plane;
  std::atomic<bool> succeeded = true;
  launch.parallelFor(window.outer(), pooledSize * 32 + unpooledSize * 4, [&](int64_t begin, int64_t end) {
    for (int64_t outer = begin; outer < end; ++outer) {
      const Block block{indices + outer * pooledSize,
                        window.outputCells(),
                        static_cast<std::uint64_t>(window.inputCells()),
                        inner,
                        static_cast<std::uint64_t>(reference::encodeIndex(window, mode, outer * inner, 0)),
                        static_cast<std::uint64_t>(perPlane ? 0 : window.inputCells())};
      if (!visit(block, outer * pooledSize, outer * unpooledSize)) succeeded = false;
    }
  });
  return succeeded;
}

template <class T, class Combine>
bool scatter(const LaunchContext& launch, const Window& window, IndexMode mode, const T* pooled, const int64_t* indices,
             T* unpooled, bool skipsEmpty, const Combine& combine) {
  return forEachBlock(launch, window, mode, indices, [&](const Block& block, int64_t pooledAt, int64_t unpooledAt) {
    const T* const from = pooled + pooledAt;
    T* const to = unpooled + unpooledAt;
    std::fill_n(to, block.cells * block.inner, T{0});  // here, so that the block is still cached for the scatter
    return block.forEachLink<false>(skipsEmpty,
                                    [=](int64_t source, int64_t target) { combine(to[target], from[source]); });
  });
}

}  // namespace

bool scatterAdding(const LaunchContext& launch, const Window& window, IndexMode mode, const NDArray& pooled,
                   const int64_t* indices, NDArray& unpooled) {
  return dispatchReal(pooled.dataType(), [&]<class T>() {
    return scatter(launch, window, mode, pooled.data<T>(), indices, unpooled.data<T>(), true,
                   [](T& cell, T value) { cell += value; });
  });
}

bool scatterReplacing(const LaunchContext& launch, const Window& window, IndexMode mode, const NDArray& pooled,
                      const int64_t* indices, NDArray& unpooled) {
  return !pooled.isEmpty() && dispatchBits(pooled.dataType(), [&]<class T>() {
    return scatter(launch, window, mode, bitsOf<T>(pooled), indices, bitsOf<T>(unpooled), false,
                   [](T& cell, T value) { cell = value; });
  });
}

bool gatherOnce(const LaunchContext& launch, const Window& window, IndexMode mode, const NDArray& unpooled,
                const int64_t* indices, NDArray& pooled) {
  return !pooled.isEmpty() && dispatchBits(pooled.dataType(), [&]<class T>() {
    return forEachBlock(launch, window, mode, indices, [&](const Block& block, int64_t pooledAt, int64_t unpooledAt) {
      const int64_t size = block.cells * block.inner;
      const Scratch<T> remaining(size);
      std::copy_n(bitsOf<T>(unpooled) + unpooledAt, size, remaining.data());
      return block.forEachLink<true>(
          false, [from = remaining.data(), to = bitsOf<T>(pooled) + pooledAt](int64_t target, int64_t source) {
            to[target] = std::exchange(from[source], T{0});
          });
    });
  });
}

}  // namespace nd4j::cpu
