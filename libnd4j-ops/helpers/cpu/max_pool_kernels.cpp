#include <atomic>

#include "helpers/cpu/pool_kernels.h"

#include "helpers/cpu/simd/targets.h"
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "helpers/cpu/max_pool_kernels.cpp"
#include <hwy/foreach_target.h>

#include "helpers/cpu/window/pool_passes-inl.h"

HWY_BEFORE_NAMESPACE();
namespace nd4j::cpu::HWY_NAMESPACE {

void maxPool(const LaunchContext& launch, const Window& window, const NDArray& x, NDArray& y, int64_t* cells) {
  dispatchReal(x.dataType(), [&]<class T>() {
    if (cells == nullptr)
      return reduceWindows<MaxReducer<T>>(launch, window, Direction::forward, Divisor::none, x.data<T>(), y.data<T>());
    const PoolPlan<T> plan(window, Direction::forward, Divisor::none, kLanes<T>, true);
    const ArgMaxReducer<T> reducer{{x.data<T>(), y.data<T>()}, cells};
    forEachTile(launch, plan, [&](const PoolPasses<T>& passes, const auto& tile) {
      ArgMaxReducer<T> own = reducer;
      passes.direct(own, tile);
    });
  });
}

template <class T>
bool gatherMaxGradientOf(const LaunchContext& launch, const Window& window, const NDArray& dy, const int64_t* cells,
                         NDArray& dx) {
  if (2 * window.inner() <= std::max<int64_t>(kLanes<T>, 2)) return false;
  const PoolPlan<T> plan(window, Direction::backward, Divisor::none, kLanes<T>, true);
  // An index matches at most one cell, and only one of its own window; so all are good if all match.
  std::atomic<int64_t> matches = 0;
  launch.parallelFor(plan.tileCount(), plan.tileCost(), [&](int64_t begin, int64_t end) {
    const PoolPasses<T> passes(plan);
    int64_t ownMatches = 0;
    for (int64_t index = begin; index < end; ++index) {
      MaxGradientReducer<T> reducer{{{dy.data<T>(), dx.data<T>()}}, cells};
      passes.direct(reducer, plan.tile(index));
      const bool wasTruncated =
          !hn::AllTrue(Tag<int64_t>(), hn::Eq(hn::ShiftRight<31>(reducer.bitsSeen), splat<int64_t>(0)));
      if (!wasTruncated) ownMatches += sumOfLanes<IntOf<T>>(reducer.matches);
    }
    matches += ownMatches;
  });
  return matches == dy.lengthOf();
}

bool gatherMaxGradient(const LaunchContext& launch, const Window& window, const NDArray& dy, const int64_t* cells,
                       NDArray& dx) {
  return dispatchReal(dy.dataType(), [&]<class T>() { return gatherMaxGradientOf<T>(launch, window, dy, cells, dx); });
}

}  // namespace nd4j::cpu::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace nd4j::cpu {

HWY_EXPORT(maxPool);
HWY_EXPORT(gatherMaxGradient);

void maxPool(const LaunchContext& launch, const Window& window, const NDArray& x, NDArray& y, int64_t* cells) {
  HWY_DYNAMIC_DISPATCH(maxPool)(launch, window, x, y, cells);
}

bool gatherMaxGradient(const LaunchContext& launch, const Window& window, const NDArray& dy, const int64_t* cells,
                       NDArray& dx) {
  return HWY_DYNAMIC_DISPATCH(gatherMaxGradient)(launch, window, dy, cells, dx);
}

}  // namespace nd4j::cpu
#endif
