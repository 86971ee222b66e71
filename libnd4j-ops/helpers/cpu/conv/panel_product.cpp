#include "helpers/cpu/conv/panel_product.h"

#include "helpers/cpu/conv/algorithms.h"

#include "helpers/cpu/simd/targets.h"
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "helpers/cpu/conv/panel_product.cpp"
#include <hwy/foreach_target.h>

#include "helpers/cpu/conv/clamp-inl.h"

HWY_BEFORE_NAMESPACE();
namespace nd4j::cpu::HWY_NAMESPACE {

// Six rows of four vectors take 24 of 32 registers, and leave room for the weights and an input: ten loads feed 24
// multiply-adds. With 16 registers the tile is six by two. Narrower panels take more rows instead.
constexpr int kPanelVectors = kPanelWidth / kLanes<float>;
constexpr int kMostRows = 8;
constexpr int rowsFor(int vectors) { return vectors == kPanelVectors ? 6 : kMostRows; }

struct Prefetch {
  std::uintptr_t address;
  std::uintptr_t step;  ///< For each row of weights that a tile uses.
};

template <int kRows, int kVectors>
using Sums = std::array<std::array<Vec<float>, kVectors>, kRows>;

/// Calls `visit(row, vector, lanes)` for each vector of a tile.
template <int kRows, int kVectors, class Lanes, class Visit>
HWY_INLINE void forEachOfTile(const Lanes& last, const Visit& visit) {
#pragma GCC unroll 8
  for (int r = 0; r < kRows; ++r) {
#pragma GCC unroll 4
    for (int v = 0; v < kVectors - 1; ++v) visit(r, v, AllLanes<float>());
    visit(r, kVectors - 1, last);
  }
}

template <int kRows, int kVectors>
HWY_INLINE void accumulate(Sums<kRows, kVectors>& sums, const PanelProduct& product, const PanelProduct::Row* rows,
                           Prefetch& prefetch) {
  std::array<const float*, kRows> sources;
#pragma GCC unroll 8
  for (int r = 0; r < kRows; ++r) sources[r] = product.source + rows[r].source;
  const float* weights = product.weights;
  const int64_t step = product.step;
  for (const PanelProduct::Piece& piece : product.pieces) {
    weights += piece.skipped * kVectors * kLanes<float>;
    int64_t k = piece.begin;
    const int64_t end = piece.end;
    do {
      std::array<Vec<float>, kVectors> row;
#pragma GCC unroll 4
      for (int v = 0; v < kVectors; ++v) row[v] = loadedOnce(load(weights + v * kLanes<float>));
      __builtin_prefetch(reinterpret_cast<const void*>(prefetch.address), 0, 2);  // NOLINT(performance-no-int-to-ptr)
      prefetch.address += prefetch.step;
#pragma GCC unroll 8
      for (int r = 0; r < kRows; ++r) {
        const Vec<float> input = splat(sources[r][k]);
#pragma GCC unroll 4
        for (int v = 0; v < kVectors; ++v) sums[r][v] = hn::MulAdd(input, row[v], sums[r][v]);
      }
      weights += kVectors * kLanes<float>;
      k += step;
    } while (k < end);
  }
}

template <int kRows, int kVectors>
HWY_NOINLINE void multiplyTiles(const PanelProduct& product, const PanelProduct::Row* rows, int64_t tiles,
                                Prefetch& shared) {
  constexpr int64_t kStep = kLanes<float>;
  const FirstLanes<float> last(product.channels - (kVectors - 1) * kStep);
  Prefetch prefetch = shared;
  for (; tiles > 0; --tiles, rows += kRows) {
    float* const target = product.target;
    const float* const addend = product.addend;
    Sums<kRows, kVectors> sums;
    if (product.resumes) {
      forEachOfTile<kRows, kVectors>(
          last, [&](int r, int v, const auto& lanes) { sums[r][v] = lanes.load(target + rows[r].target + v * kStep); });
    } else if (const float* const bias = product.bias) {
      forEachOfTile<kRows, kVectors>(last, [&](int r, int v, const auto& lanes) {
        sums[r][v] = r == 0 ? lanes.load(bias + v * kStep) : sums[0][v];
      });
    } else {
      forEachOfTile<kRows, kVectors>(last, [&](int r, int v, const auto& /*lanes*/) { sums[r][v] = splat(0.0F); });
    }
    if (addend != nullptr) {
      forEachOfTile<kRows, kVectors>(
          last, [&](int r, int v, const auto& /*lanes*/) { __builtin_prefetch(addend + rows[r].addend + v * kStep); });
    }

    accumulate<kRows, kVectors>(sums, product, rows, prefetch);

    if (addend != nullptr) {
      forEachOfTile<kRows, kVectors>(last, [&](int r, int v, const auto& lanes) {
        sums[r][v] = hn::Add(sums[r][v], lanes.load(addend + rows[r].addend + v * kStep));
      });
    }
    if (product.finishes) {
      const Clamp clamp{splat(product.low), splat(product.high)};
      forEachOfTile<kRows, kVectors>(last,
                                     [&](int r, int v, const auto& /*lanes*/) { sums[r][v] = clamp(sums[r][v]); });
    }
    std::array<float*, kRows> targets;
    for (int r = 0; r < kRows; ++r) targets[r] = target + rows[r].target;
    forEachOfTile<kRows, kVectors>(
        last, [&](int r, int v, const auto& lanes) { lanes.store(sums[r][v], targets[r] + v * kStep); });
  }
  shared = prefetch;
}

void multiplyPanel(const PanelProduct& product) {
  static constexpr auto kKernels = []<int... kIndices>(std::integer_sequence<int, kIndices...>) {
    return std::array{&multiplyTiles<std::min(kIndices % kMostRows + 1, rowsFor(kIndices / kMostRows + 1)),
                                     kIndices / kMostRows + 1>...};
  }(std::make_integer_sequence<int, kMostRows * kPanelVectors>());
  const auto vectors = static_cast<int>(ceilDivide(product.channels, kLanes<float>));
  const auto kernelFor = [&](int64_t rows) { return kKernels[(vectors - 1) * kMostRows + rows - 1]; };

  // Tiles of nearly equal height, because a last one of a row or two would wait on its own additions.
  const int64_t count = std::ssize(product.rows);
  const int64_t tiles = ceilDivide(count, rowsFor(vectors));
  const int64_t height = count / tiles;
  const int64_t taller = count % tiles;
  const int64_t rowBytes = vectors * sizeof(Vec<float>);
  Prefetch prefetch{reinterpret_cast<std::uintptr_t>(product.weights) + product.depth * rowBytes,
                    static_cast<std::uintptr_t>(std::min<int64_t>(ceilDivide(rowBytes, tiles), 64))};
  if (taller > 0) kernelFor(height + 1)(product, product.rows.data(), taller, prefetch);
  kernelFor(height)(product, product.rows.data() + taller * (height + 1), tiles - taller, prefetch);
}

void copyIntoPanel(const float* source, int64_t pitch, int64_t depth, int64_t channels, float* panel) {
  for (; depth > 0; --depth, source += pitch) {
    forEachVector<float>(channels, [&](int64_t at, const auto& lanes) HWY_ATTR {
      store(lanes.load(source + at), panel);
      panel += kLanes<float>;
    });
  }
}

VectorUnit vectorUnit() { return {kLanes<float>, kPanelWidth}; }

}  // namespace nd4j::cpu::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace nd4j::cpu {

HWY_EXPORT(multiplyPanel);
HWY_EXPORT(copyIntoPanel);
HWY_EXPORT(vectorUnit);

void multiplyPanel(const PanelProduct& product) { HWY_DYNAMIC_DISPATCH(multiplyPanel)(product); }

void copyIntoPanel(const float* source, int64_t pitch, int64_t depth, int64_t channels, float* panel) {
  HWY_DYNAMIC_DISPATCH(copyIntoPanel)(source, pitch, depth, channels, panel);
}

VectorUnit vectorUnit() { return HWY_DYNAMIC_DISPATCH(vectorUnit)(); }

}  // namespace nd4j::cpu
#endif
