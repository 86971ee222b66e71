// The walker whose lanes lie along one window: for wide, undilated windows of a single channel, as in global pooling.
#if defined(ND4J_SPAN_WALKER_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef ND4J_SPAN_WALKER_INL_H
#undef ND4J_SPAN_WALKER_INL_H
#else
#define ND4J_SPAN_WALKER_INL_H
#endif

#include "helpers/cpu/window/reducers-inl.h"
#include "helpers/cpu/window/runs.h"

HWY_BEFORE_NAMESPACE();
namespace nd4j::cpu::HWY_NAMESPACE {

/// Adds the sources from `at` on: `body` of them in whole vectors, then the `last` lanes.
template <class R, class T = typename R::T>
HWY_INLINE void addSpan(const R& reducer, typename R::State& state, const Place& at, int64_t body,
                        const FirstLanes<T>& last) {
  using Int = IntOf<T>;
  Label<T> label{splat<T>(1), hn::Iota(Tag<Int>(), static_cast<Int>(at.cell))};
  const T* const source = reducer.source + at.source;
  int64_t i = 0;
  if constexpr (!R::kUsesCells) {
    constexpr int kChains = 4;  // hide the latency of one another's additions
    while (body - i >= 2 * kChains * kLanes<T>) {
      std::array<Vec<T>, kChains> chains;
      chains.fill(reducer.start());
      for (const int64_t end = std::min(body, i + kLongestPlainSum * kLanes<T>); i + kChains * kLanes<T> <= end;) {
#pragma GCC unroll 4
        for (int c = 0; c < kChains; ++c, i += kLanes<T>) reducer.add(chains[c], load(source + i), label);
      }
      const auto join = [](Vec<T> a, Vec<T> b) { return R::kAdds ? hn::Add(a, b) : maxKeepingNan(a, b); };
      state = join(state, join(join(chains[0], chains[1]), join(chains[2], chains[3])));
    }
  }
  for (; i < body; i += kLanes<T>) {
    reducer.add(state, load(source + i), label);
    label.cell = hn::Add(label.cell, splat<Int>(kLanes<T>));
  }
  reducer.add(state, last.load(source + body), label, last.mask());
}

/// Each run is one row of `walk`'s targets; `taps` lead to the rows of sources that it gathers from.
template <class R, class T = typename R::T>
HWY_NOINLINE void reduceSpans(const R reducer, const AxisWalk& walk, Taps<T> taps, const Runs runs) {
  for (const Segment& segment : walk.segments()) {
    const int64_t body = std::max<int64_t>(segment.sources.count - 1, 0) / kLanes<T> * kLanes<T>;
    const FirstLanes<T> last(segment.sources.count - body);
    const auto scale = static_cast<T>(runs.scale * segment.scale);
    const Place first = runs.first + Place{segment.sources.first, segment.targets.first, segment.sources.first};
    const Place advance{segment.advance, 1, segment.advance};
    for (int64_t outer = 0; outer < runs.outer.count; ++outer) {
      Place row = first + runs.outer.step * outer;
      for (int64_t inner = 0; inner < runs.inner.count; ++inner, row = row + runs.inner.step) {
        Place at = row;
        for (int64_t target = 0; target < segment.targets.count; ++target, at = at + advance) {
          typename R::State state = reducer.start();
          for (const Tap<T>& tap : taps) addSpan(reducer, state, at + Place{tap.offset, 0, tap.cell}, body, last);
          reducer.finishAcross(state, scale, at.target);
        }
      }
    }
  }
}

}  // namespace nd4j::cpu::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
