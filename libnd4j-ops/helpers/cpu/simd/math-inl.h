// Vector functions that are right for every argument, infinities and NaN included.
#if defined(ND4J_MATH_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef ND4J_MATH_INL_H
#undef ND4J_MATH_INL_H
#else
#define ND4J_MATH_INL_H
#endif

#include "helpers/cpu/simd/vectors-inl.h"

#include <hwy/contrib/math/math-inl.h>

#include <limits>
#include <numbers>

HWY_BEFORE_NAMESPACE();
namespace nd4j::cpu::HWY_NAMESPACE {

template <class T>
struct Math {
  using V = Vec<T>;

  static constexpr T kInfinity = std::numeric_limits<T>::infinity();

  static HWY_INLINE V of(double value) { return splat(static_cast<T>(value)); }

  /// NaN wins.
  static HWY_INLINE V minimum(V a, V b) { return hn::IfThenElse(hn::Eq(a, a), atMost(b, a), a); }
  static HWY_INLINE V clip(V a, V low, V high) { return minimum(maxKeepingNan(a, low), high); }

  /// exp(), except that it reaches 0 a little before the subnormals, and infinity a factor of 1.5 early.
  static HWY_INLINE V quickExp(V a) {
    const auto [scale, excess] = splitExp(a);
    return scale * (excess + of(1));
  }

  static HWY_INLINE V exp(V a) {
    const auto isExtreme = hn::Gt(hn::Abs(a), of((kBias - 2) * std::numbers::ln2));
    if (HWY_LIKELY(hn::AllFalse(Tag<T>(), isExtreme))) return quickExp(a);
    const V factor = quickExp(hn::IfThenElse(isExtreme, a * of(0.5), a));
    return hn::IfThenElse(isExtreme, factor * factor, factor);
  }

