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

/// Loads whole vectors, whose surplus lanes may come from neighbouring rows.
template <int kVectors>
struct WholeLoads {
  static constexpr int kPhases = 1;

  template <class T>
  HWY_INLINE std::array<Vec<T>, 1> operator()(const T* source, int64_t at,
                                              const typename LaneTable<T>::Load& load) const {
    if constexpr (kVectors == 0) {
      return {hn::LoadU(Tag<T>(), source + at)};
    } else {
      return {loadShuffled<kVectors>(source + at, hn::Load(Tag<IntOf<T>>(), load.shuffle.data()))};
    }
  }
};

/// Serves several neighbouring taps of a small stride at once.
template <int kStride>
struct PhaseLoads {
  static constexpr int kPhases = kStride;

  template <class T>
  HWY_INLINE auto operator()(const T* source, int64_t at, const typename LaneTable<T>::Load& /*load*/) const {
    return loadPhases<kStride>(source + at);
  }
};

/// For the lines at either end of an array, where whole vectors would reach outside it.
struct GuardedLoads {
  static constexpr int kPhases = 1;
  Readable readable;

  template <class T>
  HWY_INLINE std::array<Vec<T>, 1> operator()(const T* source, int64_t at,
                                              const typename LaneTable<T>::Load& load) const {
    if (at >= readable.begin && at + LaneTable<T>::kMaxVectors * kLanes<T> <= readable.end) {
      return WholeLoads<LaneTable<T>::kMaxVectors>()(source, at, load);
    }
    std::array<T, kLanes<T>> lanes;
    for (int64_t lane = 0; lane < kLanes<T>; ++lane)
      lanes[lane] = source[std::clamp(at + load.shuffle[lane], readable.begin, readable.end - 1)];
    return {hn::LoadU(Tag<T>(), lanes.data())};
  }
};

/// Mask registers make it free to leave lanes out; elsewhere it is worth a branch not to.
inline constexpr bool kHasMaskRegisters = HWY_TARGET == HWY_AVX3;

template <class T>
HWY_INLINE Mask<T> validLanesOf(const typename LaneTable<T>::Load& entry) {
  if constexpr (kHasMaskRegisters)
    return hn::LoadMaskBits(Tag<T>(), reinterpret_cast<const std::uint8_t*>(&entry.validLanes));
  return hn::MaskFromVec(hn::BitCast(Tag<T>(), load(entry.valid.data())));
}

/// Adds the sources of kServed table entries, which one load serves, to each line's state. `at` includes the tap.
template <int kServed, bool kMasks, class Loads, class R, std::size_t kLines, class T = typename R::T>
HWY_INLINE void addEntries(const R& reducer, const Loads& loads, const typename LaneTable<T>::Load* entries,
                           const Place& at, const Place& step, T tapWeight,
                           std::array<typename R::State, kLines>& states) {
  using Int = IntOf<T>;
  const Mask<T> valid = validLanesOf<T>(*entries);
  std::array<Label<T>, kServed> labels;
#pragma GCC unroll 4
  for (int i = 0; i < kServed; ++i) {
    labels[i] = {hn::Mul(load(entries[i].weights.data()), splat(tapWeight)),
                 hn::Add(load(entries[i].cells.data()), splat(static_cast<Int>(at.cell)))};
  }
  int64_t source = at.source + entries->offset;
#pragma GCC unroll 8
  for (std::size_t line = 0; line < kLines; ++line, source += step.source) {
    const auto phases = loads(reducer.source, source, *entries);
    const Vec<Int> lineCell = splat(static_cast<Int>(static_cast<int64_t>(line) * step.cell));
#pragma GCC unroll 4
    for (int i = 0; i < kServed; ++i) {
      reducer.add(states[line], kMasks ? hn::IfThenElse(valid, phases[i], reducer.absent()) : phases[i],
                  {labels[i].weight, hn::Add(labels[i].cell, lineCell)});
    }
  }
}

