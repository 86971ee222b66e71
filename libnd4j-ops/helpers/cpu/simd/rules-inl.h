// The rules of helpers/elementwise_rules.h, a vector at a time.
#if defined(ND4J_RULES_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef ND4J_RULES_INL_H
#undef ND4J_RULES_INL_H
#else
#define ND4J_RULES_INL_H
#endif

#include "helpers/cpu/simd/math-inl.h"
#include "helpers/elementwise_rules.h"

HWY_BEFORE_NAMESPACE();
namespace nd4j::cpu::HWY_NAMESPACE {

/// The others would lose digits, and are left to the C library.
template <class T>
constexpr bool hasVectorRule(Rule rule) {
  return sizeof(T) == 4 || (rule != Rule::power && rule != Rule::erf && rule != Rule::gelu);
}

template <class T>
struct VectorRules : Math<T> {
  using M = Math<T>;
  using M::of;
  using V = Vec<T>;

  template <Rule kRule>
  static HWY_INLINE V apply(V a) {
    using enum Rule;
    using namespace rules;
    if constexpr (kRule == identity) return a;
    if constexpr (kRule == abs) return hn::Abs(a);
    if constexpr (kRule == sign) return hn::IfThenElse(hn::Gt(hn::Abs(a), of(0)), hn::CopySign(of(1), a), a);
    if constexpr (kRule == negate) return hn::Neg(a);
    if constexpr (kRule == square) return a * a;
    if constexpr (kRule == cube) return a * a * a;
    if constexpr (kRule == reciprocal) return of(1) / a;
    if constexpr (kRule == round) return roundHalfAway(a);
    if constexpr (kRule == rint) return hn::Round(a);
    if constexpr (kRule == floor) return hn::Floor(a);
    if constexpr (kRule == ceil) return hn::Ceil(a);
    if constexpr (kRule == sqrt) return hn::Sqrt(a);
    if constexpr (kRule == rsqrt) return of(1) / hn::Sqrt(a);
    if constexpr (kRule == softsign) return hn::IfThenElse(hn::IsInf(a), apply<sign>(a), a / (of(1) + hn::Abs(a)));
    if constexpr (kRule == hardSwish) return gate(a, M::clip(a + of(3), of(0), of(6)) * of(1.0 / 6));
    if constexpr (kRule == exp) return M::exp(a);
    if constexpr (kRule == log) return M::log(a);
    if constexpr (kRule == log1p) return M::log1p(a);
    if constexpr (kRule == erf) return M::erf(a);
    if constexpr (kRule == tanh) return M::tanh(a);
    if constexpr (kRule == Rule::sigmoid) return M::sigmoid(a);
    if constexpr (kRule == Rule::softplus) return hn::Max(a, of(0)) + M::log1p(M::quickExp(hn::Neg(hn::Abs(a))));
    if constexpr (kRule == selu) return of(kSeluScale) * apply<elu>(a, of(kSeluAlpha));
    if constexpr (kRule == swish) return gate(a, M::sigmoid(a));
    if constexpr (kRule == mish) return gate(a, tanhOfSoftplus(a));
    if constexpr (kRule == gelu) return gate(a, hn::MulAdd(M::erf(a * of(kSqrtHalf)), of(0.5), of(0.5)));
    if constexpr (kRule == geluSigmoid) return gate(a, M::sigmoid(a * of(kGeluSlope)));
  }

  template <Rule kRule>
  static HWY_INLINE V apply(V a, V b) {
    using enum Rule;
    if constexpr (kRule == add) return a + b;
    if constexpr (kRule == subtract) return a - b;
    if constexpr (kRule == multiply) return a * b;
    if constexpr (kRule == divide) return a / b;
    if constexpr (kRule == power) return M::power(a, b);
    if constexpr (kRule == squaredDifference) return (a - b) * (a - b);
    if constexpr (kRule == maximum) return maxKeepingNan(a, b);
    if constexpr (kRule == minimum) return M::minimum(a, b);
    if constexpr (kRule == equal) return hn::IfThenElseZero(hn::Eq(a, b), of(1));
    if constexpr (kRule == notEqual) return hn::IfThenZeroElse(hn::Eq(a, b), of(1));
    if constexpr (kRule == greater) return hn::IfThenElseZero(hn::Gt(a, b), of(1));
    if constexpr (kRule == greaterEqual) return hn::IfThenElseZero(hn::Ge(a, b), of(1));
    if constexpr (kRule == leakyRelu) return hn::IfThenElse(hn::Lt(a, of(0)), a * b, a);
    if constexpr (kRule == threshold) return hn::IfThenZeroElse(hn::Le(a, b), a);
    if constexpr (kRule == elu) return hn::IfThenElse(hn::Lt(a, of(0)), b * M::expm1OfNegative(a), a);
    if constexpr (kRule == geluTanh)
      return gate(a, M::sigmoid(of(rules::kGeluScale) * a * hn::MulAdd(a * a, b, of(1))));
  }

  template <Rule kRule>
  static HWY_INLINE V apply(V a, V b, V c) {
    using enum Rule;
    if constexpr (kRule == clip) return M::clip(a, b, c);
    if constexpr (kRule == multiplyAdd) return hn::MulAdd(a, b, c);
    if constexpr (kRule == hardSigmoid) return M::clip(hn::MulAdd(a, b, c), of(0), of(1));
    if constexpr (kRule == overPower) return a * M::exp(hn::Neg(c) * M::log(b));
  }

 private:
  static HWY_INLINE V gate(V a, V opening) { return hn::IfThenZeroElse(hn::Eq(opening, of(0)), a * opening); }

  static HWY_INLINE V roundHalfAway(V a) {
    const V whole = hn::Floor(hn::Abs(a));
    return hn::CopySign(whole + hn::IfThenElseZero(hn::Ge(hn::Abs(a) - whole, of(0.5)), of(1)), a);
  }

  static HWY_INLINE V tanhOfSoftplus(V a) {
    const V power = M::quickExp(hn::Min(a, of(20)));  // the result is 1 from there on
    const V numerator = power * (power + of(2));
    return numerator / (numerator + of(2));
  }
};

}  // namespace nd4j::cpu::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