  /// exp(a) - 1, for an `a` that is not positive.
  static HWY_INLINE V expm1OfNegative(V a) {
    const auto [scale, excess] = splitExp(a);
    return hn::MulAdd(scale, excess, scale - of(1));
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

  /// For float only: the logarithm needs double's digits.
  static HWY_INLINE V power(V a, V b) {
    std::array<T, kLanes<T>> bases;
    std::array<T, kLanes<T>> exponents;
    store(hn::Abs(a), bases.data());
    store(b, exponents.data());
    const hn::Rebind<T, Tag<double>> half;
    for (int64_t at = 0; at < kLanes<T>; at += kLanes<double>) {
      const Vec<double> logarithm = Math<double>::log(hn::PromoteTo(Tag<double>(), hn::LoadU(half, &bases[at])));
      const Vec<double> exponent = hn::PromoteTo(Tag<double>(), hn::LoadU(half, &exponents[at]));
      std::array<double, kLanes<double>> powers;  // Highway's DemoteTo may turn an infinity into the largest float
      store(Math<double>::quickExp(logarithm * exponent), powers.data());
      for (int lane = 0; lane < kLanes<double>; ++lane) bases[at + lane] = static_cast<T>(powers[lane]);
    }
    const auto isWhole = hn::Eq(hn::Floor(b), b);
    const auto isOdd = hn::AndNot(hn::Eq(hn::Floor(b * of(0.5)), b * of(0.5)), isWhole);
    const auto isComplex = hn::AndNot(isWhole, hn::And(hn::Lt(a, of(0)), hn::Gt(a, of(-kInfinity))));
    const auto isOne = hn::Or(hn::Or(hn::Eq(b, of(0)), hn::Eq(a, of(1))), hn::And(hn::Eq(a, of(-1)), hn::IsInf(b)));
    const V magnitude = hn::IfThenElse(isComplex, of(std::numeric_limits<T>::quiet_NaN()), load(bases.data()));
    return hn::IfThenElse(isOne, of(1), hn::IfThenElse(isOdd, hn::CopySign(magnitude, a), magnitude));
  }

  static HWY_INLINE V sigmoid(V a) { return of(1) / (of(1) + quickExp(hn::Neg(a))); }

  static HWY_INLINE V tanh(V a) {
    const V shortfall = expm1OfNegative(hn::Abs(a) * of(-2));
    return hn::CopySign(shortfall / (shortfall + of(2)), a);
  }

  /// To float's precision only.
  static HWY_INLINE V erf(V a) {
    // A minimax fit of erf(a) / a as a quotient of polynomials in a * a, up to where erf rounds to 1.
    static constexpr std::array<T, 7> kNumerator{1.12837911,     0.199921817,     0.050572969,   0.00370148988,
                                                 0.000141847238, -1.95781718e-06, 1.99242116e-08};
    static constexpr std::array<T, 5> kDenominator{1, 0.510507762, 0.11499729, 0.0143529689, 0.000956008793};
    const V magnitude = hn::Abs(a);
    const V fitted = magnitude * polynomial(kNumerator, a * a) / polynomial(kDenominator, a * a);
    return hn::CopySignToAbs(hn::IfThenElse(hn::Ge(magnitude, of(3.92)), of(1), atMost(fitted, of(1))), a);
  }

 private:
  static constexpr int kFractionBits = std::numeric_limits<T>::digits - 1;
  static constexpr int kBias = std::numeric_limits<T>::max_exponent - 1;

  /// Taylor's series of (exp(r) - 1) / r, as far as T's precision needs when |r| is at most log(2) / 2.
  static constexpr auto kExpSeries = [] {
    std::array<T, sizeof(T) == 4 ? 7 : 13> terms{};
    double term = 1;
    for (int power = 0; T & each : terms) each = static_cast<T>(term /= ++power);
    return terms;
  }();

  // These two keep a NaN in `a`. On x86, Min and Max return their second operand if either is NaN.
  static constexpr bool kIsX86 = HWY_TARGET == HWY_AVX3 || HWY_TARGET == HWY_AVX2;
  static HWY_INLINE V atMost(V a, V high) {
    return kIsX86 ? hn::Min(high, a) : hn::IfThenElse(hn::Gt(a, high), high, a);
  }
  static HWY_INLINE V atLeast(V a, V low) { return kIsX86 ? hn::Max(low, a) : hn::IfThenElse(hn::Lt(a, low), low, a); }

  /// The lowest power comes first. The odd and the even powers are summed apart, which halves the latency.
  template <std::size_t kCount>
  static HWY_INLINE V polynomial(const std::array<T, kCount>& terms, V x) {
    static_assert(kCount % 2 == 1);
    const V square = x * x;
    V even = hn::MulAdd(splat(terms[kCount - 1]), square, splat(terms[kCount - 3]));
    V odd = splat(terms[kCount - 2]);
#pragma GCC unroll 8
    for (std::size_t power = kCount - 3; power > 0; power -= 2) {
      odd = hn::MulAdd(odd, square, splat(terms[power - 1]));
      even = hn::MulAdd(even, square, splat(terms[power - 2]));
    }
    return hn::MulAdd(odd, x, even);
  }

  /// exp(a) is scale * (1 + excess), where the scale is a power of 2.
  struct SplitExp {
    V scale;
    V excess;
  };

  static HWY_INLINE SplitExp splitExp(V a) {
    // At the bounds, the exponent's bits are those of 0 and of infinity.
    a = atMost(atLeast(a, of(-kBias * std::numbers::ln2)), of((kBias + 1) * std::numbers::ln2));
    // Adding this rounds to an integer, and leaves that in the lowest bits as a biased exponent.
    const V rounder = of(1.5 * (int64_t{1} << kFractionBits) + kBias);
    const V biased = hn::MulAdd(a, of(std::numbers::log2e), rounder);
    const V twos = biased - rounder;
    // log(2) in two parts, of which the first is short enough to multiply exactly.
    constexpr double kLn2Head = 355.0 / 512;
    constexpr double kLn2Tail = -2.1219444005469058e-4;
    const V rest = hn::NegMulAdd(twos, of(kLn2Tail), hn::NegMulAdd(twos, of(kLn2Head), a));
    const auto bits = hn::BitCast(hn::RebindToUnsigned<Tag<T>>(), biased);
    return {hn::BitCast(Tag<T>(), hn::ShiftLeft<kFractionBits>(bits)), rest * polynomial(kExpSeries, rest)};
  }
};

}  // namespace nd4j::cpu::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
