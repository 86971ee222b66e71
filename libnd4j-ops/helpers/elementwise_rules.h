#pragma once

// What each elementwise rule means, one element at a time. Free of dependencies, so that device code can share it.

#include <cmath>
#include <cstdint>
#include <type_traits>

#include "nd4j/export.h"

namespace nd4j {

/// A function of up to three numbers a, b and c. An op's parameter, such as a slope, is one of them.
// clang-format off
enum class Rule : std::uint8_t {
  // Of a.
  identity, abs, sign, negate, square, cube, reciprocal, round, rint, floor, ceil, sqrt, rsqrt, softsign, hardSwish,
  exp, log, log1p, erf, tanh, sigmoid, softplus, selu, swish, mish, gelu, geluSigmoid,
  // Of a and b.
  add, subtract, multiply, divide, squaredDifference, maximum, minimum, equal, notEqual, greater, greaterEqual,
  leakyRelu, threshold, elu, power, geluTanh,
  // Of a, b and c.
  clip, multiplyAdd, hardSigmoid, overPower,
};
// clang-format on

inline constexpr int kRuleCount = static_cast<int>(Rule::overPower) + 1;

constexpr int arityOf(Rule rule) { return rule < Rule::add ? 1 : rule < Rule::clip ? 2 : 3; }

/// Whether the arithmetic takes longer than moving the operands.
constexpr bool isTranscendental(Rule rule) {
  return (rule >= Rule::exp && rule < Rule::add) || (rule >= Rule::elu && rule < Rule::clip) || rule == Rule::overPower;
}

namespace rules {

inline constexpr double kSeluScale = 1.0507009873554805;
inline constexpr double kSeluAlpha = 1.6732632423543772;
inline constexpr double kSqrtHalf = 0.7071067811865476;
/// GELU's tanh form is a * sigmoid(kGeluScale * (a + b * a^3)), and its sigmoid form a * sigmoid(kGeluSlope * a).
inline constexpr double kGeluScale = 1.5957691216057308;
inline constexpr double kGeluSlope = 1.702;

/// NaN wins.
template <class T>
constexpr T maximum(T a, T b) {
  return a > b || a != a ? a : b;
}
template <class T>
constexpr T minimum(T a, T b) {
  return a < b || a != a ? a : b;
}
template <class T>
constexpr T clip(T a, T low, T high) {
  return minimum(maximum(a, low), high);
}

/// a * gate, where a closed gate stops even an infinity.
template <class T>
constexpr T gated(T a, T gate) {
  return gate == 0 ? gate : a * gate;
}
template <class T>
ND4J_HOST_DEVICE inline T sigmoid(T a) {
  return 1 / (1 + std::exp(-a));
}
template <class T>
ND4J_HOST_DEVICE inline T softplus(T a) {
  return maximum(a, T{0}) + std::log1p(std::exp(-std::abs(a)));
}

/// The rules that only compare, and so read alike for every type. Any other leaves `a` as it is.
template <class T>
constexpr T applyComparing(Rule rule, T a, T b, T c) {
  // clang-format off
  switch (rule) {
    case Rule::sign: return a == 0 || a != a ? a : static_cast<T>(a > 0 ? 1 : -1);
    case Rule::maximum: return maximum(a, b);
    case Rule::minimum: return minimum(a, b);
    case Rule::equal: return a == b;
    case Rule::notEqual: return a != b;
    case Rule::greater: return a > b;
    case Rule::greaterEqual: return a >= b;
    case Rule::threshold: return a <= b ? T{0} : a;
    case Rule::clip: return clip(a, b, c);
    default: return a;
  }
  // clang-format on
}

constexpr std::uint64_t wrappingPower(std::uint64_t base, std::uint64_t exponent) {
  std::uint64_t result = 1;
  for (; exponent != 0; exponent >>= 1U, base *= base) result *= (exponent & 1U) != 0 ? base : 1;
  return result;
}

}  // namespace rules

/// For float and double.
template <class T>
  requires std::is_floating_point_v<T>
ND4J_HOST_DEVICE inline T applyRule(Rule rule, T a, T b = 0, T c = 0) {
  using namespace rules;
  // clang-format off
  switch (rule) {
    case Rule::abs: return std::abs(a);
    case Rule::negate: return -a;
    case Rule::square: return a * a;
    case Rule::cube: return a * a * a;
    case Rule::reciprocal: return 1 / a;
    case Rule::round: return std::round(a);
    case Rule::rint: return std::rint(a);
    case Rule::floor: return std::floor(a);
    case Rule::ceil: return std::ceil(a);
    case Rule::sqrt: return std::sqrt(a);
    case Rule::rsqrt: return 1 / std::sqrt(a);
    case Rule::softsign: return std::isinf(a) ? std::copysign(T{1}, a) : a / (1 + std::abs(a));
    case Rule::hardSwish: return gated(a, clip<T>(a + 3, 0, 6) / 6);
    case Rule::exp: return std::exp(a);
    case Rule::log: return std::log(a);
    case Rule::log1p: return std::log1p(a);
    case Rule::erf: return std::erf(a);
    case Rule::tanh: return std::tanh(a);
    case Rule::sigmoid: return sigmoid(a);
    case Rule::softplus: return softplus(a);
    case Rule::selu: return T(kSeluScale) * (a < 0 ? T(kSeluAlpha) * std::expm1(a) : a);
    case Rule::swish: return gated(a, sigmoid(a));
    case Rule::mish: return gated(a, std::tanh(softplus(a)));
    case Rule::gelu: return gated(a, std::erfc(-a * T(kSqrtHalf)) / 2);
    case Rule::geluSigmoid: return gated(a, sigmoid(a * T(kGeluSlope)));
    case Rule::add: return a + b;
    case Rule::subtract: return a - b;
    case Rule::multiply: return a * b;
    case Rule::divide: return a / b;
    case Rule::squaredDifference: return (a - b) * (a - b);
    case Rule::leakyRelu: return a < 0 ? a * b : a;
    case Rule::elu: return a < 0 ? b * std::expm1(a) : a;
    case Rule::power: return std::pow(a, b);
    case Rule::geluTanh: return gated(a, sigmoid(T(kGeluScale) * a * (1 + b * a * a)));
    case Rule::multiplyAdd: return a * b + c;
    case Rule::hardSigmoid: return clip<T>(a * b + c, 0, 1);
    case Rule::overPower: return a * std::exp(-c * std::log(b));  // a / b^c, for a positive b
    default: return applyComparing(rule, a, b, c);
  }
  // clang-format on
}

/// For 64-bit integers. Nothing traps: results wrap around, quotients truncate, and a division by 0 gives 0.
template <class T>
  requires std::is_integral_v<T>
constexpr T applyRule(Rule rule, T a, T b = 0, T c = 0) {
  const auto wrapping = static_cast<std::uint64_t>(a);
  const auto isNegative = [](T value) { return std::is_signed_v<T> && static_cast<std::int64_t>(value) < 0; };
  const auto isMinusOne = [&](T value) { return isNegative(value) && value + 1 == 0; };
  // clang-format off
  switch (rule) {
    case Rule::abs: return isNegative(a) ? -wrapping : a;
    case Rule::negate: return -wrapping;
    case Rule::square: return wrapping * a;
    case Rule::cube: return wrapping * a * a;
    case Rule::add: return wrapping + b;
    case Rule::subtract: return wrapping - b;
    case Rule::multiply: return wrapping * b;
    case Rule::divide: return b == 0 ? 0 : isMinusOne(b) ? -wrapping : a / b;
    case Rule::squaredDifference: return (wrapping - b) * (wrapping - b);
    case Rule::leakyRelu: return isNegative(a) ? wrapping * b : a;
    case Rule::power: return isNegative(b) && a != 1 && !isMinusOne(a) ? 0 : rules::wrappingPower(a, b);
    case Rule::multiplyAdd: return wrapping * b + c;
    default: return rules::applyComparing(rule, a, b, c);
  }
  // clang-format on
}

}  // namespace nd4j
