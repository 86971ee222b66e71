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

/// Reduces `count` sources, a multiple of kChains vectors, in chains that hide one another's latency.
template <int kChains, class R, class T = typename R::T>
HWY_NOINLINE typename R::State reduceLongSpan(const R& reducer, const T* source, int64_t count) {
  const Label<T> label{splat<T>(1), splat<IntOf<T>>(0)};
  typename R::State total = reducer.start(label.cell);
  for (int64_t i = 0; i < count;) {
    std::array<typename R::State, kChains> chains;
    chains.fill(reducer.start(label.cell));
    for (const int64_t end = std::min(count, i + kLongestPlainSum * kLanes<T>); i < end;) {
#pragma GCC unroll 4
      for (int c = 0; c < kChains; ++c, i += kLanes<T>) reducer.add(chains[c], load(source + i), label);
    }
    for (int c = 1; c < kChains; ++c) chains[0] = reducer.join(chains[0], chains[c]);
    total = reducer.join(total, chains[0]);
  }
  return total;
}

/// Adds the sources from `at` on: `body` of them in whole vectors, then the `last` lanes.
template <bool kIsLong, class R, class T = typename R::T>
HWY_INLINE void addSpan(const R& reducer, typename R::State& state, const Place& at, int64_t body,
                        const FirstLanes<T>& last) {
  using Int = IntOf<T>;
  Label<T> label{splat<T>(1), hn::Add(hn::Iota(Tag<Int>(), 0), splat(static_cast<Int>(at.cell)))};
  const T* const source = reducer.source + at.source;
  int64_t i = 0;
  if constexpr (kIsLong) {
    constexpr int kChains = 4;
    i = body - body % (kChains * kLanes<T>);
    state = reducer.join(state, reduceLongSpan<kChains>(reducer, source, i));
  }
  for (; i < body; i += kLanes<T>) {
    reducer.add(state, load(source + i), label);
    label.cell = hn::Add(label.cell, splat<Int>(kLanes<T>));
  }
  reducer.add(state, hn::IfThenElse(last.mask(), last.load(source + body), reducer.absent()), label);
}

/// Reduces the windows of one segment, whose sources are its own, in each row of `runs`.
template <bool kIsLong, class R, class T = typename R::T>
HWY_NOINLINE void reduceSegmentSpans(const R reducer, const Segment segment, Taps<T> taps, Runs runs) {
  using Int = IntOf<T>;
  const int64_t count = taps.empty() ? 0 : segment.sources.count;
  const int64_t body = std::max<int64_t>(count - 1, 0) / kLanes<T> * kLanes<T>;
  const FirstLanes<T> last(count - body);
  const auto hasSources = hn::FirstN(Tag<Int>(), std::min(count, kLanes<T>));
  const auto scale = static_cast<T>(runs.scale * segment.scale);
  const int64_t firstCell = taps.empty() ? 0 : taps.front().cell;
  const Place first = runs.first + Place{segment.sources.first, segment.targets.first, segment.sources.first};
  Repeat windows{segment.targets.count, {segment.advance, 1, segment.advance}};
  if (windows.count == 1) std::swap(windows, runs.inner);  // keeps the innermost loop long
  for (int64_t outer = 0; outer < runs.outer.count; ++outer) {
    for (int64_t inner = 0; inner < runs.inner.count; ++inner) {
      Place at = first + runs.outer.step * outer + runs.inner.step * inner;
      for (int64_t window = 0; window < windows.count; ++window, at = at + windows.step) {
        const Vec<Int> cells = hn::Add(hn::Iota(Tag<Int>(), 0), splat(static_cast<Int>(at.cell + firstCell)));
        typename R::State state = reducer.start(hn::IfThenElse(hasSources, cells, splat<Int>(-1)));
        for (const Tap<T>& tap : taps)
          addSpan<kIsLong>(reducer, state, at + Place{tap.offset, 0, tap.cell}, body, last);
        reducer.finishAcross(state, scale, at.target);
      }
    }
  }
}

/// Each run is a row of `walk`, whose targets [begin, end) are reduced; `taps` lead to the rows of sources that it
/// gathers from.
template <class R, class T = typename R::T>
void reduceSpans(const R& reducer, const AxisWalk& walk, Taps<T> taps, const Runs& runs, int64_t begin, int64_t end) {
  for (const Segment& whole : walk.segments()) {
    const Segment segment = whole.clipped(begin, end);
    if (segment.targets.count <= 0) continue;
    if (!R::kUsesCells && segment.sources.count > 16 * kLanes<T>) {
      reduceSegmentSpans<!R::kUsesCells>(reducer, segment, taps, runs);
    } else {
      reduceSegmentSpans<false>(reducer, segment, taps, runs);
    }
  }
}

}  // namespace nd4j::cpu::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
