#if defined(ND4J_CLAMP_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef ND4J_CLAMP_INL_H
#undef ND4J_CLAMP_INL_H
#else
#define ND4J_CLAMP_INL_H
#endif

#include "helpers/cpu/simd/vectors-inl.h"

HWY_BEFORE_NAMESPACE();
namespace nd4j::cpu::HWY_NAMESPACE {

/// The output channels of a register tile.
inline constexpr int64_t kPanelWidth = kRegisters / 8 * kLanes<float>;

/// An epilogue's bounds, through which NaN passes.
struct Clamp {
  Vec<float> low;
  Vec<float> high;

  HWY_INLINE Vec<float> operator()(Vec<float> x) const {
#if HWY_TARGET == HWY_AVX3 || HWY_TARGET == HWY_AVX2
    return hn::Min(high, hn::Max(low, x));  // x86 returns the second operand if either is NaN
#else
    x = hn::IfThenElse(hn::Lt(x, low), low, x);
    return hn::IfThenElse(hn::Gt(x, high), high, x);
#endif
  }
};

}  // namespace nd4j::cpu::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
