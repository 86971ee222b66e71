#include "helpers/cpu/roi_kernels.h"

#include "helpers/cpu/simd/targets.h"
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "helpers/cpu/roi_kernels.cpp"
#include <hwy/foreach_target.h>

#include "helpers/cpu/simd/transpose-inl.h"
#include "helpers/cpu/window/channel_walker-inl.h"

HWY_BEFORE_NAMESPACE();
namespace nd4j::cpu::HWY_NAMESPACE {

template <class T>
Taps<T> tapsOf(const reference::Box& box, int64_t channels, Tap<T>* into) {
  Tap<T>* next = into;
  const auto& [depth, rows, columns] = box.spans;
  for (int64_t row = rows.first; row < rows.first + rows.count; ++row) {
    const int64_t first = row * box.width + columns.first;
    for (int64_t cell = first; cell < first + columns.count; ++cell) *next++ = {cell * channels, cell};
  }
  return {into, next};
}

template <class T>
void roiPoolOf(const LaunchContext& launch, const RegionBins& bins, const NDArray& x, NDArray& y) {
  const int64_t channels = x.sizeAt(3);
  const int64_t cells = x.sizeAt(1) * x.sizeAt(2);
  const int64_t regionLength = bins.bins() * channels;
  launch.parallelFor(bins.regions(), 4 * regionLength * sizeof(T), [&](int64_t begin, int64_t end) {
    const Scratch<Tap<T>> room(cells);
    const Scratch<T> maxima(regionLength);
    MaxReducer<T> reducer{{x.data<T>(), maxima.data()}};
    for (int64_t region = begin; region < end; ++region) {
      for (int64_t bin = 0; bin < bins.bins(); ++bin) {
        const Taps<T> taps = tapsOf(bins.cellsOf(region, bin), channels, room.data());
        if (taps.empty()) {
          std::fill_n(maxima.data() + bin * channels, channels, T{0});
        } else {
          reduceRuns(reducer, taps, {{bins.imageOf(region) * cells * channels, bin * channels}, channels});
        }
      }
      transposeMatrix(maxima.data(), channels, y.data<T>() + region * regionLength, bins.bins(), bins.bins(), channels);
    }
  });
}

template <class T>
void roiPoolBackwardOf(const LaunchContext& launch, const RegionBins& bins, const NDArray& x, const NDArray& dy,
                       NDArray& dx) {
  constexpr int64_t kGroup = 64 / sizeof(T);  // regions overlap, so threads share out channels instead
  const int64_t channels = x.sizeAt(3);
  const int64_t cells = x.sizeAt(1) * x.sizeAt(2);
  launch.parallelFor(ceilDivide(channels, kGroup), 16 * kGroup * bins.regions() * bins.bins(),
                     [&](int64_t begin, int64_t end) {
                       const int64_t first = begin * kGroup;
                       const int64_t count = std::min(end * kGroup, channels) - first;
                       const Scratch<Tap<T>> room(cells);
                       const Scratch<T> maxima(count);
                       const Scratch<int64_t> winners(count);
                       ArgMaxReducer<T> reducer{{x.data<T>(), maxima.data()}, winners.data()};
                       for (int64_t region = 0; region < bins.regions(); ++region) {
                         const int64_t image = bins.imageOf(region) * cells * channels + first;
                         const T* const from = dy.data<T>() + (region * channels + first) * bins.bins();
                         T* const to = dx.data<T>() + image;
                         for (int64_t bin = 0; bin < bins.bins(); ++bin) {
                           const Taps<T> taps = tapsOf(bins.cellsOf(region, bin), channels, room.data());
                           if (taps.empty()) continue;
                           reduceRuns(reducer, taps, {{image, 0}, count});
                           for (int64_t channel = 0; channel < count; ++channel)
                             to[winners[channel] * channels + channel] += from[channel * bins.bins() + bin];
                         }
                       }
                     });
}

void roiPool(const LaunchContext& launch, const RegionBins& bins, const NDArray& x, NDArray& y) {
  dispatchReal(x.dataType(), [&]<class T>() { roiPoolOf<T>(launch, bins, x, y); });
}

void roiPoolBackward(const LaunchContext& launch, const RegionBins& bins, const NDArray& x, const NDArray& dy,
                     NDArray& dx) {
  dispatchReal(x.dataType(), [&]<class T>() { roiPoolBackwardOf<T>(launch, bins, x, dy, dx); });
}

}  // namespace nd4j::cpu::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace nd4j::cpu {

HWY_EXPORT(roiPool);
HWY_EXPORT(roiPoolBackward);

void roiPool(const LaunchContext& launch, const RegionBins& bins, const NDArray& x, NDArray& y) {
  HWY_DYNAMIC_DISPATCH(roiPool)(launch, bins, x, y);
}

void roiPoolBackward(const LaunchContext& launch, const RegionBins& bins, const NDArray& x, const NDArray& dy,
                     NDArray& dx) {
  HWY_DYNAMIC_DISPATCH(roiPoolBackward)(launch, bins, x, dy, dx);
}

}  // namespace nd4j::cpu
#endif
