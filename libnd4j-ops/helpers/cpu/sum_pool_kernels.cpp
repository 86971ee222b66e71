#include <cmath>

#include "helpers/cpu/pool_kernels.h"

#include "helpers/cpu/simd/targets.h"
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "helpers/cpu/sum_pool_kernels.cpp"
#include <hwy/foreach_target.h>

#include <hwy/contrib/math/math-inl.h>

#include "helpers/cpu/window/pool_passes-inl.h"

HWY_BEFORE_NAMESPACE();
namespace nd4j::cpu::HWY_NAMESPACE {

/// |x| to any power but 0.
template <class T>
HWY_INLINE Vec<T> absolutePower(Vec<T> x, T power) {
  const Vec<T> base = hn::Abs(x);
  if (power == 1) return base;
  if (power == T{0.5}) return hn::Sqrt(base);
  if (power == 2) return hn::Mul(base, base);
  if (power == 3) return hn::Mul(base, hn::Mul(base, base));
  constexpr T kInfinity = std::numeric_limits<T>::infinity();
  constexpr T kOverflow = sizeof(T) == 4 ? 89 : 710;  // Highway's exp is defined only a little past this
  const Vec<T> exponent = hn::Min(hn::Mul(hn::CallLog(Tag<T>(), base), splat(power)), splat(kOverflow));
  Vec<T> result = hn::CallExp(Tag<T>(), exponent);
  result = hn::IfThenElse(hn::Eq(base, splat<T>(0)), splat(power > 0 ? 0 : kInfinity), result);
  result = hn::IfThenElse(hn::Eq(base, splat(kInfinity)), splat(power > 0 ? kInfinity : 0), result);
  return hn::IfThenElse(hn::IsNaN(base), base, result);
}

/// Calls `visit(offset, lanes)` for each vector of `count` elements, on the context's threads.
template <class T, class Visit>
void forEachVectorOnThreads(const LaunchContext& launch, int64_t count, const Visit& visit) {
  launch.parallelFor(count, 4 * sizeof(T), [&](int64_t begin, int64_t end) {
    forEachVector<T>(end - begin, [&](int64_t offset, const auto& lanes) { visit(begin + offset, lanes); });
  });
}

template <class T>
void takeSquareRoots(T* values, int64_t count) {
  forEachVector<T>(count,
                   [&](int64_t at, const auto& lanes) { lanes.store(hn::Sqrt(lanes.load(values + at)), values + at); });
}

template <class T>
void lpPool(const LaunchContext& launch, const Window& window, T p, const T* x, int64_t xLength, T* y,
            int64_t yLength) {
  if (p == 2) {
    return reduceWindows<SumReducer<T, Term::squared>, SumReducer<T>>(launch, window, Direction::forward, Divisor::none,
                                                                      x, y, takeSquareRoots<T>);
  }
  const auto powers = launch.scratch<T>(xLength);
  forEachVectorOnThreads<T>(launch, xLength, [=, to = powers.data()](int64_t at, const auto& lanes) {
    lanes.store(absolutePower(lanes.load(x + at), p), to + at);
  });
  reduceWindows<SumReducer<T>>(launch, window, Direction::forward, Divisor::none, powers.data(), y);
  forEachVectorOnThreads<T>(launch, yLength, [=](int64_t at, const auto& lanes) {
    lanes.store(absolutePower(lanes.load(y + at), 1 / p), y + at);
  });
}

void sumPool(const LaunchContext& launch, const Window& window, const Pooling& pooling, const NDArray& x, NDArray& y) {
  dispatchReal(x.dataType(), [&]<class T>() {
    if (pooling.kind == Pooling::Kind::lp)
      return lpPool<T>(launch, window, pooling.p, x.data<T>(), x.lengthOf(), y.data<T>(), y.lengthOf());
    reduceWindows<SumReducer<T>>(launch, window, Direction::forward, pooling.divisor, x.data<T>(), y.data<T>());
  });
}

void averageBackward(const LaunchContext& launch, const Window& window, Divisor divisor, const NDArray& dy,
                     NDArray& dx) {
  dispatchReal(dy.dataType(), [&]<class T>() {
    reduceWindows<SumReducer<T, Term::weighted>>(launch, window, Direction::backward, divisor, dy.data<T>(),
                                                 dx.data<T>());
  });
}

/// dx is sign(x) |x|^(p - 1) times the sum of dy / y^(p - 1) over the windows.
template <class T>
void lpBackwardOf(const LaunchContext& launch, const Window& window, T p, const NDArray& x, const NDArray& y,
                  const NDArray& dy, NDArray& dx) {
  const auto slope = [p](Vec<T> value) { return p == 1 ? splat<T>(1) : absolutePower(value, p - 1); };
  const auto shares = launch.scratch<T>(y.lengthOf());
  forEachVectorOnThreads<T>(
      launch, y.lengthOf(), [&, norms = y.data<T>(), from = dy.data<T>()](int64_t at, const auto& lanes) {
        const Vec<T> norm = lanes.load(norms + at);
        lanes.store(hn::IfThenZeroElse(hn::Eq(norm, splat<T>(0)), hn::Div(lanes.load(from + at), slope(norm))),
                    shares.data() + at);
      });
  reduceWindows<SumReducer<T, Term::weighted>>(launch, window, Direction::backward, Divisor::none, shares.data(),
                                               dx.data<T>());
  forEachVectorOnThreads<T>(launch, x.lengthOf(),
                            [&, values = x.data<T>(), to = dx.data<T>()](int64_t at, const auto& lanes) {
                              const Vec<T> value = lanes.load(values + at);
                              const Vec<T> gradient = hn::Mul(lanes.load(to + at), hn::CopySign(slope(value), value));
                              lanes.store(hn::IfThenZeroElse(hn::Eq(value, splat<T>(0)), gradient), to + at);
                            });
}

void lpBackward(const LaunchContext& launch, const Window& window, double p, const NDArray& x, const NDArray& y,
                const NDArray& dy, NDArray& dx) {
  dispatchReal(x.dataType(), [&]<class T>() { lpBackwardOf<T>(launch, window, p, x, y, dy, dx); });
}

}  // namespace nd4j::cpu::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace nd4j::cpu {

HWY_EXPORT(sumPool);
HWY_EXPORT(averageBackward);
HWY_EXPORT(lpBackward);

void sumPool(const LaunchContext& launch, const Window& window, const Pooling& pooling, const NDArray& x, NDArray& y) {
  HWY_DYNAMIC_DISPATCH(sumPool)(launch, window, pooling, x, y);
}

void averageBackward(const LaunchContext& launch, const Window& window, Divisor divisor, const NDArray& dy,
                     NDArray& dx) {
  HWY_DYNAMIC_DISPATCH(averageBackward)(launch, window, divisor, dy, dx);
}

void lpBackward(const LaunchContext& launch, const Window& window, double p, const NDArray& x, const NDArray& y,
                const NDArray& dy, NDArray& dx) {
  HWY_DYNAMIC_DISPATCH(lpBackward)(launch, window, p, x, y, dy, dx);
}

}  // namespace nd4j::cpu
#endif
