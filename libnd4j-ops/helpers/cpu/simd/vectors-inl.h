// Highway's vectors, and the few operations that its release 1.0.3 lacks.
#if defined(ND4J_VECTORS_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef ND4J_VECTORS_INL_H
#undef ND4J_VECTORS_INL_H
#else
#define ND4J_VECTORS_INL_H
#endif

#include "helpers/cpu/simd/targets.h"

#include <hwy/highway.h>

#include <algorithm>
#include <array>
#include <cstdint>
#include <utility>

HWY_BEFORE_NAMESPACE();
namespace nd4j::cpu::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;
using std::int64_t;

template <class T>
using Tag = hn::ScalableTag<T>;
template <class T>
using Vec = hn::Vec<Tag<T>>;
template <class T>
using Mask = hn::Mask<Tag<T>>;
/// The integer as wide as T, for lanes that hold positions.
template <class T>
using IntOf = hwy::MakeSigned<T>;

template <class T>
inline constexpr int64_t kLanes = hn::MaxLanes(Tag<T>());

inline constexpr int kRegisters = HWY_TARGET == HWY_AVX3 || (HWY_ARCH_ARM_A64 && HWY_TARGET != HWY_SCALAR) ? 32 : 16;

template <class T>
HWY_INLINE Vec<T> splat(T value) {
  return hn::Set(Tag<T>(), value);
}
template <class T>
HWY_INLINE Vec<T> load(const T* from) {
  return hn::LoadU(Tag<T>(), from);
}
template <class T>
HWY_INLINE void store(Vec<T> values, T* to) {
  hn::StoreU(values, Tag<T>(), to);
}

/// The first `count` lanes of a vector, for the end of a run. Touches no memory past them.
template <class T>
class FirstLanes {
 public:
  /// `count` is from 0 to kLanes<T>.
  HWY_INLINE explicit FirstLanes(int64_t count) : mask_(hn::FirstN(Tag<T>(), count)), count_(count) {}

  HWY_INLINE Mask<T> mask() const { return mask_; }
  HWY_INLINE int64_t count() const { return count_; }

  /// The other lanes are 0.
  HWY_INLINE Vec<T> load(const T* from) const {
    if constexpr (kHasMaskedLoads) return hn::MaskedLoad(mask_, Tag<T>(), from);
    if (count_ == kLanes<T>) return hn::LoadU(Tag<T>(), from);
    std::array<T, kLanes<T>> lanes{};
    std::copy_n(from, count_, lanes.data());
    return hn::LoadU(Tag<T>(), lanes.data());
  }

  HWY_INLINE void store(Vec<T> values, T* to) const {
    if constexpr (HWY_TARGET == HWY_AVX3) {
      hn::BlendedStore(values, mask_, Tag<T>(), to);
    } else if (count_ == kLanes<T>) [[likely]] {
      hn::StoreU(values, Tag<T>(), to);
    } else {
      storeHalves(Tag<T>(), values, to);
    }
  }

 private:
  static constexpr bool kHasMaskedLoads = HWY_TARGET == HWY_AVX3 || (HWY_TARGET == HWY_AVX2 && sizeof(T) >= 4);

  /// A half, a quarter and so on, as the count's bits say. AVX2's masked store is slower, by far on AMD's processors.
  template <class D>
  HWY_INLINE void storeHalves(D /*tag*/, [[maybe_unused]] hn::Vec<D> values, [[maybe_unused]] T* to) const {
#if HWY_TARGET != HWY_SCALAR
    if constexpr (constexpr int64_t kHalf = hn::MaxLanes(D()) / 2; kHalf > 0) {
      const hn::Half<D> half;
      auto rest = hn::LowerHalf(half, values);
      if ((count_ & kHalf) != 0) {
        hn::StoreU(rest, half, to);
        rest = hn::UpperHalf(half, values);
        to += kHalf;
      }
      storeHalves(half, rest, to);
    }
#endif
  }

  Mask<T> mask_;
  int64_t count_;
};

/// FirstLanes' interface for a whole vector, so that one template serves a run's body and its end.
template <class T>
struct AllLanes {
  HWY_INLINE Mask<T> mask() const { return hn::FirstN(Tag<T>(), kLanes<T>); }
  HWY_INLINE Vec<T> load(const T* from) const { return hn::LoadU(Tag<T>(), from); }
  HWY_INLINE void store(Vec<T> values, T* to) const { hn::StoreU(values, Tag<T>(), to); }
};

/// Calls `visit(offset, lanes)` for each vector of a run of `count` elements; `lanes` loads and stores it.
template <class T, class Visit>
HWY_INLINE void forEachVector(int64_t count, const Visit& visit) {
  int64_t offset = 0;
  for (; offset + kLanes<T> <= count; offset += kLanes<T>) visit(offset, AllLanes<T>());
  if (offset < count) visit(offset, FirstLanes<T>(count - offset));
}

/// Returns `values`, from a register. GCC would otherwise load a vector again for each use of it.
template <class V>
HWY_INLINE V loadedOnce(V values) {
#if HWY_TARGET == HWY_AVX3 || HWY_TARGET == HWY_AVX2
  asm("" : "+v"(values.raw));
#endif
  return values;
}

template <class T>
HWY_INLINE T sumOfLanes(Vec<T> values) {
  return hn::GetLane(hn::SumOfLanes(Tag<T>(), values));
}

/// The maximum in which NaN wins. Highway's Max leaves that to the processor.
template <class V>
HWY_INLINE V maxKeepingNan(V a, V b) {
#if HWY_TARGET == HWY_AVX3 || HWY_TARGET == HWY_AVX2
  return hn::IfThenElse(hn::Eq(a, a), hn::Max(a, b), a);  // x86 returns the second operand if either is NaN
#else
  return hn::IfThenElse(hn::Or(hn::IsNaN(b), hn::Gt(b, a)), b, a);
#endif
}

}  // namespace nd4j::cpu::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
