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
  T step(T total, T element) const {
    return applyRule(join, total, applyRule(map, element));
  }
};

}  // namespace nd4j
