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
  /// Whether positions matter, so that runs cannot be joined or split.
  static constexpr bool kUsesCells = false;
  /// Whether the state is a sum, so that a long one should be split for accuracy.
  static constexpr bool kAdds = false;
  /// Whether small strides get kernels of their own, which take long to compile.
  static constexpr bool kSplitsPhases = sizeof(T) == 4;

  const T* source;
  T* target;
};

template <class T>
inline constexpr T kLowest = -std::numeric_limits<T>::infinity();

template <class T>
struct MaxReducer : Reducer<T> {
  /// A sum of squares is NaN exactly if a term is. Keeping one beside the maximum uses the idle multiply units, and
  /// takes half the time of testing each source.
  struct State {
    Vec<T> value;
    Vec<T> squares;
  };

  /// What a lane without a source reads.
  HWY_INLINE Vec<T> absent() const { return splat(kLowest<T>); }
  HWY_INLINE State start(Vec<IntOf<T>> /*firstCell*/) const { return {absent(), splat<T>(1)}; }
  HWY_INLINE void add(State& state, Vec<T> x, const Label<T>& /*label*/) const {
    x = loadedOnce(x);
    state = {hn::Max(state.value, x), hn::MulAdd(x, x, state.squares)};
  }
  HWY_INLINE State join(const State& a, const State& b) const {
    return {hn::Max(a.value, b.value), hn::Add(a.squares, b.squares)};
  }

  template <class Lanes>
  HWY_INLINE void finish(const State& state, Vec<T> /*scale*/, int64_t at, const Lanes& lanes) const {
    lanes.store(hn::IfThenElse(hn::Eq(state.squares, state.squares), state.value, state.squares), this->target + at);
  }

  /// Finishes one target whose sources were spread over the lanes.
  HWY_INLINE void finishAcross(const State& state, T /*scale*/, int64_t at) const {
    const bool anyNan = !hn::AllTrue(Tag<T>(), hn::Eq(state.squares, state.squares));
    this->target[at] =
        anyNan ? std::numeric_limits<T>::quiet_NaN() : hn::GetLane(hn::MaxOfLanes(Tag<T>(), state.value));
  }
};

enum class Term : std::uint8_t { plain, squared, weighted };

template <class T, Term kTerm = Term::plain>
struct SumReducer : Reducer<T> {
  static constexpr bool kAdds = true;
  static constexpr bool kSplitsPhases = sizeof(T) == 4 && kTerm == Term::plain;

  HWY_INLINE Vec<T> absent() const { return hn::Zero(Tag<T>()); }
  HWY_INLINE Vec<T> start(Vec<IntOf<T>> /*firstCell*/) const { return absent(); }
  HWY_INLINE void add(Vec<T>& state, Vec<T> x, const Label<T>& label) const {
    state = kTerm == Term::plain ? hn::Add(state, x) : hn::MulAdd(x, kTerm == Term::squared ? x : label.weight, state);
  }
  HWY_INLINE Vec<T> join(Vec<T> a, Vec<T> b) const { return hn::Add(a, b); }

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
    Vec<T> value;
    Vec<Int> cell;
  };

  int64_t* cells;

  HWY_INLINE Vec<T> absent() const { return splat(kLowest<T>); }
  /// `firstCell`, -1 in a lane without sources, stands if no source exceeds minus infinity.
  HWY_INLINE State start(Vec<Int> firstCell) const { return {absent(), firstCell}; }
  HWY_INLINE void add(State& state, Vec<T> x, const Label<T>& label) const {
    x = loadedOnce(x);
    const Mask<T> wins = hn::AndNot(hn::Le(x, state.value), hn::Eq(state.value, state.value));
    state = {hn::IfThenElse(wins, x, state.value),
             hn::IfThenElse(hn::RebindMask(Tag<Int>(), wins), label.cell, state.cell)};
  }

  template <class Lanes>
  HWY_INLINE void finish(const State& state, Vec<T> /*scale*/, int64_t at, const Lanes& lanes) const {
    lanes.store(state.value, this->target + at);
    storeWidened<T>(state.cell, lanes, cells + at);
  }

  HWY_INLINE void finishAcross(const State& state, T scale, int64_t at) const {
    MaxReducer<T>{{this->source, this->target}}.finishAcross({state.value, state.value}, scale, at);
    const Mask<T> best = hn::Or(hn::Eq(state.value, splat(this->target[at])), hn::IsNaN(state.value));
    // As unsigned numbers, -1 comes last.
    const hn::RebindToUnsigned<Tag<T>> unsignedTag;
    const auto candidates =
        hn::BitCast(unsignedTag, hn::IfThenElse(hn::RebindMask(Tag<Int>(), best), state.cell, splat<Int>(-1)));
    cells[at] = static_cast<Int>(hn::GetLane(hn::MinOfLanes(unsignedTag, candidates)));
  }
};

/// The one source, or `fill` where there is none.
template <class T>
struct CopyReducer : Reducer<T> {
  T fill;

  HWY_INLINE Vec<T> absent() const { return splat(fill); }
  HWY_INLINE Vec<T> start(Vec<IntOf<T>> /*firstCell*/) const { return absent(); }
  HWY_INLINE void add(Vec<T>& state, Vec<T> x, const Label<T>& /*label*/) const { state = x; }

  template <class Lanes>
  HWY_INLINE void finish(Vec<T> state, Vec<T> /*scale*/, int64_t at, const Lanes& lanes) const {
    lanes.store(state, this->target + at);
  }
};

/// Sums longer than this are split, which keeps their rounding error near that of a short one.
inline constexpr int64_t kLongestPlainSum = 256;

}  // namespace nd4j::cpu::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
