// The walker whose lanes all share one window: channels, or the cells of a row when only outer axes are reduced.
#if defined(ND4J_CHANNEL_WALKER_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef ND4J_CHANNEL_WALKER_INL_H
#undef ND4J_CHANNEL_WALKER_INL_H
#else
#define ND4J_CHANNEL_WALKER_INL_H
#endif

#include "helpers/cpu/window/reducers-inl.h"
#include "helpers/cpu/window/runs.h"

HWY_BEFORE_NAMESPACE();
namespace nd4j::cpu::HWY_NAMESPACE {

/// Reduces kVectors neighbouring vectors of targets; `last` are the lanes of the last one.
template <int kVectors, class R, class Lanes, class T = typename R::T>
HWY_INLINE void reduceVectors(const R& reducer, Taps<T> taps, const Place& at, Vec<T> scale, const Lanes& last) {
  using Int = IntOf<T>;

  std::array<typename R::State, kVectors> states;
  states.fill(reducer.start(splat(static_cast<Int>(taps.empty() ? -1 : at.cell + taps.front().cell))));
  for (const Tap<T>& tap : taps) {
    const Label<T> label{splat(tap.weight), splat(static_cast<Int>(at.cell + tap.cell))};
    const T* const source = reducer.source + at.source + tap.offset;
#pragma GCC unroll 8
    for (int v = 0; v < kVectors - 1; ++v) reducer.add(states[v], load(source + v * kLanes<T>), label);
    reducer.add(states.back(), last.load(source + (kVectors - 1) * kLanes<T>), label);
  }
#pragma GCC unroll 8
  for (int v = 0; v < kVectors - 1; ++v) reducer.finish(states[v], scale, at.target + v * kLanes<T>, AllLanes<T>());
  reducer.finish(states.back(), scale, at.target + (kVectors - 1) * kLanes<T>, last);
}

inline constexpr int kVectorsPerBlock = 4;

/// Each run is whole blocks and then kTail vectors, of which the last may be partial.
template <int kTail, class R, class T = typename R::T>
HWY_NOINLINE void reduceRunsWithTail(const R reducer, Taps<T> taps, const Runs runs) {
  constexpr int64_t kBlock = kVectorsPerBlock * kLanes<T>;
  const int64_t body = kTail == 0 ? runs.length : (runs.length - 1) / kBlock * kBlock;
  const FirstLanes<T> last(kTail == 0 ? 0 : runs.length - body - (kTail - 1) * kLanes<T>);
  const Vec<T> scale = splat(static_cast<T>(runs.scale));
  for (int64_t outer = 0; outer < runs.outer.count; ++outer) {
    Place run = runs.first + runs.outer.step * outer;
    for (int64_t inner = 0; inner < runs.inner.count; ++inner, run = run + runs.inner.step) {
      for (int64_t i = 0; i < body; i += kBlock)
        reduceVectors<kVectorsPerBlock>(reducer, taps, run + Place{i, i}, scale, AllLanes<T>());
      if constexpr (kTail > 0) reduceVectors<kTail>(reducer, taps, run + Place{body, body}, scale, last);
    }
  }
}

template <class R, class T = typename R::T>
void reduceShortRuns(const R& reducer, Taps<T> taps, const Runs& runs) {
  static constexpr auto kByTail = []<int... kTails>(std::integer_sequence<int, kTails...>) {
    return std::array{&reduceRunsWithTail<kTails, R>...};
  }(std::make_integer_sequence<int, kVectorsPerBlock + 1>());
  kByTail[ceilDivide(runs.length % (kVectorsPerBlock * kLanes<T>), kLanes<T>)](reducer, taps, runs);
}

template <class R, class T = typename R::T>
void reduceRuns(const R& reducer, Taps<T> taps, Runs runs);

/// Sums the taps in groups, and then the groups' sums.
template <class R, class T = typename R::T>
HWY_NOINLINE void reduceLongRuns(const R& reducer, Taps<T> taps, const Runs& runs) {
  const int64_t groups = ceilDivide(std::ssize(taps), kLongestPlainSum);
  const Scratch<T> partials(groups * runs.length);
  const Scratch<Tap<T>> partialTaps(groups);
  R toPartials = reducer;
  toPartials.target = partials.data();
  SumReducer<T> toTarget{{partials.data(), reducer.target}};
  for (int64_t index = 0; index < runs.outer.count * runs.inner.count; ++index) {
    const Place run =
        runs.first + runs.outer.step * (index / runs.inner.count) + runs.inner.step * (index % runs.inner.count);
    for (int64_t group = 0; group < groups; ++group) {
      const Taps<T> rest = taps.subspan(group * kLongestPlainSum);
      reduceShortRuns(toPartials, rest.first(std::min(std::ssize(rest), kLongestPlainSum)),
                      {{run.source, group * runs.length}, runs.length});
      partialTaps[group] = {group * runs.length};
    }
    reduceRuns(toTarget, Taps<T>(partialTaps.data(), groups), {{0, run.target}, runs.length, {}, {}, runs.scale});
  }
}

/// For runs of one target, whose inner repeats are neighbours with the same sources.
template <class T>
HWY_NOINLINE void repeatWeightedSums(const T* source, T* target, Taps<T> taps, const Runs runs) {
  Place at = runs.first;
  for (int64_t outer = 0; outer < runs.outer.count; ++outer, at = at + runs.outer.step) {
    T sum = 0;
    for (const Tap<T>& tap : taps) sum += source[at.source + tap.offset] * tap.weight;
    forEachVector<T>(runs.inner.count,
                     [&](int64_t i, const auto& lanes) HWY_ATTR { lanes.store(splat(sum), target + at.target + i); });
  }
}

template <class R, class T>
void reduceRuns(const R& reducer, Taps<T> taps, Runs runs) {
  if constexpr (R::kAdds) {
    if (std::ssize(taps) > kLongestPlainSum) return reduceLongRuns(reducer, taps, runs);
  }
  if constexpr (std::is_same_v<R, SumReducer<T, Term::weighted>>) {
    if (runs.length == 1 && runs.inner.step.source == 0 && runs.inner.step.target == 1)
      return repeatWeightedSums(reducer.source, reducer.target, taps, runs);
  }
  if (runs.inner.count == 1) std::swap(runs.inner, runs.outer);  // keeps the innermost loop long
  if (!R::kUsesCells && runs.inner.step.source == runs.length && runs.inner.step.target == runs.length) {
    runs.length *= std::exchange(runs.inner.count, 1);
  }
  reduceShortRuns(reducer, taps, runs);
}

}  // namespace nd4j::cpu::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
