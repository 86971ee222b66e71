#pragma once

// A reduction in terms of elementwise rules. Free of dependencies, so that device code can share it.

#include <limits>

#include "helpers/elementwise_rules.h"

namespace nd4j {

/// Applies `map` to each element, and joins the results with `join`: add, multiply, maximum or minimum.
struct Fold {
  Rule map;
  Rule join;

  constexpr bool operator==(const Fold&) const = default;

  /// The result over no elements.
  template <class T>
  constexpr T identity() const {
    using Limits = std::numeric_limits<T>;
    if (join == Rule::minimum) return Limits::has_infinity ? Limits::infinity() : Limits::max();
    if (join != Rule::maximum || map == Rule::abs) return join == Rule::multiply;
    return Limits::has_infinity ? -Limits::infinity() : Limits::lowest();
  }

  template <class T>
  ND4J_HOST_DEVICE T step(T total, T element) const {
    return applyRule(join, total, applyRule(map, element));
  }
};

/// Where the first or last of `length` cells, `step` apart, equals their max or min.
template <class T>
constexpr std::int64_t positionOfExtreme(const T* cells, std::int64_t length, std::int64_t step, T extreme,
                                         bool lastOfTies) {
  const auto isExtreme = [&](T cell) { return extreme == extreme ? cell == extreme : cell != cell; };
  std::int64_t position = lastOfTies ? length - 1 : 0;
  for (std::int64_t left = length - 1; left > 0 && !isExtreme(cells[position * step]); --left)
    position += lastOfTies ? -1 : 1;
  return position;
}

}  // namespace nd4j
