// The walker whose lanes are neighbouring windows of a row, guided by a LaneTable.
#if defined(ND4J_LANE_WALKER_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef ND4J_LANE_WALKER_INL_H
#undef ND4J_LANE_WALKER_INL_H
#else
#define ND4J_LANE_WALKER_INL_H
#endif

#include "helpers/cpu/window/lane_table.h"
#include "helpers/cpu/window/reducers-inl.h"
#include "helpers/cpu/window/runs.h"

HWY_BEFORE_NAMESPACE();
namespace nd4j::cpu::HWY_NAMESPACE {

/// The offsets that may be read from a reducer's source: [begin, end).
struct Readable {
  int64_t begin;
  int64_t end;
};

/// Loads whole vectors, whose surplus lanes may come from neighbouring rows.
template <int kVectors>
struct WholeLoads {
  template <class T>
  HWY_INLINE Vec<T> operator()(const T* source, int64_t at, const typename LaneTable<T>::Load& load) const {
    if constexpr (kVectors == 0) {
      return hn::LoadU(Tag<T>(), source + at);
    } else {
      return loadShuffled<kVectors>(source + at, hn::Load(Tag<IntOf<T>>(), load.shuffle.data()));
    }
  }
};

/// For the lines at either end of an array, where whole vectors would reach outside it.
struct GuardedLoads {
  Readable readable;