/// Reduces `groups` times kLines lines, `step` apart, of `length` targets each. The lines of a group share each
/// table entry, and their independent chains of additions hide one another's latency.
template <int kLines, class Loads, class R, class T = typename R::T>
HWY_NOINLINE void reduceLineGroups(const R reducer, const Loads loads,
                                   std::span<const typename LaneTable<T>::Strip> strips, Taps<T> taps, Place first,
                                   const Place step, int64_t groups, int64_t length, T runScale) {
  using Int = IntOf<T>;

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
          const Place from = at + Place{tap.offset, 0, tap.cell};
          for (const auto* entry = stripLoads.data(); entry != stripLoads.data() + stripLoads.size();) {
            if (Loads::kPhases > 1 && entry->leadsPhases) {
              addEntries<Loads::kPhases, false>(reducer, loads, entry, from, step, tap.weight, states);
              entry += Loads::kPhases;
            } else if (!kHasMaskRegisters && kLines > 1 && sizeof(T) == 4 && entry->isWhole) {
              addEntries<1, false>(reducer, loads, entry++, from, step, tap.weight, states);
            } else {
              addEntries<1, true>(reducer, loads, entry++, from, step, tap.weight, states);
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
void reduceLines(const R& reducer, const typename LaneTable<T>::Line& layout, Readable readable, Taps<T> taps,
                 const Runs& runs) {
  constexpr int kMostLines = kLanes<T> > 1 ? kRegisters / 4 : 1;
  constexpr int kSomeLines = 4;
  Readable reach = layout.reach;
  if (!taps.empty()) {
    const auto [lowest, highest] = std::ranges::minmax_element(taps, {}, &Tap<T>::offset);
    reach = {reach.begin + lowest->offset, reach.end + highest->offset};
  }
  const int64_t rows = layout.rows;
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
        reduceLineGroups<kLines>(reducer, loads, layout.strips, taps, at, step, groups, length, scale);
        line += groups * kLines;
      };
      if (!isSafe(line)) {
        reduce.template operator()<1>(1, GuardedLoads{readable});
      } else if (safeLines >= kMostLines) {
        reduce.template operator()<kMostLines>(safeLines / kMostLines, Loads());
      } else if (kMostLines > kSomeLines && safeLines >= kSomeLines) {
        reduce.template operator()<std::min(kSomeLines, kMostLines)>(1, Loads());
      } else {
        reduce.template operator()<1>(std::max<int64_t>(safeLines, 1), Loads());
      }
    }
  }
}

template <class R, class T = typename R::T>
auto lineReducerFor(const LaneTable<T>& table) {
  if constexpr (kLanes<T> > 1 && kLanes<T> < LaneTable<T>::kMaxLanes && R::kSplitsPhases) {
    if (table.phases() == 2) return &reduceLines<PhaseLoads<2>, R>;
    if (table.phases() == 3) return &reduceLines<PhaseLoads<3>, R>;
    if (table.phases() == 4) return &reduceLines<PhaseLoads<4>, R>;
  }
  if (kLanes<T> == 1 || table.vectorsPerLoad() == 0) return &reduceLines<WholeLoads<0>, R>;
  if constexpr (kLanes<T> > 1) {
    if (table.vectorsPerLoad() == 1) return &reduceLines<WholeLoads<1>, R>;
    if (table.vectorsPerLoad() == 2) return &reduceLines<WholeLoads<2>, R>;
    return &reduceLines<WholeLoads<LaneTable<T>::kMaxVectors>, R>;
  }
}

/// Reduces those strips of a row that start at the targets [begin, end). The repeats of a strip serve as its lines.
template <class R, class T = typename R::T>
void reduceLongRow(const R& reducer, const LaneTable<T>& table, Readable readable, Taps<T> taps, const Runs& row,
                   int64_t begin, int64_t end) {
  for (auto strip : table.line().strips) {
    const int64_t first = std::max<int64_t>(ceilDivide(begin - strip.target, strip.width), 0);
    const int64_t count = std::min(ceilDivide(end - strip.target, strip.width), strip.repeats) - first;
    const Place step{strip.sourceAdvance, strip.width, strip.cellAdvance};
    strip.repeats = 1;
    if (count <= 0) continue;
    lineReducerFor<R>(table)(reducer, {{&strip, 1}, 1, strip.reach}, readable, taps,
                             {row.first + step * first, row.length, {count, step}, {}, row.scale});
  }
}

/// Each run is one row of the table's kind; `taps` lead to the rows of sources that it gathers from. Only rows that
/// are not joined can be limited to the targets [begin, end).
template <class R, class T = typename R::T>
void reduceRows(const R& reducer, const LaneTable<T>& table, Readable readable, Taps<T> taps, Runs runs,
                int64_t begin = 0, int64_t end = INT64_MAX) {
  if (table.line().rows == 1 && runs.inner.count < std::min<int64_t>(runs.outer.count, 4))
    std::swap(runs.inner, runs.outer);
  // Rows make the better lines, unless there are too few for a group, or guarding the outermost would take long.
  const bool isLong = table.mostRepeats() >= (runs.inner.count < 4 ? 8 : 400);
  if (begin == 0 && end >= runs.length && !isLong)
    return lineReducerFor<R>(table)(reducer, table.line(), readable, taps, runs);
  for (int64_t row = 0; row < runs.outer.count * runs.inner.count; ++row) {
    const Place first =
        runs.first + runs.outer.step * (row / runs.inner.count) + runs.inner.step * (row % runs.inner.count);
    reduceLongRow(reducer, table, readable, taps, {first, runs.length, {}, {}, runs.scale}, begin,
                  std::min(end, runs.length));
  }
}

}  // namespace nd4j::cpu::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
