// The policies that walkers apply: start a state, add each source to it, finish it into the target.
#if defined(ND4J_REDUCERS_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef ND4J_REDUCERS_INL_H
#undef ND4J_REDUCERS_INL_H
#else
#define ND4J_REDUCERS_INL_H
#endif

#include <limits>

#include "helpers/cpu/simd/shuffle-inl.h"

HWY_BEFORE_NAMESPACE();
namespace nd4j::cpu::HWY_NAMESPACE {

/// What a walker knows about the sources in a vector, besides their values. What a reducer ignores costs nothing.
template <class T>
struct Label {
  Vec<T> weight;
  Vec<IntOf<T>> cell;
};

template <class Element>
struct Reducer {
  using T = Element;
  using State = Vec<T>;
  /// Whether positions matter, so that neighbouring runs cannot be treated as one.
  static constexpr bool kUsesCells = false;
  /// Whether states add up, so that a long sum can be split for accuracy.
  static constexpr bool kAdds = false;

  const T* source;
  T* target;

  template <class Lanes>
  HWY_INLINE Vec<T> read(int64_t at, const Lanes& lanes, Vec<IntOf<T>> /*targetCell*/) const {
    return lanes.load(source + at);
  }

  template <class Lanes>
  HWY_INLINE void finish(State state, Vec<T> /*scale*/, int64_t at, const Lanes& lanes) const {
    lanes.store(state, target + at);
  }
};

template <class T>
struct MaxReducer : Reducer<T> {
  HWY_INLINE Vec<T> start() const { return splat(-std::numeric_limits<T>::infinity()); }
  HWY_INLINE void add(Vec<T>& state, Vec<T> x, const Label<T>& /*label*/) const { state = maxKeepingNan(state, x); }
  HWY_INLINE void add(Vec<T>& state, Vec<T> x, const Label<T>& /*label*/, Mask<T> valid) const {
    state = maxKeepingNan(state, x, valid);
  }

  /// Finishes one target whose sources were spread over the lanes.
  HWY_INLINE void finishAcross(Vec<T> state, T /*scale*/, int64_t at) const {
    const bool anyNan = !hn::AllTrue(Tag<T>(), hn::Eq(state, state));
    this->target[at] = anyNan ? std::numeric_limits<T>::quiet_NaN() : hn::GetLane(hn::MaxOfLanes(Tag<T>(), state));
  }
};

enum class Term : std::uint8_t { plain, squared, weighted };

template <class T, Term kTerm = Term::plain>
struct SumReducer : Reducer<T> {
  static constexpr bool kAdds = true;

  HWY_INLINE Vec<T> start() const { return hn::Zero(Tag<T>()); }
  HWY_INLINE void add(Vec<T>& state, Vec<T> x, const Label<T>& label) const {
    state = kTerm == Term::plain ? hn::Add(state, x) : hn::MulAdd(x, kTerm == Term::squared ? x : label.weight, state);
  }
  HWY_INLINE void add(Vec<T>& state, Vec<T> x, const Label<T>& label, Mask<T> valid) const {
    add(state, hn::IfThenElseZero(valid, x), label);
  }

  template <class Lanes>
  HWY_INLINE void finish(Vec<T> state, Vec<T> scale, int64_t at, const Lanes& lanes) const {
    lanes.store(kTerm == Term::plain ? hn::Mul(state, scale) : state, this->target + at);
  }
  HWY_INLINE void finishAcross(Vec<T> state, T scale, int64_t at) const {
    this->target[at] = sumOfLanes<T>(state) * scale;
  }
};

/// The maximum and its cell. Sources must come in row-major order.
template <class T>
struct ArgMaxReducer : Reducer<T> {
  using Int = IntOf<T>;
  static constexpr bool kUsesCells = true;

  struct State {
    Vec<T> value;  ///< NaN at the start, which any first source replaces.
    Vec<Int> cell;
    Mask<T> open;  ///< The lanes that have met no NaN.
  };

  int64_t* cells;