  template <class T>
  HWY_INLINE Vec<T> operator()(const T* source, int64_t at, const typename LaneTable<T>::Load& load) const {
    if (at >= readable.begin && at + LaneTable<T>::kMaxVectors * kLanes<T> <= readable.end) {
      return WholeLoads<LaneTable<T>::kMaxVectors>()(source, at, load);
    }
    std::array<T, kLanes<T>> lanes;
    for (int64_t lane = 0; lane < kLanes<T>; ++lane)
      lanes[lane] = source[std::clamp(at + load.shuffle[lane], readable.begin, readable.end - 1)];
    return hn::LoadU(Tag<T>(), lanes.data());
  }
};

/// Reduces `groups` times kLines lines, `step` apart, of `length` targets each. The lines of a group share each
/// table entry, and their independent chains of additions hide one another's latency.
template <int kLines, class Loads, class R, class T = typename R::T>
HWY_NOINLINE void reduceLineGroups(const R reducer, const Loads loads, const LaneTable<T>& table, Taps<T> taps,
                                   Place first, const Place step, int64_t groups, int64_t length, T runScale) {
  using Int = IntOf<T>;
  const auto strips = table.strips();

  const int64_t firstRow = taps.empty() ? 0 : taps.front().cell;
  for (; groups > 0; --groups, first = first + step * kLines) {
    for (const auto& strip : strips) {
      if (strip.target >= length) break;
      const FirstLanes<T> lanes(std::min(strip.width, length - strip.target));
      const Vec<T> scale = hn::Mul(load(strip.scales.data()), splat(runScale));
      const Place advance{strip.sourceAdvance, strip.width, strip.cellAdvance};
      const auto stripLoads = strip.loads;
      Place at = first + Place{0, strip.target};
      for (int64_t repeats = strip.repeats; repeats > 0; --repeats, at = at + advance) {
        std::array<typename R::State, kLines> states;
        const Vec<Int> firstCells = load(strip.firstCells.data());
        const auto isEmpty = hn::Lt(firstCells, splat<Int>(taps.empty() ? std::numeric_limits<Int>::max() : 0));
#pragma GCC unroll 8
        for (int line = 0; line < kLines; ++line) {
          const Vec<Int> row = splat(static_cast<Int>(at.cell + firstRow + line * step.cell));
          states[line] = reducer.start(hn::IfThenElse(isEmpty, splat<Int>(-1), hn::Add(firstCells, row)));
        }
        for (const Tap<T>& tap : taps) {
          for (const auto& entry : stripLoads) {
            const Mask<T> valid = hn::LoadMaskBits(Tag<T>(), reinterpret_cast<const std::uint8_t*>(&entry.validLanes));
            const Vec<T> weight = hn::Mul(load(entry.weights.data()), splat(tap.weight));
            const Vec<Int> cell = hn::Add(load(entry.cells.data()), splat(static_cast<Int>(at.cell + tap.cell)));
            int64_t source = at.source + tap.offset + entry.offset;
#pragma GCC unroll 8
            for (int line = 0; line < kLines; ++line, source += step.source) {
              const Vec<T> x = hn::IfThenElse(valid, loads(reducer.source, source, entry), reducer.absent());
              reducer.add(states[line], x, {weight, hn::Add(cell, splat(static_cast<Int>(line * step.cell)))});
            }
          }
        }
#pragma GCC unroll 8
        for (int line = 0; line < kLines; ++line)
          reducer.finish(states[line], scale, at.target + line * step.target, lanes);
      }
    }
  }
}

template <class Loads, class R, class T = typename R::T>
void reduceLines(const R& reducer, const LaneTable<T>& table, Readable readable, Taps<T> taps, const Runs& runs) {
  constexpr int kMostLines = kRegisters / 4;
  Readable reach{table.lowest(), table.end()};
  if (!taps.empty()) {
    const auto [lowest, highest] = std::ranges::minmax_element(taps, {}, &Tap<T>::offset);
    reach = {reach.begin + lowest->offset, reach.end + highest->offset};
  }
  const int64_t rows = table.rowsPerLine();
  const Place step = runs.inner.step * rows;
  const int64_t wholeLines = runs.inner.count / rows;
  const auto scale = static_cast<T>(runs.scale);
  for (int64_t outer = 0; outer < runs.outer.count; ++outer) {
    const Place first = runs.first + runs.outer.step * outer;
    const auto isSafe = [&](int64_t line) {
      const int64_t source = first.source + line * step.source;
      return source + reach.begin >= readable.begin && source + reach.end <= readable.end;
    };
    int64_t safeEnd = wholeLines;
    while (safeEnd > 0 && !isSafe(safeEnd - 1)) --safeEnd;
    for (int64_t line = 0; line * rows < runs.inner.count;) {
      const Place at = first + step * line;
      const int64_t length = std::min(rows, runs.inner.count - line * rows) * runs.length;
      const int64_t safeLines = safeEnd - line;
      const auto reduce = [&]<int kLines>(int64_t groups, const auto& loads) {
        reduceLineGroups<kLines>(reducer, loads, table, taps, at, step, groups, length, scale);
        line += groups * kLines;
      };
      if (!isSafe(line)) {
        reduce.template operator()<1>(1, GuardedLoads{readable});
      } else if (safeLines >= kMostLines) {
        reduce.template operator()<kMostLines>(safeLines / kMostLines, Loads());
      } else if (safeLines >= kMostLines / 2) {
        reduce.template operator()<kMostLines / 2>(1, Loads());
      } else {
        reduce.template operator()<1>(std::max<int64_t>(safeLines, 1), Loads());
      }
    }
  }
}

/// Each run is one row of the table's kind; `taps` lead to the rows of sources that it gathers from.
template <class R, class T = typename R::T>
void reduceRows(const R& reducer, const LaneTable<T>& table, Readable readable, Taps<T> taps, Runs runs) {
  if (table.rowsPerLine() == 1 && runs.inner.count < std::min<int64_t>(runs.outer.count, 4))
    std::swap(runs.inner, runs.outer);
  switch (table.vectorsPerLoad()) {
    case 0:
      return reduceLines<WholeLoads<0>>(reducer, table, readable, taps, runs);
    case 1:
      return reduceLines<WholeLoads<1>>(reducer, table, readable, taps, runs);
    case 2:
      return reduceLines<WholeLoads<2>>(reducer, table, readable, taps, runs);
    default:
      return reduceLines<WholeLoads<LaneTable<T>::kMaxVectors>>(reducer, table, readable, taps, runs);
  }
}

}  // namespace nd4j::cpu::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
