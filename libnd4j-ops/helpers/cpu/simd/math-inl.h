// Vector functions that are right for every argument. Highway's own hold only within a range.
#if defined(ND4J_MATH_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef ND4J_MATH_INL_H
#undef ND4J_MATH_INL_H
#else
#define ND4J_MATH_INL_H
#endif

#include "helpers/cpu/simd/vectors-inl.h"

#include <hwy/contrib/math/math-inl.h>

#include <limits>

HWY_BEFORE_NAMESPACE();
namespace nd4j::cpu::HWY_NAMESPACE {

template <class T>
struct Math {
  using V = Vec<T>;

  static constexpr T kInfinity = std::numeric_limits<T>::infinity();
  /// exp() is infinite from here up, and 0 from the negative of this down.
  static constexpr T kExpLimit = sizeof(T) == 4 ? 104.0 : 746.0;

  static HWY_INLINE V of(double value) { return splat(static_cast<T>(value)); }

  /// NaN wins.
  static HWY_INLINE V minimum(V a, V b) { return hn::IfThenElse(hn::Eq(a, a), hn::IfThenElse(hn::Lt(a, b), a, b), a); }
  static HWY_INLINE V clip(V a, V low, V high) { return minimum(maxKeepingNan(a, low), high); }

  static HWY_INLINE V exp(V a) {
    return keepNan(a, hn::Exp(Tag<T>(), hn::Min(hn::Max(a, of(-kExpLimit - 1)), of(kExpLimit))));
  }

  /// exp(a) - 1, for an `a` that is not positive.
  static HWY_INLINE V expm1OfNegative(V a) {
    return keepNan(a, hn::Expm1(Tag<T>(), hn::Min(hn::Max(a, of(-64)), of(0))));
  }

  static HWY_INLINE V log(V a) {
    const V atEdge = hn::IfThenElse(hn::Eq(a, of(0)), of(-kInfinity),
                                    hn::IfThenElse(hn::Lt(a, of(0)), of(std::numeric_limits<T>::quiet_NaN()), a));
    return hn::IfThenElse(hn::And(hn::Gt(a, of(0)), hn::Lt(a, of(kInfinity))), hn::Log(Tag<T>(), a), atEdge);
  }

  static HWY_INLINE V log1p(V a) {
    // The quotient makes up for what the sum rounds away.
    const V sum = a + of(1);
    return hn::IfThenElse(hn::Or(hn::Eq(sum, of(1)), hn::Eq(a, of(kInfinity))), a, log(sum) * (a / (sum - of(1))));
  }

  static HWY_INLINE V sigmoid(V a) { return of(1) / (of(1) + exp(hn::Neg(a))); }

  static HWY_INLINE V tanh(V a) {
    const V shortfall = expm1OfNegative(hn::Abs(a) * of(-2));
    return hn::CopySign(shortfall / (shortfall + of(2)), a);
  }

  /// log(erfc(a)) for an `a` that is not negative, to float's precision in erf.
  static HWY_INLINE V logErfc(V a) {
    // A weighted minimax fit of -log(erfc(a)) / a up to 4, where erf rounds to 1. The highest power comes first.
    constexpr std::array kFit{-4.5781211e-06, 7.27185023e-05, -0.000463831339, 0.0013494969, 0.000155418016,
                              -0.0193155787,  0.102816843,    0.636616005,     1.12837922};
    const V bounded = hn::Min(a, of(4));
    V sum = of(kFit[0]);
#pragma GCC unroll 16
    for (std::size_t power = 1; power < kFit.size(); ++power) sum = hn::MulAdd(sum, bounded, of(kFit[power]));
    return hn::Neg(a) * sum;
  }

 private:
  static HWY_INLINE V keepNan(V a, V result) { return hn::IfThenElse(hn::Eq(a, a), result, a); }
};

}  // namespace nd4j::cpu::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
