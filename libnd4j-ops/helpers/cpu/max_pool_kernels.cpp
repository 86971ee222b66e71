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
    forEachTile(launch, plan, [&](const PoolPasses<T>& passes, const auto& tile) { passes.direct(reducer, tile); });
  });
}

}  // namespace nd4j::cpu::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace nd4j::cpu {

HWY_EXPORT(maxPool);

void maxPool(const LaunchContext& launch, const Window& window, const NDArray& x, NDArray& y, int64_t* cells) {
  HWY_DYNAMIC_DISPATCH(maxPool)(launch, window, x, y, cells);
}

}  // namespace nd4j::cpu
#endif