  HWY_INLINE State start() const {
    return {splat(std::numeric_limits<T>::quiet_NaN()), splat<Int>(-1), AllLanes<T>().mask()};
  }
  HWY_INLINE void add(State& state, Vec<T> x, const Label<T>& label) const {
    take(state, x, label, state.open);
    state.open = hn::And(state.open, hn::Eq(x, x));
  }
  HWY_INLINE void add(State& state, Vec<T> x, const Label<T>& label, Mask<T> valid) const {
    take(state, x, label, hn::And(state.open, valid));
    state.open = hn::AndNot(hn::And(valid, hn::IsNaN(x)), state.open);
  }

  template <class Lanes>
  HWY_INLINE void finish(const State& state, Vec<T> /*scale*/, int64_t at, const Lanes& lanes) const {
    lanes.store(valueOf(state), this->target + at);
    storeWidened<T>(state.cell, lanes, cells + at);
  }

  HWY_INLINE void finishAcross(const State& state, T scale, int64_t at) const {
    const Vec<T> values = valueOf(state);
    MaxReducer<T>{{this->source, this->target}}.finishAcross(values, scale, at);
    const Mask<T> best = hn::Or(hn::Eq(values, splat(this->target[at])), hn::IsNaN(values));
    // As unsigned numbers, the -1 of a lane without sources comes last.
    const hn::RebindToUnsigned<Tag<T>> unsignedTag;
    const auto candidates =
        hn::BitCast(unsignedTag, hn::IfThenElse(hn::RebindMask(Tag<Int>(), best), state.cell, splat<Int>(-1)));
    cells[at] = static_cast<Int>(hn::GetLane(hn::MinOfLanes(unsignedTag, candidates)));
  }

 private:
  static HWY_INLINE void take(State& state, Vec<T> x, const Label<T>& label, Mask<T> eligible) {
    const Mask<T> wins = hn::AndNot(hn::Le(x, state.value), eligible);
    state.value = hn::IfThenElse(wins, x, state.value);
    state.cell = hn::IfThenElse(hn::RebindMask(Tag<Int>(), wins), label.cell, state.cell);
  }

  static HWY_INLINE Vec<T> valueOf(const State& state) {
    const Mask<T> empty = hn::RebindMask(Tag<T>(), hn::Lt(state.cell, splat<Int>(0)));
    return hn::IfThenElse(empty, splat(-std::numeric_limits<T>::infinity()), state.value);
  }
};

/// Sums the gradients of the windows whose maximum was the target cell, and counts them.
template <class T>
struct MaxGradientReducer : SumReducer<T> {
  using Int = IntOf<T>;
  static constexpr bool kUsesCells = true;

  const int64_t* cells;
  Vec<Int> matches = splat<Int>(0);
  Vec<int64_t> bitsSeen = splat<int64_t>(0);

  template <class Lanes>
  HWY_INLINE Vec<T> read(int64_t at, const Lanes& lanes, Vec<Int> targetCell) {
    Mask<T> mine = hn::RebindMask(Tag<T>(), hn::Eq(loadNarrowed<T>(cells + at, lanes, bitsSeen), targetCell));
    if constexpr (!std::is_same_v<Lanes, AllLanes<T>>) mine = hn::And(mine, lanes.mask());
    matches = hn::IfThenElse(hn::RebindMask(Tag<Int>(), mine), hn::Add(matches, splat<Int>(1)), matches);
    return hn::IfThenElseZero(mine, lanes.load(this->source + at));
  }
};

/// The one source, or `fill` where there is none.
template <class T>
struct CopyReducer : Reducer<T> {
  T fill;

  HWY_INLINE Vec<T> start() const { return splat(fill); }
  HWY_INLINE void add(Vec<T>& state, Vec<T> x, const Label<T>& /*label*/, Mask<T> valid) const {
    state = hn::IfThenElse(valid, x, state);
  }
};

/// Sums longer than this are split, which keeps their rounding error near that of a short one.
inline constexpr int64_t kLongestPlainSum = 256;

}  // namespace nd4j::cpu::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
