// Moves between lanes that Highway 1.0.3 has no portable word for.
#if defined(ND4J_SHUFFLE_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef ND4J_SHUFFLE_INL_H
#undef ND4J_SHUFFLE_INL_H
#else
#define ND4J_SHUFFLE_INL_H
#endif

#include "helpers/cpu/simd/vectors-inl.h"

HWY_BEFORE_NAMESPACE();
namespace nd4j::cpu::HWY_NAMESPACE {

/// Lane i of the result is `from[indices[i]]`, where each index is below kVectors * kLanes<T>.
/// Reads all those elements.
template <int kVectors, class T>
HWY_INLINE Vec<T> loadShuffled(const T* from, Vec<IntOf<T>> indices) {
  constexpr int64_t kHalf = kVectors * kLanes<T> / 2;
#if HWY_TARGET == HWY_AVX3
  if constexpr (kVectors == 2 && sizeof(T) == 4) {
    return {_mm512_permutex2var_ps(load(from).raw, indices.raw, load(from + kHalf).raw)};
  } else if constexpr (kVectors == 2) {
    return {_mm512_permutex2var_pd(load(from).raw, indices.raw, load(from + kHalf).raw)};
  }
#endif
  if constexpr (kVectors == 1) {
    return hn::TableLookupLanes(load(from),
                                hn::IndicesFromVec(Tag<T>(), hn::And(indices, splat<IntOf<T>>(kLanes<T> - 1))));
  } else {
    const auto inUpperHalf = hn::RebindMask(Tag<T>(), hn::TestBit(indices, splat<IntOf<T>>(kHalf)));
    return hn::IfThenElse(inUpperHalf, loadShuffled<kVectors / 2>(from + kHalf, indices),
                          loadShuffled<kVectors / 2>(from, indices));
  }
}

/// Lane i of vector p is `from[i * kPhases + p]`.
template <int kPhases, class T>
HWY_INLINE std::array<Vec<T>, kPhases> loadPhases(const T* from) {
  std::array<Vec<T>, kPhases> phases;
#if HWY_TARGET == HWY_AVX2
  // Loading each half by itself spares Highway's slow moves between the halves.
  if constexpr (kPhases != 3 && sizeof(T) == 4) {
    for (int p = 0; p < kPhases; ++p) phases[p].raw = _mm256_loadu2_m128(from + 4 * (kPhases + p), from + 4 * p);
    for (int width = 1; width < kPhases; width *= 2) {
      std::array<Vec<T>, kPhases> next;
      for (int p = 0; p < kPhases / 2; ++p) {
        next[p].raw = _mm256_shuffle_ps(phases[2 * p].raw, phases[2 * p + 1].raw, 0x88);
        next[kPhases / 2 + p].raw = _mm256_shuffle_ps(phases[2 * p].raw, phases[2 * p + 1].raw, 0xDD);
      }
      for (int p = 0; p < kPhases; ++p) phases[p] = next[p];
    }
    return phases;
  }
#endif
  if constexpr (kPhases == 2) hn::LoadInterleaved2(Tag<T>(), from, phases[0], phases[1]);
  if constexpr (kPhases == 3) hn::LoadInterleaved3(Tag<T>(), from, phases[0], phases[1], phases[2]);
  if constexpr (kPhases == 4) hn::LoadInterleaved4(Tag<T>(), from, phases[0], phases[1], phases[2], phases[3]);
  return phases;
}

/// The lanes of a run of int64 that belong to the lower and upper half of these lanes of T.
template <class T>
HWY_INLINE auto halvesOf(AllLanes<T> /*lanes*/) {
  return std::pair(AllLanes<int64_t>(), AllLanes<int64_t>());
}
template <class T>
HWY_INLINE auto halvesOf(const FirstLanes<T>& lanes) {
  const int64_t lower = std::min(lanes.count(), kLanes<int64_t>);
  return std::pair(FirstLanes<int64_t>(lower), FirstLanes<int64_t>(lanes.count() - lower));
}

/// Stores positions, held in lanes as wide as T's, as int64.
template <class T, class Lanes>
HWY_INLINE void storeWidened(Vec<IntOf<T>> values, const Lanes& lanes, int64_t* to) {
  const auto [lower, upper] = halvesOf(lanes);
  if constexpr (sizeof(T) == 8) {
    lower.store(values, to);
  } else {
#if HWY_TARGET == HWY_SCALAR
    lower.store(hn::PromoteTo(Tag<int64_t>(), values), to);
#else
    const hn::Half<Tag<IntOf<T>>> half;
    lower.store(hn::PromoteTo(Tag<int64_t>(), hn::LowerHalf(half, values)), to);
    upper.store(hn::PromoteTo(Tag<int64_t>(), hn::UpperHalf(half, values)), to + kLanes<int64_t>);
#endif
  }
}

/// The reverse, which truncates. `seen` collects every bit that was set in any of the originals.
template <class T, class Lanes>
HWY_INLINE Vec<IntOf<T>> loadNarrowed(const int64_t* from, const Lanes& lanes, Vec<int64_t>& seen) {
  const auto [lower, upper] = halvesOf(lanes);
  const Vec<int64_t> first = loadedOnce(lower.load(from));
  seen = hn::Or(seen, first);
  if constexpr (sizeof(T) == 8) {
    return first;
  } else {
    const Tag<IntOf<T>> tag;
#if HWY_TARGET == HWY_SCALAR
    return hn::Set(tag, static_cast<IntOf<T>>(hn::GetLane(first)));
#else
    const Vec<int64_t> second = loadedOnce(upper.load(from + kLanes<int64_t>));
    seen = hn::Or(seen, second);
    return hn::ConcatEven(tag, hn::BitCast(tag, second), hn::BitCast(tag, first));
#endif
  }
}

}  // namespace nd4j::cpu::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
